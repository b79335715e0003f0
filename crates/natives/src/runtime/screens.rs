//! Whose screen comes from which lane. A person whose lane was stopped is shown what the other lanes share.
//!
//! A screen is asked for several times in a tick, and mostly has not changed. Then the very same `Arc` is given again.

use super::Runtime;
use super::errors::Errors;
use super::lane::Lane;
use crate::families::display::bit;
use crate::families::eyes::{Answers, Eyes};
use gravefire_base::{Digest, PlayerId};
use gravefire_protocol::Screen;
use gravefire_sim::Sim;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

/// That of each person, in the order of their seats. A match without a script has none.
pub fn screens(sim: &Sim) -> impl Iterator<Item = (PlayerId, Arc<Screen>)> {
    let runtime = sim.script::<Runtime>();
    PlayerId::all().filter_map(move |player| Some((player, runtime?.screen_of(sim, player)?)))
}

/// What was last made for each player. It is locked only to take or to put, so screens can be made side by side.
#[derive(Debug)]
pub struct LastScreens<T>(Mutex<BTreeMap<PlayerId, Arc<T>>>);

impl<T> Default for LastScreens<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

/// A copy goes its own way, so its revisions could not be compared with these.
impl<T> Clone for LastScreens<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<T> LastScreens<T> {
    fn get(&self, player: PlayerId) -> Option<Arc<T>> {
        self.0.lock().ok()?.get(&player).cloned()
    }

    fn set(&self, player: PlayerId, made: T) {
        if let Ok(mut all) = self.0.lock() {
            all.insert(player, Arc::new(made));
        }
    }
}

/// A lane's screen, and all that it was made from.
#[derive(Debug)]
pub struct MadeScreen {
    screen: Arc<Screen>,
    revisions: [u64; 2],
    answers: Answers,
}

/// The same for a stopped person's.
#[derive(Debug)]
pub struct SharedScreen {
    screen: Arc<Screen>,
    /// Each lane's as its own person sees it, and as the stopped person would.
    sources: Vec<[Arc<Screen>; 2]>,
}

/// Scripts often set what is set already.
fn reused(last: Option<&Arc<Screen>>, new: Screen) -> Arc<Screen> {
    last.filter(|last| ***last == new).cloned().unwrap_or_else(|| Arc::new(new))
}

impl Lane {
    fn screen(&self, world: &Sim, player: PlayerId, errors: &Errors) -> Arc<Screen> {
        let (eyes, last) = (Eyes::new(world, &self.state.handles, player), self.screens.get(player));
        let revisions = [self.state.screen_revision(), Digest::of(errors)];
        if let Some(last) = last.as_ref().filter(|last| last.revisions == revisions && eyes.would_give(&last.answers)) {
            return last.screen.clone();
        }
        let new = Screen { errors: errors.shown_to(player), ..self.state.screen(&eyes) };
        let screen = reused(last.as_ref().map(|last| &last.screen), new);
        self.screens.set(player, MadeScreen { screen: screen.clone(), revisions, answers: eyes.into_answers() });
        screen
    }
}

impl Runtime {
    pub(super) fn screen_of(&self, world: &Sim, player: PlayerId) -> Option<Arc<Screen>> {
        match self.lanes.iter().find(|lane| lane.state.people & bit(player) != 0) {
            Some(lane) => Some(lane.screen(world, player, &self.errors)),
            None => self.screen_of_stopped(world, player),
        }
    }

    fn screen_of_stopped(&self, world: &Sim, player: PlayerId) -> Option<Arc<Screen>> {
        let (final_screen, last) = (self.stopped.get(&player)?, self.screens_of_stopped.get(player));
        let of_lane = |lane: &Lane| [lane.first_person(), player].map(|it| lane.screen(world, it, &self.errors));
        let sources: Vec<_> = self.lanes.iter().map(of_lane).collect();
        // The second of each has this player's errors, so a new one shows here too.
        let is_current = |last: &&Arc<SharedScreen>| {
            last.sources.as_flattened().iter().map(Arc::as_ptr).eq(sources.as_flattened().iter().map(Arc::as_ptr))
        };
        if let Some(last) = last.as_ref().filter(is_current) {
            return Some(last.screen.clone());
        }
        let copies = sources.iter().map(|[own, seen]| showable(own, seen));
        // Nothing tells what a lone lane shows to all from what it keeps for its own person, so nothing new is shown.
        let shared = copies.chain((sources.len() == 1).then(|| final_screen.clone())).reduce(in_common)?;
        let new = Screen { errors: self.errors.shown_to(player), ..shared };
        let screen = reused(last.as_ref().map(|last| &last.screen), new);
        self.screens_of_stopped.set(player, SharedScreen { screen: screen.clone(), sources });
        Some(screen)
    }
}

/// Names the parts that are shown to a stopped person. What could be clicked, and the camera, are not among them.
macro_rules! shared_parts {
    (lists: $($list:ident)*; wholes: $($whole:ident)*; under_fog: $($seen:ident)*;) => {
        /// What a lane shows its own person, but with the world as the stopped person sees it.
        fn showable(own: &Screen, seen: &Screen) -> Screen {
            Screen {
                $($list: own.$list.clone(),)*
                $($whole: own.$whole.clone(),)*
                $($seen: seen.$seen.clone(),)*
                ..Screen::default()
            }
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
