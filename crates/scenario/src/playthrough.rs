//! A scenario being played: its match, and the steps still to come.

use crate::expectation::Wanted;
use crate::report::units_matching;
use crate::scenario::{Action, Aim, Scenario, Step};
use gravefire_base::{Millis, ObjectId, PlayerId, Random, Vec2};
use gravefire_formats::FileError;
use gravefire_protocol::{Command, Order, Target, UnitId, Viewer};
use gravefire_server::{About, Input, Match, Save};
use gravefire_sim::{Detail, HostCommand, Setup, Spawn};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// What a save calls the steps still to come and the units that they leave alone.
const STEPS: &str = "script";

const NO_UNIT: UnitId = UnitId { serial: u32::MAX, slot: u32::MAX };

/// A step with its units' ids filled in.
#[derive(Clone, Serialize, Deserialize)]
enum Line {
    Host(HostCommand),
    Command(PlayerId, Command),
    /// The item that it aims at, if any, is looked for when its time comes.
    Order(Vec<(UnitId, PlayerId)>, Order, Option<ObjectId>),
    Click(PlayerId, String),
    /// A line with no units, for those that have these fields when its time comes.
    Matching(Vec<(String, Wanted)>, Box<Line>),
}

impl Line {
    /// `None` with no units.
    fn with_units(mut self, units: Vec<(UnitId, PlayerId)>) -> Option<Self> {
        let &(_, first_owner) = units.first()?;
        match &mut self {
            Self::Order(own, ..) => *own = units,
            Self::Command(player, Command::Build { workers: own, .. } | Command::Produce { buildings: own, .. }) => {
                (*player, *own) = (first_owner, units.into_iter().map(|(id, _)| id).collect());
            }
            _ => {}
        }
        Some(self)
    }
}

#[derive(Clone)]
pub struct Playthrough {
    game: Match,
    steps: VecDeque<(Millis, Line)>,
    spawned: Vec<UnitId>,
    /// Units that a player has ordered. The steps leave them alone.
    taken_over: BTreeSet<UnitId>,
    /// How much of the match's log has been looked through for those.
    log_read: usize,
    pub(crate) names: BTreeMap<UnitId, String>,
    /// Why each step that could not be taken was not.
    pub(crate) missed: Vec<String>,
}

/// A match with no steps to come.
impl From<Match> for Playthrough {
    fn from(game: Match) -> Self {
        let (steps, spawned, taken_over, names, missed) = Default::default();
        Self { game, steps, spawned, taken_over, log_read: 0, names, missed }
    }
}

impl Playthrough {
    /// At time 0, with the units spawned and that time's steps done.
    pub fn new(scenario: &Scenario) -> Self {
        Self::traced(scenario, Detail::Nothing)
    }

    /// The same, keeping events for a [`Timeline`](crate::Timeline).
    pub fn traced(scenario: &Scenario, detail: Detail) -> Self {
        Self::seeded(scenario, scenario.seed, detail)
    }

    /// The same, with another seed than the file's.
    pub fn seeded(scenario: &Scenario, seed: u64, detail: Detail) -> Self {
        let mut game = Match::new(Setup { seed, ..scenario.setup() });
        game.set_trace_detail(detail);
        if let Some(script) = &scenario.script {
            game.start_script(script.machine.clone(), script.strings.clone(), &script.options);
        }
        // Spawns are checked when a scenario is read, but its script may have filled the world since.
        let mut missed = Vec::new();
        // Its own stream, which must not repeat the dice's.
        let mut random = Random::new(!seed);
        let mut spawn = |(index, (_, spawn)): (usize, &(_, Spawn))| {
            let mut spawn = spawn.clone();
            let is_scattered = scenario.scatter > 0.0 && index >= scenario.map_unit_count;
            if let Some(kind) = scenario.rules.units.get(spawn.kind).filter(|kind| is_scattered && !kind.building) {
                let [x, y] = [(); 2].map(|()| random.between(-scenario.scatter, scenario.scatter));
                spawn.at = game.world().free_ground_near(spawn.at + Vec2::new(x, y), kind);
            }
            game.spawn(spawn).map_err(|error| missed.push(error.to_string())).unwrap_or(NO_UNIT)
        };
        let ids: Vec<UnitId> = scenario.spawns.iter().enumerate().map(&mut spawn).collect();
        if scenario.has_map_items {
            game.host(HostCommand::LayPlacedItems);
        }
        scenario.skirmish.iter().for_each(|skirmish| game.host(HostCommand::Begin(skirmish.clone())));
        let by_owner_of = |units: &[usize], command| {
            Line::Command(units.first().map(|&unit| scenario.spawns[unit].1.owner).unwrap_or_default(), command)
        };
        let all = |units: &[usize]| units.iter().map(|&unit| ids[unit]).collect();
        let line = |action: &Action| match *action {
            Action::Kill(unit) => Line::Host(HostCommand::Kill(ids[unit])),
            Action::SetLife(unit, life) => Line::Host(HostCommand::SetLife(ids[unit], life)),
            Action::Stun(unit, length) => Line::Host(HostCommand::Stun(ids[unit], length)),
            Action::Research(player, upgrade) => Line::Host(HostCommand::Research(player, upgrade)),
            Action::Finish(unit) => Line::Host(HostCommand::Finish(ids[unit])),
            Action::Fell(prop) => Line::Host(HostCommand::Fell(prop)),
            Action::Experience(unit, amount) => Line::Host(HostCommand::Experience(ids[unit], amount)),
            Action::Revive(unit, at) => Line::Host(HostCommand::Revive(ids[unit], at)),
            Action::Grant { player, gold, lumber } => Line::Host(HostCommand::Grant { player, gold, lumber }),
            Action::Build { ref workers, kind, at, queued } => {
                by_owner_of(workers, Command::Build { workers: all(workers), kind, at, queued })
            }
            Action::Produce { ref buildings, product } => {
                by_owner_of(buildings, Command::Produce { buildings: all(buildings), product })
            }
            Action::Recall { player, altar, hero } => {
                let player = player.unwrap_or(scenario.spawns[altar].1.owner);
                Line::Command(player, Command::Revive { altar: ids[altar], hero: ids[hero] })
            }
            Action::Cancel { building, place } => {
                by_owner_of(&[building], Command::Cancel { building: ids[building], place })
            }
            Action::Buy { player, shop, product } => Line::Command(player, Command::Buy { shop: ids[shop], product }),
            Action::Input(player, ref input) => Line::Host(HostCommand::Input(player, input.clone())),
            Action::Click(player, ref text) => Line::Click(player, text.clone()),
            Action::Surrender(player) => Line::Command(player, Command::Surrender),
            Action::Order { player, ref units, ref name, ability, aim, queued, formation } => {
                let target = aim.map(|aim| match aim {
                    Aim::Point(point) => Target::Point(point),
                    Aim::Unit(unit) => Target::Unit(ids[unit]),
                    Aim::Prop(prop) => Target::Prop(prop),
                    Aim::Item(_) => Target::Item(0),
                });
                let item = if let Some(Aim::Item(kind)) = aim { Some(kind) } else { None };
                let order = Order { name: name.clone(), ability, target, queued, formation };
                match player {
                    Some(player) => Line::Command(player, Command::Order { units: all(units), order }),
                    None => Line::Order(
                        units.iter().map(|&unit| (ids[unit], scenario.spawns[unit].1.owner)).collect(),
                        order,
                        item,
                    ),
                }
            }
        };
        let timed_line = |Step { time, action, matching }: &Step| match matching {
            None => (*time, line(action)),
            Some(fields) => {
                let fields = fields.iter().map(|&(name, ref wanted)| (name.to_owned(), wanted.clone())).collect();
                (*time, Line::Matching(fields, line(action).into()))
            }
        };
        let steps = scenario.steps.iter().map(timed_line).collect();
        let names = ids.iter().zip(&scenario.spawns).filter_map(|(&id, (name, _))| Some((id, name.clone()?))).collect();
        let mut playthrough = Self {
            game,
            steps,
            spawned: ids[scenario.map_unit_count..].to_vec(),
            taken_over: BTreeSet::new(),
            log_read: 0,
            names,
            missed,
        };
        playthrough.take_steps();
        playthrough
    }

    /// Any saved match. One that was no scenario has no steps to come. Names and expectations are not kept.
    pub fn resume(save: &Save) -> Result<Self, FileError> {
        let (steps, taken_over) = save.attachment(STEPS)?.unwrap_or_default();
        Ok(Self { steps, taken_over, ..save.resume()?.into() })
    }

    pub fn save(&mut self, about: &About) -> Result<Save, FileError> {
        self.note_players_orders();
        let mut save = self.game.save(about)?;
        if !self.steps.is_empty() {
            save.attach(STEPS, &(&self.steps, &self.taken_over));
        }
        Ok(save)
    }

    pub fn time(&self) -> Millis {
        self.game.world().time()
    }

    /// The units of the file's `spawn` list, without the map's.
    pub fn spawned(&self) -> &[UnitId] {
        &self.spawned
    }

    pub fn game(&mut self) -> &mut Match {
        &mut self.game
    }

    pub fn as_match(&self) -> &Match {
        &self.game
    }

    /// [`Match::forget_log`], once the log has been looked through.
    pub fn forget_log(&mut self) {
        self.note_players_orders();
        self.game.forget_log();
        self.log_read = self.game.log().len();
    }

    /// One tick, and then the steps whose time has come.
    pub fn step(&mut self) {
        self.game.step();
        self.take_steps();
    }

    fn note_players_orders(&mut self) {
        if self.steps.is_empty() {
            return;
        }
        for (_, input) in &self.game.log()[self.log_read..] {
            if let Input::Player(_, Command::Order { units, .. }) = input {
                self.taken_over.extend(units);
            }
        }
    }

    fn take_steps(&mut self) {
        self.note_players_orders();
        let now = self.time();
        while let Some((_, line)) = self.steps.pop_front_if(|(time, _)| *time <= now) {
            match line {
                Line::Host(command) => self.game.host(command),
                Line::Command(player, command) => self.game.command_for(player, command),
                Line::Click(player, text) => match gravefire_natives::button_input(self.game.world(), player, &text) {
                    Some(input) => self.game.host(HostCommand::Input(player, input)),
                    None => self.missed.push(format!("player {} is shown no button with \"{text}\" in it", player.0)),
                },
                Line::Matching(fields, line) => {
                    let units = units_matching(self.game.world(), &self.names, &fields);
                    match line.with_units(units) {
                        Some(line) => self.steps.push_front((now, line)),
                        None => self.missed.push("a step's `matching` finds no unit".into()),
                    }
                }
                Line::Order(units, mut order, item) => {
                    if let Some(kind) = item {
                        let items = self.game.world().view(Viewer::AllSeeing, u64::MAX).items;
                        // No item has the key 0, so an order for one that is not there is refused.
                        let key = items.into_iter().find(|(_, item)| item.kind == kind).map_or(0, |(key, _)| key);
                        order.target = Some(Target::Item(key));
                    }
                    // An order comes from whoever owns the unit now, which a spell may have changed.
                    let mut by_owner: BTreeMap<PlayerId, Vec<UnitId>> = BTreeMap::new();
                    for (id, first_owner) in units.into_iter().filter(|(id, _)| !self.taken_over.contains(id)) {
                        by_owner.entry(self.game.world().owner(id).unwrap_or(first_owner)).or_default().push(id);
                    }
                    for (owner, units) in by_owner {
                        self.game.command_for(owner, Command::Order { units, order: order.clone() });
                    }
                }
            }
        }
        self.log_read = self.game.log().len();
    }
}
