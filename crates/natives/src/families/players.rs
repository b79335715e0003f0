//! Players' slots, and who sits in them.

use super::State;
use crate::prelude::*;
use crate::runtime::{Seat, first_lane};
use gravefire_protocol::screen::PlayerFace;
use gravefire_protocol::{Alliance, Fate, Side};
use std::collections::BTreeMap;

const USER: Enum = Enum(0);
const COMPUTER: Enum = Enum(1);
const RESCUABLE: Enum = Enum(2);
const NEUTRAL: Enum = Enum(3);
const CREEP: Enum = Enum(4);
const NOBODY: Enum = Enum(5);

/// Each with the number of its `race` and the bit of its `racepreference`.
pub const RACES: [(&str, i32, i32); 5] =
    [("human", 1, 1), ("orc", 2, 2), ("undead", 3, 8), ("nightelf", 4, 4), ("demon", 5, 16)];
const RANDOM_RACE: i32 = 32;
const SELECTABLE_RACE: i32 = 64;

/// With none, a field is as the game starts it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Slot {
    controller: Option<Enum>,
    team: Option<i32>,
    pub start: Option<i32>,
    /// Its `player` is filled in as it is shown.
    pub face: PlayerFace,
    race_preference: i32,
    /// The player states that the simulation does not keep.
    pub states: BTreeMap<i32, i32>,
    /// For each other player, a bit for each kind of alliance that the simulation does not keep.
    pub courtesies: BTreeMap<PlayerId, u16>,
    pub has_set_allied_victory: bool,
    pub has_ai: bool,
    pub is_ai_paused: bool,
    /// The latest commands for its AI script, each with its data.
    pub ai_commands: Vec<(i32, i32)>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Players {
    seats: Vec<Seat>,
    pub slots: BTreeMap<PlayerId, Slot>,
}

impl Players {
    pub fn is_seated(&self, player: PlayerId) -> bool {
        self.seats.iter().any(|seat| seat.player == player)
    }

    pub fn is_computer(&self, player: PlayerId) -> bool {
        self.seats.iter().any(|seat| seat.player == player && seat.is_computer)
    }

    pub fn name(&self, player: PlayerId) -> String {
        let given = self.slots.get(&player).and_then(|slot| slot.face.name.clone());
        given.unwrap_or_else(|| format!("Player {}", player.0 + 1))
    }

    pub fn colour(&self, player: PlayerId) -> i32 {
        self.slots.get(&player).and_then(|slot| slot.face.colour).unwrap_or(player.0.into())
    }

    pub fn faces(&self) -> Vec<PlayerFace> {
        let changed = self.slots.iter().filter(|(_, slot)| slot.face != PlayerFace::default());
        changed.map(|(&player, slot)| PlayerFace { player, ..slot.face.clone() }).collect()
    }

    fn controlled_by(&self, controller: Enum) -> impl Iterator<Item = PlayerId> {
        self.slots.iter().filter(move |(_, slot)| slot.controller == Some(controller)).map(|(&player, _)| player)
    }
}

pub fn slot<'a>(cx: &'a mut Call<'_>, player: PlayerId) -> &'a mut Slot {
    cx.lane.players.slots.entry(player).or_default()
}

/// After `config`: a person in the map's first slot for one, and computers in its slots for them.
pub fn default_seats(lane: &State) -> Vec<Seat> {
    let person = lane.players.controlled_by(USER).next().unwrap_or_default();
    let computers = lane.players.controlled_by(COMPUTER).filter(|&player| player != person);
    [person]
        .into_iter()
        .chain(computers)
        .map(|player| Seat { player, name: None, is_computer: player != person })
        .collect()
}

/// Between `config` and `main`, in each lane.
pub fn take_seats(lane: &mut State, seats: &[Seat], teams: &BTreeMap<PlayerId, u8>) {
    lane.players.seats = seats.to_vec();
    for seat in seats.iter().filter(|seat| seat.player.is_valid()) {
        let slot = lane.players.slots.entry(seat.player).or_default();
        slot.controller = Some(if seat.is_computer { COMPUTER } else { USER });
        slot.face.name = seat.name.clone().or(slot.face.name.take());
        slot.team = teams.get(&seat.player).map(|&team| team.into()).or(slot.team);
    }
}

/// Between `config` and `main`, once. Sides that the world has already are a lobby's choice of races and teams.
pub fn begin(sim: &mut Sim, seats: &[Seat]) {
    let (players, chosen) =
        (first_lane(sim).map(|lane| lane.players.clone()).unwrap_or_default(), sim.sides().to_vec());
    for one in &chosen {
        for ally in chosen.iter().filter(|other| other.team == one.team) {
            sim.set_alliance(one.player, ally.player, sim.alliance(one.player, ally.player) | Alliance::TEAM);
        }
    }
    for seat in seats {
        let has_ally = |one: &Side| chosen.iter().any(|other| other.team == one.team && other.player != one.player);
        let is_teamed = chosen.iter().any(|side| side.player == seat.player && has_ally(side));
        let is_set = players.slots.get(&seat.player).is_some_and(|slot| slot.has_set_allied_victory);
        sim.edit_player_terms(seat.player, |terms| terms.shares_victory &= is_teamed || is_set);
    }
    for bystander in players.controlled_by(RESCUABLE).chain(players.controlled_by(NEUTRAL)) {
        for (from, to) in PlayerId::all().flat_map(|other| [(bystander, other), (other, bystander)]) {
            sim.set_alliance(from, to, sim.alliance(from, to) | Alliance::PASSIVE);
        }
    }
    let side = |player: PlayerId| {
        let race = chosen.iter().find(|side| side.player == player).map(|side| side.race.clone());
        let race = race
            .unwrap_or_else(|| choose_race(sim, player, players.slots.get(&player).map_or(0, |it| it.race_preference)));
        Side { player, name: players.name(player), race, team: player.0, fate: Fate::Playing, colour: None }
    };
    let sides = PlayerId::all().filter(|&player| players.is_seated(player)).map(side).collect();
    gravefire_melee::scripted::begin(
        sim,
        sides,
        seats.iter().filter(|seat| !seat.is_computer).map(|seat| seat.player).collect(),
    );
}

/// Where the map leaves the choice open, a race that the rules lack gives way to one that they have.
fn choose_race(sim: &mut Sim, player: PlayerId, preference: i32) -> String {
    let rules = sim.rules().clone();
    let economy = &rules.constants.economy;
    let wanted = RACES.iter().find(|race| race.2 & preference != 0).map(|race| race.0);
    if let Some(name) = wanted.filter(|name| preference & SELECTABLE_RACE == 0 || economy.race(name).is_some()) {
        return name.into();
    }
    let count = economy.races.len().max(1) as u32;
    let place = if preference & RANDOM_RACE != 0 { sim.random().below(count) } else { u32::from(player.0) % count };
    economy.races.get(place as usize).map_or(RACES[0].0, |race| &race.name).into()
}

natives! {
    lane Player(_, number: i32) -> PlayerId {
        Some(PlayerId(number.try_into().ok()?)).filter(|player| player.is_valid())?
    }
    lane GetPlayerId(_, player: PlayerId) -> i32 { player.0.into() }
    local GetLocalPlayer(cx) -> PlayerId { cx.local_player() }
    lane GetPlayerNeutralPassive(cx) -> i32 { neutral_passive(cx.world) }
    lane GetBJPlayerNeutralExtra(cx) -> i32 { neutral_passive(cx.world) - 1 }
    lane GetBJPlayerNeutralVictim(cx) -> i32 { neutral_passive(cx.world) - 2 }
    lane GetPlayerNeutralAggressive(cx) -> i32 { neutral_passive(cx.world) - 3 }
    lane GetBJMaxPlayers(cx) -> i32 { neutral_passive(cx.world) - 3 }
    lane GetBJMaxPlayerSlots(cx) -> i32 { neutral_passive(cx.world) + 1 }

    lane SetPlayerController(cx, player: PlayerId, controller: Enum) { slot(cx, player).controller = Some(controller) }
    lane GetPlayerController(cx, player: PlayerId) -> Enum {
        let usual = match neutral_passive(cx.world) - i32::from(player.0) {
            0..=2 => NEUTRAL,
            3 => CREEP,
            _ => NOBODY,
        };
        slot(cx, player).controller.unwrap_or(usual)
    }
    /// Empty, playing or left.
    lane GetPlayerSlotState(cx, player: PlayerId) -> Enum {
        Enum(if cx.world.side(player)?.fate == Fate::Playing { 1 } else { 2 })
    }
    lane SetPlayerTeam(cx, player: PlayerId, team: i32) { slot(cx, player).team = Some(team) }
    lane GetPlayerTeam(cx, player: PlayerId) -> i32 { slot(cx, player).team.unwrap_or(player.0.into()) }
    lane SetPlayerColor(cx, player: PlayerId, colour: Enum) { slot(cx, player).face.colour = Some(colour.0) }
    lane GetPlayerColor(cx, player: PlayerId) -> Enum { Enum(cx.lane.players.colour(player)) }
    lane SetPlayerName(cx, player: PlayerId, name: String) { slot(cx, player).face.name = Some(name) }
    lane GetPlayerName(cx, player: PlayerId) -> String { cx.lane.players.name(player) }

    lane SetPlayerRacePreference(cx, player: PlayerId, race: Enum) {
        let preference = &mut slot(cx, player).race_preference;
        *preference = *preference & SELECTABLE_RACE | race.0;
    }
    lane SetPlayerRaceSelectable(cx, player: PlayerId, is_selectable: bool) {
        let preference = &mut slot(cx, player).race_preference;
        *preference = *preference & !SELECTABLE_RACE | if is_selectable { SELECTABLE_RACE } else { 0 };
    }
    lane IsPlayerRacePrefSet(cx, player: PlayerId, race: Enum) -> bool {
        slot(cx, player).race_preference & race.0 != 0
    }
    lane GetPlayerSelectable(cx, player: PlayerId) -> bool { slot(cx, player).race_preference & SELECTABLE_RACE != 0 }
    lane GetPlayerRace(cx, player: PlayerId) -> Enum {
        let (side, preference) = (cx.world.side(player), slot(cx, player).race_preference);
        Enum(RACES.iter().find(|race| side.map_or(race.2 & preference != 0, |side| side.race == race.0))?.1)
    }
}

/// 15 in a map for 12 players, and 27 in one for 24.
pub fn neutral_passive(world: &Store) -> i32 {
    world.board().passive_players.iter().max().map_or(27, |player| player.0.into())
}
