//! What players grant each other.

use super::events::{Registration, Requirement, watch};
use super::players::{Players, slot};
use super::triggers::{Trigger, TriggerPart};
use crate::prelude::*;
use gravefire_protocol::Alliance;
use gravefire_sim::{EventKind, Subject};

const ALLIANCE_CHANGED: i32 = 12;

/// `None` for a kind that the simulation does not keep.
fn flag_of(kind: Enum) -> Option<Alliance> {
    Some(match kind.0 {
        0 => Alliance::PASSIVE,
        3 => Alliance::EXPERIENCE,
        5 => Alliance::VISION,
        6 => Alliance::CONTROL,
        8 => Alliance::RESCUABLE,
        _ => return None,
    })
}

fn is_granted(world: &Store, players: &Players, (from, to): (PlayerId, PlayerId), kind: Enum) -> bool {
    let courtesy = || players.slots.get(&from)?.courtesies.get(&to)?.checked_shr(kind.0 as u32);
    flag_of(kind)
        .map_or_else(|| courtesy().is_some_and(|bits| bits & 1 == 1), |it| world.alliance(from, to).contains(it))
}

/// A bit for each player who is granted this.
pub fn granted(world: &Store, players: &Players, from: PlayerId, kind: Enum) -> u32 {
    PlayerId::all().filter(|&to| is_granted(world, players, (from, to), kind)).fold(0, |bits, to| bits | 1 << to.0)
}

fn grant(sim: &mut Sim, (from, to, flag, is_granted): (PlayerId, PlayerId, Alliance, bool)) -> Option<()> {
    let mut flags = sim.alliance(from, to);
    flags.set(flag, is_granted);
    sim.set_alliance(from, to, flags);
    (flag == Alliance::PASSIVE).then(|| gravefire_melee::scripted::regroup(sim))
}

natives! {
    lane SetPlayerAlliance(cx, from: PlayerId, to: PlayerId, kind: Enum, is_granted: bool) -> Later<()>
    where partial = "calls for help, shared spells, full control and forced vision are only remembered" {
        let Some(flag) = flag_of(kind) else {
            let (bit, bits) = (1u16.checked_shl(kind.0 as u32)?, slot(cx, from).courtesies.entry(to).or_default());
            *bits = if is_granted { *bits | bit } else { *bits & !bit };
            return None;
        };
        cx.write((from, to, flag, is_granted), grant)
    }
    lane GetPlayerAlliance(cx, from: PlayerId, to: PlayerId, kind: Enum) -> bool {
        is_granted(cx.world, &cx.lane.players, (from, to), kind)
    }
    lane IsPlayerAlly(cx, one: PlayerId, other: PlayerId) -> bool { !cx.world.are_enemies(one, other) }
    lane IsPlayerEnemy(cx, one: PlayerId, other: PlayerId) -> bool { cx.world.are_enemies(one, other) }
    lane TriggerRegisterPlayerAllianceChange(
        cx, trigger: Id<Trigger>, player: PlayerId, kind: Enum,
    ) -> Later<Id<TriggerPart>> {
        let requirement = Requirement::Alliance { kind, granted: granted(cx.world, &cx.lane.players, player, kind) };
        watch(
            cx,
            Registration::new(trigger, ALLIANCE_CHANGED, requirement),
            EventKind::AllianceChanged,
            Subject::Player(player),
        )
    }
}
