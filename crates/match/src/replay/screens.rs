//! What a script shows to each person, and how that differs from the tick before.
//!
//! Of the long lists only the changed items are stored. Any other field of a screen is stored whole when it
//! changes. People whose screens change alike share one record of it.

use crate::format::{FormatError, changed_fields, with_fields};
use ciborium::Value;
use gravefire_base::PlayerId;
use gravefire_protocol::Viewer;
use gravefire_protocol::screen::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use std::collections::BTreeMap;
use std::mem::take;
use std::sync::Arc;

/// How far ahead in the old list an item of the new one is looked for.
const LOOK_AHEAD: usize = 256;

/// In a keyframe, each is stored as a change to the one before.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Screens(BTreeMap<PlayerId, Arc<Screen>>);

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct ScreensChange(Vec<(Vec<Viewer>, ScreenChange)>);

impl Screens {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, player: PlayerId) -> Arc<Screen> {
        self.0.get(&player).cloned().unwrap_or_default()
    }

    pub fn follow(
        &mut self,
        people: impl Iterator<Item = (PlayerId, Arc<Screen>)>,
        change: &mut ScreensChange,
    ) -> Result<(), FormatError> {
        for (player, new) in people {
            let old = self.0.entry(player).or_default();
            change.note(Viewer::Player(player), old, &new)?;
            *old = new;
        }
        Ok(())
    }

    pub fn apply(&mut self, change: &ScreensChange, watchers: &mut Arc<Screen>) -> Result<(), FormatError> {
        if change.0.iter().map(|(viewers, _)| viewers.len()).sum::<usize>() > PlayerId::COUNT + 1 {
            return Err(FormatError::damaged("more screens change than there are"));
        }
        for (viewers, change) in &change.0 {
            for viewer in viewers {
                let screen = viewer.player().map_or(&mut *watchers, |player| self.0.entry(player).or_default());
                change.apply(Arc::make_mut(screen))?;
            }
        }
        Ok(())
    }
}

impl Serialize for Screens {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let empty = Arc::default();
        let pairs = [&empty].into_iter().chain(self.0.values()).zip(&self.0);
        let changes = pairs.map(|(before, (player, own))| Ok((player, ScreenChange::between(before, own)?)));
        changes.collect::<Result<Vec<_>, FormatError>>().map_err(ser::Error::custom)?.serialize(out)
    }
}

impl<'de> Deserialize<'de> for Screens {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let (changes, mut screen) = (Vec::<(PlayerId, ScreenChange)>::deserialize(input)?, Arc::default());
        if changes.len() > PlayerId::COUNT {
            return Err(de::Error::custom("there are more screens than players"));
        }
        let next = |(player, change): (PlayerId, ScreenChange)| {
            change.apply(Arc::make_mut(&mut screen)).map(|()| (player, Arc::clone(&screen)))
        };
        changes.into_iter().map(next).collect::<Result<_, _>>().map(Self).map_err(de::Error::custom)
    }
}

impl ScreensChange {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn weight(&self) -> usize {
        self.0.iter().map(|(_, change)| change.weight()).sum()
    }

    pub fn note(&mut self, viewer: Viewer, old: &Screen, new: &Screen) -> Result<(), FormatError> {
        if !std::ptr::eq(old, new) && old != new {
            let change = ScreenChange::between(old, new)?;
            match self.0.iter_mut().find(|(_, other)| *other == change) {
                Some((viewers, _)) => viewers.push(viewer),
                None => self.0.push((vec![viewer], change)),
            }
        }
        Ok(())
    }
}

macro_rules! screen_change {
    ($($list:ident: $item:ty),*; $($other:ident)*) => {
        #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        struct ScreenChange {
            $(#[serde(skip_serializing_if = "Vec::is_empty")] $list: Vec<Edit<$item>>,)*
            /// The other fields that changed, by name.
            #[serde(skip_serializing_if = "Option::is_none")]
            others: Option<Value>,
        }

        impl ScreenChange {
            fn between(old: &Screen, new: &Screen) -> Result<Self, FormatError> {
                // Parts that are equal are left blank, so that they are neither copied nor encoded.
                let (Screen { $($list: _,)* $($other,)* }, mut old_rest, mut new_rest) = (new, Screen::default(), Screen::default());
                $(if old.$other != *$other {
                    old_rest.$other.clone_from(&old.$other);
                    new_rest.$other.clone_from($other);
                })*
                let others = (old_rest != new_rest).then(|| changed_fields(&old_rest, &new_rest)).transpose()?;
                Ok(Self { $($list: edits(&old.$list, &new.$list),)* others })
            }

            fn apply(&self, screen: &mut Screen) -> Result<(), FormatError> {
                $(let $list = edited(take(&mut screen.$list), &self.$list)?;)*
                let rest = self.others.as_ref().map(|others| with_fields(screen, others)).transpose()?;
                *screen = Screen { $($list,)* ..rest.unwrap_or_else(|| take(screen)) };
                Ok(())
            }

            fn weight(&self) -> usize {
                const OTHERS: usize = 10;
                OTHERS * usize::from(self.others.is_some()) $(+ self.$list.iter().map(|edit| edit.2.len()).sum::<usize>())*
            }
        }
    };
}

screen_change!(
    messages: Message, frames: UiFrame, text_tags: TextTag, effects: SpecialEffect, lightning: Lightning, images: Image,
    splats: Splat, trackables: Trackable, looks: Look, object_texts: ObjectText;
    chat dialogs quests defeat_conditions leaderboard multiboard timer_dialogs weather deformations doodad_animations
    scenery minimap camera cinematic audio controls button_highlights session errors hearing
);

/// How many items to keep, how many to drop after them, and what to put in their place. What follows the last is kept.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Edit<T>(usize, usize, Vec<T>);

fn edits<T: PartialEq + Clone>(mut old: &[T], mut new: &[T]) -> Vec<Edit<T>> {
    let mut edits = Vec::new();
    loop {
        let kept = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        (old, new) = (&old[kept..], &new[kept..]);
        if old.is_empty() && new.is_empty() {
            return edits;
        }
        let found = |(added, item)| Some((old.iter().take(LOOK_AHEAD).position(|own| own == item)?, added));
        let (dropped, added) = new.iter().enumerate().find_map(found).unwrap_or((old.len(), new.len()));
        edits.push(Edit(kept, dropped, new[..added].to_vec()));
        (old, new) = (&old[dropped..], &new[added..]);
    }
}

fn edited<T: Clone>(old: Vec<T>, edits: &[Edit<T>]) -> Result<Vec<T>, FormatError> {
    if edits.is_empty() {
        return Ok(old);
    }
    let (mut old, mut new) = (old.into_iter(), Vec::new());
    for &Edit(kept, dropped, ref added) in edits {
        if kept.saturating_add(dropped) > old.len() {
            return Err(FormatError::damaged("a screen changes what it does not show"));
        }
        new.extend(old.by_ref().take(kept));
        old.by_ref().take(dropped).for_each(drop);
        new.extend_from_slice(added);
    }
    new.extend(old);
    Ok(new)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_hold_only_what_changed_and_give_the_new_list() {
        let old: Vec<u32> = (0..1000).collect();
        let new = [&old[3..500], &[7777], &old[501..], &[8888]].concat();
        assert_eq!(edits(&old, &new), [Edit(0, 3, vec![]), Edit(497, 1, vec![7777]), Edit(499, 0, vec![8888])]);
        for new in [new, Vec::new(), old.iter().rev().copied().collect(), vec![5, 5, 999, 5]] {
            assert_eq!(edited(old.clone(), &edits(&old, &new)).unwrap(), new);
        }
        assert!(edited(old, &[Edit(usize::MAX, 1, Vec::new())]).is_err());
    }
}
