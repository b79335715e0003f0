//! Events as sentences.

use super::{Roster, explain};
use gravefire_data::fire::FireTier;
use gravefire_formats::text::without_markup;
use gravefire_protocol::{Fate, Resource, Stage, UnitId};
use gravefire_sim::{DeathCause, EndReason, Removal, TraceEvent};

/// A line, with any others that belong under it. None for an event that another line already tells.
pub(super) fn tell(event: &TraceEvent, roster: &Roster<'_>) -> Vec<String> {
    let who = |id: UnitId| roster.label(id);
    let is_building = |id: UnitId| roster.unit_type(id).is_some_and(|unit_type| unit_type.building);
    let line = match *event {
        TraceEvent::Search { unit, ability, searcher, radius, ref candidates, unlisted } => {
            return explain::search(roster, (unit, ability), searcher, radius, candidates, unlisted);
        }
        TraceEvent::Created { .. }
        | TraceEvent::Fire { life: 0.0, .. }
        | TraceEvent::Removed { why: Removal::Consumed, .. } => {
            return Vec::new();
        }
        TraceEvent::Completed { unit } => format!("{} is finished.", who(unit)),
        TraceEvent::Fire { unit, effect, life } => {
            let life = life.ceil();
            match roster.rules.fire.get(effect).map(|overlay| overlay.tier) {
                None => format!("The fire on {} goes out ({life} life).", who(unit)),
                Some(FireTier::Small) => format!("{} is on fire (small, {life} life).", who(unit)),
                Some(FireTier::Medium) => format!("{} burns fiercely (medium, {life} life).", who(unit)),
                Some(FireTier::Severe) => format!("{} is ablaze (severe, {life} life).", who(unit)),
            }
        }
        TraceEvent::Died { unit, cause } => {
            let (dies, is_killed) = if is_building(unit) { ("collapses", "is razed") } else { ("dies", "is slain") };
            match cause {
                DeathCause::Attack { killer } => format!("{} {is_killed} by {}.", who(unit), who(killer)),
                DeathCause::NoLife | DeathCause::Host => format!("{} {dies}.", who(unit)),
                DeathCause::TimeRanOut => format!("{} {dies}: its time is up.", who(unit)),
                DeathCause::OverLimit { limit } => {
                    format!("{} {dies}: it is the oldest summon over the limit of {limit}.", who(unit))
                }
                DeathCause::CasterDied => format!("{} {dies} with its summoner.", who(unit)),
                DeathCause::Cancelled => format!("{} is cancelled.", who(unit)),
                DeathCause::Exhausted => format!("{} collapses: its gold is gone.", who(unit)),
                DeathCause::Replaced => format!("{} is built over.", who(unit)),
                DeathCause::Defeat => format!("{} {dies}: its player is out of the match.", who(unit)),
                DeathCause::Sacrificed => format!("{} is sacrificed.", who(unit)),
            }
        }
        TraceEvent::Stage { unit, stage } => match stage {
            Stage::Flesh => format!("The corpse of {} begins to rot.", who(unit)),
            Stage::Bone => format!("Only bones are left of {}.", who(unit)),
            Stage::Ruin => format!("{} lies in ruins.", who(unit)),
            Stage::Dissipating => format!("{} begins to fade.", who(unit)),
            Stage::Revivable => format!("{} has faded, and waits to be revived.", who(unit)),
            Stage::Alive | Stage::Dying => return Vec::new(),
        },
        TraceEvent::Removed { unit, why: Removal::Decayed } => format!("The remains of {} are gone.", who(unit)),
        TraceEvent::Removed { unit, why: Removal::LeavesNothing } => format!("{} leaves no corpse.", who(unit)),
        TraceEvent::Removed { unit, why: Removal::Deleted } => format!("{} is removed.", who(unit)),
        TraceEvent::Stunned { unit, seconds } => format!("{} is stunned for {seconds} s.", who(unit)),
        TraceEvent::Researched { player, upgrade, level } => {
            let name = roster.rules.upgrades.get(upgrade).map_or("", |upgrade| &upgrade.name);
            format!("Player {} researches {name} ({upgrade}, level {level}).", player.0)
        }
        TraceEvent::Refused { unit, ref order, refusal } => {
            format!("{} refuses `{order}`: {} ({})", who(unit), roster.rules.refusal_text(refusal.key()), refusal.key())
        }
        TraceEvent::Cast { mana: 0.0, .. } => return Vec::new(),
        TraceEvent::Cast { unit, ability, mana } => {
            format!("{} casts {} for {mana} mana.", who(unit), roster.ability(ability))
        }
        TraceEvent::Interrupted { unit, ability, why } => {
            format!("{} breaks off {} at no cost: {}.", who(unit), roster.ability(ability), reason(why))
        }
        TraceEvent::ChannelStarted { unit, ability, corpse: None } => {
            format!("{} begins to channel {}.", who(unit), roster.ability(ability))
        }
        TraceEvent::ChannelEnded { unit, ability, corpse: None, why, .. } => {
            let why = if why == EndReason::TargetLost { "its target is lost" } else { reason(why) };
            format!("{} ends {}: {why}.", who(unit), roster.ability(ability))
        }
        TraceEvent::ChannelStarted { unit, ability, corpse: Some(corpse) } => {
            format!("{} begins {} on the corpse of {}.", who(unit), roster.ability(ability), who(corpse))
        }
        TraceEvent::ChannelEnded { unit, ability, corpse: Some(corpse), why, life } => {
            let (spell, why, life) = (roster.ability(ability), reason(why), life.ceil());
            format!("{} ends {spell} with {life} life: {why}. Nothing is left of {}.", who(unit), who(corpse))
        }
        TraceEvent::Summoned { unit, corpse, ref summons, .. } => {
            format!("{} raises {} from the corpse of {}.", who(unit), list(summons, roster), who(corpse))
        }
        TraceEvent::Revived { unit, corpse, player, .. } => {
            format!("{} stands {} up again, for player {}.", who(unit), who(corpse), player.0)
        }
        TraceEvent::LevelGained { unit, level } => format!("{} reaches level {level}.", who(unit)),
        TraceEvent::Learned { unit, ability, level } => {
            format!("{} learns {} (level {level}).", who(unit), roster.ability(ability))
        }
        TraceEvent::HeroRevived { unit } => format!("{} is revived.", who(unit)),
        TraceEvent::Reincarnated { unit, .. } => format!("{} comes back to life.", who(unit)),
        TraceEvent::ItemDropped { unit, item } => format!("{} drops {}.", who(unit), roster.item(item)),
        TraceEvent::ItemTaken { unit, item } => format!("{} takes {}.", who(unit), roster.item(item)),
        TraceEvent::CorpseMade { unit, corpse, .. } => format!("{} unearths the corpse of {}.", who(unit), who(corpse)),
        TraceEvent::Loaded { unit, corpse } => format!("{} loads the corpse of {}.", who(unit), who(corpse)),
        TraceEvent::Unloaded { unit, ref corpses, spilled } => {
            format!(
                "{} {} the remains of {}.",
                who(unit),
                if spilled { "spills" } else { "unloads" },
                list(corpses, roster)
            )
        }
        TraceEvent::Boarded { unit, transport } => format!("{} boards {}.", who(unit), who(transport)),
        TraceEvent::Disembarked { unit, transport } => format!("{} steps out of {}.", who(unit), who(transport)),
        TraceEvent::Morphed { unit, kind } => format!("{} turns into {}.", who(unit), roster.rules.label(kind, 0).name),
        TraceEvent::OwnerChanged { unit, player } => format!("{} passes to player {}.", who(unit), player.0),
        TraceEvent::Sold { unit, player, product } => {
            let name = roster.rules.units.get(product).map_or_else(|| roster.item(product), |it| it.name.clone());
            format!("{} sells {name} to player {}.", who(unit), player.0)
        }
        TraceEvent::Upgraded { unit, kind } => {
            format!("{} is upgraded to {}.", who(unit), roster.rules.label(kind, 0).name)
        }
        TraceEvent::Repairing { unit, target } => format!("{} begins to mend {}.", who(unit), who(target)),
        TraceEvent::Bounty { unit, player, resource, amount } => {
            let resource = if resource == Resource::Gold { "gold" } else { "lumber" };
            format!("Player {} gets {amount} {resource} for {}.", player.0, who(unit))
        }
        TraceEvent::Fate { player, fate } => match fate {
            Fate::Won => format!("Player {} has won.", player.0),
            Fate::Defeated => format!("Player {} is defeated.", player.0),
            Fate::Surrendered => format!("Player {} surrenders.", player.0),
            Fate::Playing => return Vec::new(),
        },
        TraceEvent::Text { player, ref text } => {
            let text = without_markup(text);
            return format!("Player {} reads: {}", player.0, text.trim()).lines().map(str::to_owned).collect();
        }
        TraceEvent::Dialog { player, ref title, ref buttons } => {
            let buttons: String = buttons.iter().map(|button| format!(" [{button}]")).collect();
            without_markup(&format!("Player {} is asked: {title}{buttons}", player.0)).replace('\n', " ")
        }
        TraceEvent::Effect { .. } => return Vec::new(),
        TraceEvent::Unimplemented { ref name } => format!("`{name}` is not implemented, and does nothing."),
        TraceEvent::ScriptError { .. } | TraceEvent::Desync { .. } => {
            let mut lines = crate::describe_error(event).unwrap_or_default();
            lines.iter_mut().take(1).for_each(|first| first.insert_str(0, "Script error: "));
            return lines;
        }
        TraceEvent::Felled { prop } => format!("Destructable {prop} falls."),
    };
    vec![line]
}

fn reason(why: EndReason) -> &'static str {
    match why {
        EndReason::Done => "it is done",
        EndReason::Refused => "it can no longer cast",
        EndReason::NewOrder => "it has a new order",
        EndReason::Stunned => "it is stunned",
        EndReason::Died => "it died",
        EndReason::FullLife => "it is whole",
        EndReason::TimeUp => "the time is up",
        EndReason::TargetLost => "the corpse was taken away",
        EndReason::Disabled => "it can no longer act",
        EndReason::Unreachable => "it cannot get there",
    }
}

fn list(units: &[UnitId], roster: &Roster<'_>) -> String {
    const MAX_NAMED: usize = 8;
    let mut labels: Vec<String> = units.iter().take(MAX_NAMED).map(|&id| roster.label(id)).collect();
    labels.extend((units.len() > MAX_NAMED).then(|| format!("{} more", units.len() - MAX_NAMED)));
    match labels.split_last() {
        None => "nothing".into(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}
