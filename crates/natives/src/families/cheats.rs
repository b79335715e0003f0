//! The game's cheats, which work only for a person who plays alone.

use super::player_states::MAX_RESOURCE;
use crate::prelude::*;
use gravefire_protocol::Fate;

const USUAL_GIFT: u32 = 500;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Cheats {
    forbids_victory: bool,
    forbids_defeat: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Cheat {
    Grant(u32, u32),
    Hour(f32),
    ToggleFog,
    End(Fate),
}

fn apply(sim: &mut Sim, (player, cheat): (PlayerId, Cheat)) -> Option<()> {
    match cheat {
        Cheat::Grant(gold, lumber) => sim.grant(player, gold, lumber),
        Cheat::Hour(hour) => sim.set_hour(hour.into()),
        Cheat::ToggleFog => sim.set_has_fog(!sim.has_fog()),
        Cheat::End(fate) => gravefire_melee::scripted::declare(sim, player, fate),
    }
    Some(())
}

natives! {
    lane Cheat(cx, line: String) -> Later<()>
    where partial = "only those of resources, the hour, the fog, victory and defeat" {
        let [player] = cx.world.contest().people[..] else { return None };
        let line = line.to_ascii_lowercase();
        let mut words = line.split_whitespace();
        let (word, number) = (words.next()?, words.next().and_then(|number| number.parse::<u32>().ok()));
        let (amount, cheats) = (number.unwrap_or(USUAL_GIFT).min(MAX_RESOURCE as u32), &mut cx.lane.cheats);
        let cheat = match (word, number) {
            ("greedisgood", _) => Cheat::Grant(amount, amount),
            ("keysersoze", _) => Cheat::Grant(amount, 0),
            ("leafittome", _) => Cheat::Grant(0, amount),
            ("riseandshine", _) => Cheat::Hour(6.0),
            ("lightsout", _) => Cheat::Hour(18.0),
            ("daylightsavings", Some(hour)) => Cheat::Hour((hour % 24) as f32),
            ("iseedeadpeople", _) => Cheat::ToggleFog,
            ("allyourbasearebelongtous", _) => Cheat::End(Fate::Won),
            ("somebodysetupusthebomb", _) => Cheat::End(Fate::Defeated),
            _ => {
                match word {
                    "itvexesme" => cheats.forbids_victory ^= true,
                    "strengthandhonor" => cheats.forbids_defeat ^= true,
                    _ => cx.lane.report_missing(&format!("cheat {}", super::display::clipped(word, 64))),
                }
                return None;
            }
        };
        cx.write((player, cheat), apply)
    }
    lane IsNoVictoryCheat(cx) -> bool { cx.lane.cheats.forbids_victory }
    lane IsNoDefeatCheat(cx) -> bool { cx.lane.cheats.forbids_defeat }
}
