//! Alliances, research, victory and defeat, and players' input.

use super::Sim;
use crate::events::{Event, EventKind, PlayerInput, Subject};
use crate::store::Contest;
use crate::trace::TraceEvent;
use gravefire_base::{ObjectId, PlayerId};
use gravefire_protocol::{Alliance, Fate, Refusal, Report, UnitId};
use std::sync::Arc;

impl Sim {
    /// Sets all that `from` grants `to`. What `to` grants `from` stays as it is.
    pub fn set_alliance(&mut self, from: PlayerId, to: PlayerId, flags: Alliance) {
        if from.is_valid() && to.is_valid() && from != to && self.alliance(from, to) != flags {
            Arc::make_mut(&mut self.store.state.alliances).insert((from, to), flags);
            self.store.index_alliances();
            self.notify_player(EventKind::AllianceChanged, from, Some(to));
        }
    }

    /// A unit whose owner lets another player rescue it passes to that player.
    pub(crate) fn rescue(&mut self, id: UnitId, rescuer: UnitId) {
        let Some(owner) = self.owner(rescuer) else { return };
        self.atomically(|sim| {
            sim.edit(id, |unit| unit.settings.iter_mut().for_each(|settings| settings.rescuers = 0));
            sim.set_owner(id, owner);
            sim.notify(EventKind::Rescued, id, |event| event.other = Some(rescuer));
        });
    }

    /// One more level, unless the last has been reached.
    pub fn research(&mut self, player: PlayerId, upgrade: ObjectId) {
        self.set_research_level(player, upgrade, self.research_level(player, upgrade).saturating_add(1));
    }

    pub fn set_research_level(&mut self, player: PlayerId, upgrade: ObjectId, level: u32) {
        let Some(row) = self.rules.upgrades.get(upgrade).filter(|_| player.is_valid()) else { return };
        let level = level.min(row.max_level);
        let brought: Vec<ObjectId> =
            row.availability().filter_map(|(kind, is_brought)| is_brought.then_some(kind)).collect();
        if level != self.research_level(player, upgrade) {
            self.store.state.research.insert((player, upgrade), level);
            self.store.state.research.retain(|_, level| *level > 0);
            // A script keeps back a type that research is to bring by giving it a limit of 0.
            for kind in brought.into_iter().filter(|_| level > 0) {
                if self.tech_limit(player, kind) == Some(0) {
                    self.set_tech_limit(player, kind, None);
                }
            }
            self.record(|| TraceEvent::Researched { player, upgrade, level });
            self.refresh_abilities_of(player);
        }
    }

    /// The most that a player may have of a unit type, or research of an upgrade. `None` lifts the limit.
    pub fn set_tech_limit(&mut self, player: PlayerId, id: ObjectId, limit: Option<u32>) {
        match limit {
            Some(limit) if player.is_valid() => self.store.state.tech_limits.insert((player, id), limit),
            _ => self.store.state.tech_limits.remove(&(player, id)),
        };
    }

    /// Whether an ability row works for a player's units.
    pub fn set_ability_enabled(&mut self, player: PlayerId, row: ObjectId, is_enabled: bool) {
        let disabled = &mut self.store.state.disabled_abilities;
        if player.is_valid()
            && if is_enabled { disabled.remove(&(player, row)) } else { disabled.insert((player, row)) }
        {
            self.refresh_abilities_of(player);
        }
    }

    /// What the map says of each player's tech tree.
    pub(crate) fn apply_map_tech(&mut self) {
        for (&player, tech) in &self.board.clone().tech {
            tech.max_allowed.iter().for_each(|(&id, &most)| self.set_tech_limit(player, id, Some(most)));
            tech.researched.iter().for_each(|(&id, &level)| self.set_research_level(player, id, level));
            tech.disabled_abilities.iter().for_each(|&row| self.set_ability_enabled(player, row, false));
        }
    }

    /// For the game mode.
    pub fn contest_mut(&mut self) -> &mut Contest {
        &mut self.store.state.contest
    }

    /// Declares that a player has won or is out. It ends nothing by itself: that is for the game mode.
    pub fn set_fate(&mut self, player: PlayerId, fate: Fate) {
        let sides = Arc::make_mut(&mut self.store.state.contest.sides).iter_mut();
        sides.filter(|side| side.player == player).for_each(|side| side.fate = fate);
        self.record(|| TraceEvent::Fate { player, fate });
        match fate {
            Fate::Playing => {}
            Fate::Won => self.notify_player(EventKind::Victory, player, None),
            Fate::Defeated | Fate::Surrendered => self.notify_player(EventKind::Defeat, player, None),
        }
    }

    /// A player who is out of the match is heard too, since a defeat has a dialog.
    pub(crate) fn report_input(&mut self, player: PlayerId, report: &Report) -> Result<(), Refusal> {
        let inputs = match *report {
            _ if !report.is_within_limits() => return Err(Refusal::BadData),
            Report::Selection { ref dropped, ref taken } => {
                let dropped = dropped.iter().copied().map(PlayerInput::Deselect);
                dropped.chain(taken.iter().copied().map(PlayerInput::Select)).collect()
            }
            Report::Chat(ref text) => vec![PlayerInput::Chat(text.clone())],
            Report::Key { code, modifiers, is_down } => vec![PlayerInput::Key { code, modifiers, is_down }],
            Report::Mouse { at, button, is_down } => {
                vec![PlayerInput::Mouse { at: self.board().terrain.nearest_point(at), button, is_down }]
            }
            Report::EndCinematic => vec![PlayerInput::EndCinematic],
            Report::Interface { target, action } => {
                vec![PlayerInput::Interface { target, action, value: 0.0, text: String::new() }]
            }
            Report::FrameInput { target, action, value, ref text } => {
                vec![PlayerInput::Interface { target, action, value, text: text.clone() }]
            }
        };
        inputs.iter().for_each(|input| self.announce_input(player, input));
        Ok(())
    }

    /// A selection counts only for a unit that the player can see.
    pub fn announce_input(&mut self, player: PlayerId, input: &PlayerInput) {
        let subject = match *input {
            PlayerInput::Select(id) if !self.unit(id).is_some_and(|unit| self.can_see(player, unit)) => return,
            PlayerInput::Select(id) | PlayerInput::Deselect(id) => Subject::Unit(id),
            _ => Subject::Player(player),
        };
        self.raise(Event { input: Some(input.clone()), ..Event::new(input.kind(), subject, Some(player)) });
    }
}
