//! What players grant each other.

use super::players::slot;
use crate::prelude::*;
use gravefire_protocol::Alliance;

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
        match flag_of(kind) {
            Some(flag) => cx.world.alliance(from, to).contains(flag),
            None => slot(cx, from).courtesies.get(&to)?.checked_shr(kind.0 as u32)? & 1 == 1,
        }
    }
    lane IsPlayerAlly(cx, one: PlayerId, other: PlayerId) -> bool { !cx.world.are_enemies(one, other) }
    lane IsPlayerEnemy(cx, one: PlayerId, other: PlayerId) -> bool { cx.world.are_enemies(one, other) }
}
