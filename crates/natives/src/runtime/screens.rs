//! Whose screen comes from which lane. A person whose lane was stopped is shown what the other lanes share.

use super::Runtime;
use gravefire_base::PlayerId;
use gravefire_protocol::Screen;
use gravefire_sim::Sim;
use serde::Serialize;
use std::collections::BTreeSet;

/// That of each person, in the order of their seats. A match without a script has none.
pub fn screens(sim: &Sim) -> impl Iterator<Item = (PlayerId, Screen)> {
    let runtime = sim.script::<Runtime>();
    PlayerId::all().filter_map(move |player| Some((player, runtime?.screen_of(sim, player)?)))
}

impl Runtime {
    pub(super) fn screen_of(&self, world: &Sim, player: PlayerId) -> Option<Screen> {
        Some(Screen { errors: self.errors.shown_to(player), ..self.shown_by_lanes(world, player)? })
    }

    fn shown_by_lanes(&self, world: &Sim, player: PlayerId) -> Option<Screen> {
        if let Some(lane) = self.lanes.iter().find(|lane| lane.people().any(|person| person == player)) {
            return Some(lane.state.screen(world, player));
        }
        let last = self.stopped.get(&player)?;
        let copies = self
            .lanes
            .iter()
            .map(|lane| showable(lane.state.screen(world, lane.first_person()), lane.state.screen(world, player)));
        // Nothing tells what a lone lane shows to all from what it keeps for its own person, so nothing new is shown.
        copies.chain((self.lanes.len() == 1).then(|| last.clone())).reduce(in_common)
    }
}

/// Names the parts that are shown to a stopped person. What could be clicked, and the camera, are not among them.
macro_rules! shared_parts {
    (lists: $($list:ident)*; wholes: $($whole:ident)*; under_fog: $($seen:ident)*;) => {
        /// What a lane shows its own person, but with the world as the stopped person sees it.
        fn showable(own: Screen, seen: Screen) -> Screen {
            Screen { $($list: own.$list,)* $($whole: own.$whole,)* $($seen: seen.$seen,)* ..Screen::default() }
        }

        fn in_common(one: Screen, other: Screen) -> Screen {
            Screen {
                $($list: in_both(one.$list, &other.$list),)*
                $($seen: in_both(one.$seen, &other.$seen),)*
                $($whole: if one.$whole == other.$whole { one.$whole } else { Default::default() },)*
                ..Screen::default()
            }
        }
    };
}

shared_parts! {
    lists: messages chat quests defeat_conditions timer_dialogs frames doodad_animations object_texts;
    wholes: leaderboard multiboard scenery cinematic;
    under_fog: text_tags effects lightning images splats weather deformations looks;
}

fn in_both<T: PartialEq + Serialize>(mut one: Vec<T>, other: &[T]) -> Vec<T> {
    if one != other {
        let bytes = |item: &T| postcard::to_stdvec(item).expect("plain data always serialises into a vector");
        let others: BTreeSet<Vec<u8>> = other.iter().map(bytes).collect();
        one.retain(|item| others.contains(&bytes(item)));
    }
    one
}
