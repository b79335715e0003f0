//! Victory and defeat, computer players, and the parts of a skirmish that the library's `Melee` functions ask for.

use super::display::push_latest;
use super::forces::Force;
use super::player_states::set_resources;
use super::players::{RACES, slot};
use crate::prelude::*;
use crate::runtime::first_lane;
use gravefire_melee::scripted;
use gravefire_protocol::Fate;

const MAX_AI_COMMANDS: usize = 64;

/// The seats that the script has handed to the computer player, and whether it has paused each.
pub fn computers(sim: &Sim) -> Vec<(PlayerId, bool)> {
    let slots = first_lane(sim).into_iter().flat_map(|lane| &lane.players.slots);
    slots.filter(|(_, slot)| slot.has_ai).map(|(&player, slot)| (player, slot.is_ai_paused)).collect()
}

natives! {
    /// A tie counts as a defeat, and a neutral result as giving up.
    write RemovePlayer(sim, player: PlayerId, result: Enum) {
        scripted::declare(
            sim,
            player,
            *[Fate::Won, Fate::Defeated, Fate::Defeated, Fate::Surrendered].get(result.0 as usize)?,
        )
    }

    lane CripplePlayer(cx, player: PlayerId, watchers: Id<Force>, is_exposed: bool) -> Later<()> {
        let watchers = cx.get(watchers)?.0;
        cx.write((player, watchers, is_exposed), |sim, (player, watchers, is_exposed)| {
            scripted::expose(sim, player, watchers, is_exposed);
            Some(())
        })
    }

    lane StartMeleeAI(cx, player: PlayerId, script: String)
    where partial = "our computer player plays, whatever script is named" {
        let stock = ["human.ai", "orc.ai", "undead.ai", "elf.ai"];
        if !stock
            .iter()
            .any(|name| script.rsplit(['\\', '/']).next().is_some_and(|file| file.eq_ignore_ascii_case(name)))
        {
            cx.lane.report_missing(&script);
        }
        slot(cx, player).has_ai = cx.lane.players.is_computer(player);
    }
    lane StartCampaignAI(cx, _: PlayerId, script: String)
    where partial = "the script is reported as missing, and is not run" {
        cx.lane.report_missing(&script)
    }
    lane CommandAI(cx, player: PlayerId, command: i32, data: i32)
    where partial = "the command is queued, and no AI script runs to read it" {
        push_latest(&mut slot(cx, player).ai_commands, MAX_AI_COMMANDS, (command, data))
    }
    lane PauseCompAI(cx, player: PlayerId, is_paused: bool) { slot(cx, player).is_ai_paused = is_paused }
    lane GetAIDifficulty(cx, player: PlayerId) -> Enum where partial = "every computer is normal" {
        Enum(cx.lane.players.is_computer(player).into())
    }

    write GravefireGiveStartingResources(sim, player: PlayerId) {
        let economy = &sim.rules().constants.economy;
        let (gold, lumber) = (economy.starting_gold, economy.starting_lumber);
        set_resources(sim, player, Some(gold), Some(lumber))
    }
    write GravefireGiveStartingTown(sim, player: PlayerId, race: Enum, at: Vec2)
    where partial = "a race that the rules have no start for gets that of their first" {
        let rules = sim.rules().clone();
        let economy = &rules.constants.economy;
        let name =
            RACES.iter().find(|it| it.1 == race.0).map(|it| it.0).or(sim.side(player).map(|side| &side.race[..]));
        let race = name.and_then(|name| economy.race(name)).or(economy.races.first())?;
        scripted::settle(sim, player, race, at)?
    }
    write GravefireJudgeByBuildings(sim) { scripted::judge_by_buildings(sim) }
}
