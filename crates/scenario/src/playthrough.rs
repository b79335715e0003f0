//! A scenario being played: its match, and the steps still to come.

use crate::scenario::{Action, Aim, Scenario};
use gravefire_base::{Millis, ObjectId, PlayerId};
use gravefire_formats::FileError;
use gravefire_protocol::{Command, Order, Target, UnitId, Viewer};
use gravefire_server::{About, Input, Match, Save};
use gravefire_sim::{Detail, HostCommand};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// What a save calls the steps still to come and the units that they leave alone.
const SCRIPT: &str = "script";

/// A step with its units' ids filled in.
#[derive(Serialize, Deserialize)]
enum Line {
    Host(HostCommand),
    Command(PlayerId, Command),
    /// The item that it aims at, if any, is looked for when its time comes.
    Order(Vec<(UnitId, PlayerId)>, Order, Option<ObjectId>),
}

pub struct Playthrough {
    game: Match,
    script: VecDeque<(Millis, Line)>,
    spawned: Vec<UnitId>,
    /// Units that a player has ordered. The script leaves them alone.
    taken_over: BTreeSet<UnitId>,
    /// How much of the match's log has been looked through for those.
    log_read: usize,
    pub(crate) names: BTreeMap<UnitId, String>,
}

impl Playthrough {
    /// At time 0, with the units spawned and that time's steps done.
    pub fn new(scenario: &Scenario) -> Self {
        Self::traced(scenario, Detail::Nothing)
    }

    /// The same, keeping events for a [`Timeline`](crate::Timeline).
    pub fn traced(scenario: &Scenario, detail: Detail) -> Self {
        let mut game = Match::new(scenario.setup());
        game.set_trace_detail(detail);
        let spawned = scenario.spawns.iter().map(|(_, spawn)| game.spawn(spawn.clone()));
        let ids: Vec<UnitId> = spawned.collect::<Result<_, _>>().expect("spawns are checked when a scenario is read");
        if scenario.has_map_items {
            game.host(HostCommand::LayPlacedItems);
        }
        scenario.skirmish.iter().for_each(|skirmish| game.host(HostCommand::Begin(skirmish.clone())));
        let by_owner_of = |unit: usize, command| Line::Command(scenario.spawns[unit].1.owner, command);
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
                by_owner_of(workers[0], Command::Build { workers: all(workers), kind, at, queued })
            }
            Action::Produce { ref buildings, product } => {
                by_owner_of(buildings[0], Command::Produce { buildings: all(buildings), product })
            }
            Action::Recall { altar, hero } => {
                by_owner_of(altar, Command::Revive { altar: ids[altar], hero: ids[hero] })
            }
            Action::Cancel { building, place } => {
                by_owner_of(building, Command::Cancel { building: ids[building], place })
            }
            Action::Buy { player, shop, product } => Line::Command(player, Command::Buy { shop: ids[shop], product }),
            Action::Surrender(player) => Line::Command(player, Command::Surrender),
            Action::Order { ref units, ref name, ability, aim, queued } => {
                let target = aim.map(|aim| match aim {
                    Aim::Point(point) => Target::Point(point),
                    Aim::Unit(unit) => Target::Unit(ids[unit]),
                    Aim::Prop(prop) => Target::Prop(prop),
                    Aim::Item(_) => Target::Item(0),
                });
                let item = if let Some(Aim::Item(kind)) = aim { Some(kind) } else { None };
                let units = units.iter().map(|&unit| (ids[unit], scenario.spawns[unit].1.owner)).collect();
                Line::Order(units, Order { name: name.clone(), ability, target, queued }, item)
            }
        };
        let script = scenario.steps.iter().map(|step| (step.time, line(&step.action))).collect();
        let names = ids.iter().zip(&scenario.spawns).filter_map(|(&id, (name, _))| Some((id, name.clone()?))).collect();
        let mut playthrough = Self {
            game,
            script,
            spawned: ids[scenario.map_unit_count..].to_vec(),
            taken_over: BTreeSet::new(),
            log_read: 0,
            names,
        };
        playthrough.follow_script();
        playthrough
    }

    /// Any saved match. One that was no scenario has no steps to come. Names and expectations are not kept.
    pub fn resume(save: &Save) -> Result<Self, FileError> {
        let (script, taken_over) = save.attachment(SCRIPT)?.unwrap_or_default();
        Ok(Self { game: save.resume()?, script, spawned: Vec::new(), taken_over, log_read: 0, names: BTreeMap::new() })
    }

    pub fn save(&mut self, about: &About) -> Result<Save, FileError> {
        self.note_players_orders();
        let mut save = self.game.save(about)?;
        if !self.script.is_empty() {
            save.attach(SCRIPT, &(&self.script, &self.taken_over));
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

    /// One tick, and then the steps whose time has come.
    pub fn step(&mut self) {
        self.game.step();
        self.follow_script();
    }

    fn note_players_orders(&mut self) {
        for (_, input) in &self.game.log()[self.log_read..] {
            if let Input::Player(_, Command::Order { units, .. }) = input {
                self.taken_over.extend(units);
            }
        }
    }

    fn follow_script(&mut self) {
        self.note_players_orders();
        let now = self.time();
        while let Some((_, line)) = self.script.pop_front_if(|(time, _)| *time <= now) {
            match line {
                Line::Host(command) => self.game.host(command),
                Line::Command(player, command) => self.game.command_for(player, command),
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
