//! The events of the game as a whole: a victory, a save, a menu that opens, and the end of a tournament's game.

use super::display::audience;
use super::events::{self, Registration, Requirement};
use super::inputs::send_as;
use super::responses::event;
use super::triggers::{Trigger, TriggerPart};
use crate::prelude::*;
use gravefire_sim::{EventKind, GameEvent, PlayerInput, Scope};

const VICTORY: i32 = 0;

/// The number of its `gameevent`.
pub fn number(event: &GameEvent) -> i32 {
    match event {
        GameEvent::LevelEnded => 1,
        GameEvent::SkillMenuOpened => 9,
        GameEvent::BuildMenuOpened => 10,
        GameEvent::Loaded => 256,
        GameEvent::FinishSoon(_) => 257,
        GameEvent::FinishNow(_) => 258,
        GameEvent::Saved(_) => 259,
    }
}

/// Every lane hears it once when the next tick begins, in the name of the first person.
pub fn tell(cx: &mut Call<'_>, event: GameEvent) {
    if let Some(first) = cx.world.contest().people.iter().min().filter(|&&first| audience(cx).any(|it| it == first)) {
        send_as(cx.lane, *first, PlayerInput::Game(event));
    }
}

fn heard<'a>(cx: &Call<'a>) -> Option<&'a GameEvent> {
    if let PlayerInput::Game(heard) = event(cx, &[])?.input.as_ref()? { Some(heard) } else { None }
}

natives! {
    lane TriggerRegisterGameEvent(cx, trigger: Id<Trigger>, id: Enum) -> Later<Id<TriggerPart>> {
        let (kind, requirement) = match id.0 {
            VICTORY => (EventKind::Victory, Requirement::None),
            _ => (EventKind::Interface, Requirement::Game),
        };
        events::subscribe(cx, Registration::new(trigger, id.0, requirement), kind, Scope::All)
    }
    lane GetSaveBasicFilename(cx) -> Text {
        let GameEvent::Saved(name) = heard(cx)? else { return None };
        let file = name.rsplit(['\\', '/']).next()?;
        Text::from(file.rsplit_once('.').map_or(file, |(stem, _)| stem))
    }
    lane GetTournamentFinishSoonTimeRemaining(cx) -> f32 {
        if let GameEvent::FinishSoon(seconds) = *heard(cx)? { seconds } else { return None }
    }
    lane GetTournamentFinishNowRule(cx) -> i32 {
        if let GameEvent::FinishNow(rule) = *heard(cx)? { rule } else { return None }
    }
    lane GetTournamentFinishNowPlayer(cx) -> PlayerId {
        matches!(heard(cx)?, GameEvent::FinishNow(_)).then(|| event(cx, &[])?.player)??
    }
    lane GetTournamentScore(cx, player: PlayerId) -> i32
    where partial = "it is the sum of what the player has harvested and of its army's price" {
        let figures = cx.world.statistics(player);
        let sum = figures.gold_mined.saturating_add(figures.lumber_cut).saturating_add(figures.army_value);
        sum.try_into().unwrap_or(i32::MAX)
    }
}
