//! A map's tech tree, ability and upgrade settings, for each player.

use crate::board::PlayerTech;
use crate::{ObjectKind, Tables};
use gravefire_base::PlayerId;
use gravefire_formats::map::{Availability, InfoFile};
use std::collections::BTreeMap;

pub fn by_player(info: &InfoFile, tables: &Tables) -> BTreeMap<PlayerId, PlayerTech> {
    let numbers = info.players.iter().map(|slot| slot.number).filter(|&number| (number as usize) < PlayerId::COUNT);
    let techs = numbers.map(|number| (PlayerId(number as u8), of_player(number, info, tables)));
    techs.filter(|(_, tech)| *tech != PlayerTech::default()).collect()
}

fn of_player(number: u32, info: &InfoFile, tables: &Tables) -> PlayerTech {
    // The info also has a switch for each list, but a campaign map's script applies a list whose switch is off.
    let applies = |players: u32| players & (1 << number) != 0;
    let mut tech = PlayerTech::default();
    for disabled in info.tech_and_tables.disabled_tech.iter().filter(|disabled| applies(disabled.players)) {
        if tables.get(ObjectKind::Ability, disabled.id).is_some() {
            tech.disabled_abilities.push(disabled.id);
        } else {
            tech.max_allowed.insert(disabled.id, 0);
        }
    }
    // Each level has an entry of its own, in any order.
    for upgrade in info.tech_and_tables.upgrades.iter().filter(|upgrade| applies(upgrade.players)) {
        match upgrade.availability {
            Availability::Unavailable => {
                let highest = tech.max_allowed.entry(upgrade.id).or_insert(u32::MAX);
                *highest = upgrade.level.min(*highest);
            }
            Availability::Researched => {
                let level = tech.researched.entry(upgrade.id).or_default();
                *level = upgrade.level.saturating_add(1).max(*level);
            }
            Availability::Available => {}
        }
    }
    tech
}
