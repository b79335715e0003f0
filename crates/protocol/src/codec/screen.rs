//! A script's screen, told as the parts that have changed. In a list, that is the entries that are new or different.

use super::DecodeError;
use super::bytes::{Reader, Writer, require};
use super::loose::{Change, Replaced};
use crate::Screen;
use serde::{Serialize, de::DeserializeOwned};
use std::sync::Arc;

/// How many entries in a row may have left a list before those after them are sent again.
const LOOKAHEAD: usize = 64;
/// More than a script can put in any list.
const MOST_ENTRIES: usize = 1 << 20;

/// Steps that make the new list: each passes over some old entries, keeps some, and then adds some.
struct Spliced;

impl<T: Clone + PartialEq + Serialize + DeserializeOwned> Change<Vec<T>> for Spliced {
    fn write(old: &Vec<T>, new: &Vec<T>, out: &mut Writer) {
        let (mut steps, mut rest): (Vec<(usize, usize, Vec<&T>)>, _) = (Vec::new(), &old[..]);
        for entry in new {
            let passed = rest.iter().take(LOOKAHEAD).position(|kept| kept == entry);
            match (passed, steps.last_mut()) {
                (Some(0), Some((_, kept, added))) if added.is_empty() => *kept += 1,
                (Some(passed), _) => steps.push((passed, 1, Vec::new())),
                (None, Some((.., added))) => added.push(entry),
                (None, None) => steps.push((0, 0, vec![entry])),
            }
            rest = &rest[passed.map_or(0, |passed| passed + 1)..];
        }
        out.plain(&steps);
    }

    fn read(list: Option<&mut Vec<T>>, input: &mut Reader) -> Result<(), DecodeError> {
        let steps: Vec<(usize, usize, Vec<T>)> = input.plain()?;
        let Some(list) = list else { return Ok(()) };
        let mut old = std::mem::take(list).into_iter();
        for (passed, kept, added) in steps {
            list.extend(old.by_ref().take(passed.saturating_add(kept)).skip(passed).chain(added));
        }
        list.truncate(MOST_ENTRIES);
        Ok(())
    }
}

pub(super) struct ScreenParts;

macro_rules! parts {
    ($($change:ident: $($part:ident)*;)*) => {
        impl Change<Arc<Screen>> for ScreenParts {
            fn write(old: &Arc<Screen>, new: &Arc<Screen>, out: &mut Writer) {
                let Screen { $($($part,)*)* } = &**new;
                let changed = [$($(old.$part != *$part,)*)*];
                out.plain(&changed.iter().rev().fold(0, |mask, &changed| mask << 1 | u64::from(changed)));
                let mut changed = changed.into_iter();
                $($(if changed.next() == Some(true) {
                    $change::write(&old.$part, $part, out);
                })*)*
            }

            fn read(screen: Option<&mut Arc<Screen>>, input: &mut Reader) -> Result<(), DecodeError> {
                let mut screen = screen.map(Arc::make_mut);
                let mut mask: u64 = input.plain()?;
                $($(
                    if mask & 1 == 1 {
                        $change::read(screen.as_mut().map(|screen| &mut screen.$part), input)?;
                    }
                    mask >>= 1;
                )*)*
                require(mask == 0, "part of a screen")
            }
        }
    };
}

parts! {
    Spliced: messages chat dialogs quests defeat_conditions timer_dialogs frames errors text_tags effects lightning
        images splats trackables weather deformations looks doodad_animations object_texts button_highlights;
    Replaced: leaderboard multiboard scenery minimap camera cinematic audio controls session hearing;
}
