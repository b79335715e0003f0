//! The parts of a view that arrive in order, and can therefore be told as changes to the last value.

use super::DecodeError;
use super::bytes::{Reader, Writer, require};
use super::wire::{Plain, Wire};
use crate::{Corners, Fog};
use std::collections::BTreeSet;

/// Four times the corners of the largest map.
const MOST_CORNERS: usize = 1 << 20;

pub(super) trait Change<T> {
    fn write(old: &T, new: &T, out: &mut Writer);

    /// With no value to change, it only checks the bytes.
    fn read(value: Option<&mut T>, input: &mut Reader) -> Result<(), DecodeError>;
}

pub(super) struct Replaced;

impl<T> Change<T> for Replaced
where
    Plain: Wire<T>,
{
    fn write(_: &T, new: &T, out: &mut Writer) {
        Plain::write(new, out);
    }

    fn read(value: Option<&mut T>, input: &mut Reader) -> Result<(), DecodeError> {
        Plain::read_part(value, 1, input)
    }
}

/// The members that have joined or left.
pub(super) struct Toggled;

impl Change<BTreeSet<u32>> for Toggled {
    fn write(old: &BTreeSet<u32>, new: &BTreeSet<u32>, out: &mut Writer) {
        out.plain(&(old ^ new));
    }

    fn read(set: Option<&mut BTreeSet<u32>>, input: &mut Reader) -> Result<(), DecodeError> {
        let toggled: BTreeSet<u32> = input.plain()?;
        require(toggled.last().is_none_or(|&last| (last as usize) < MOST_CORNERS), "destructable")?;
        set.into_iter().for_each(|set| *set = &*set ^ &toggled);
        Ok(())
    }
}

/// The corners that have joined or left, as runs: a gap, with a length only where it is more than one.
pub(super) struct Flipped;

fn flips(one: &Corners, other: &Corners) -> Corners {
    one.merge(other, |one, other| one ^ other)
}

impl Change<Corners> for Flipped {
    fn write(old: &Corners, new: &Corners, out: &mut Writer) {
        let corners: Vec<usize> = flips(old, new).iter().collect();
        let runs = || corners.chunk_by(|one, next| one + 1 == *next);
        out.plain(&runs().count());
        let mut end = 0;
        for run in runs() {
            out.plain(&((run[0] - end) << 1 | usize::from(run.len() > 1)));
            if run.len() > 1 {
                out.plain(&run.len());
            }
            end = run[0] + run.len();
        }
    }

    fn read(corners: Option<&mut Corners>, input: &mut Reader) -> Result<(), DecodeError> {
        let (mut runs, mut end) = (Vec::new(), 0usize);
        for _ in 0..input.plain::<usize>()? {
            let head: usize = input.plain()?;
            let start = end.saturating_add(head >> 1);
            end = start.saturating_add(if head & 1 == 1 { input.plain()? } else { 1 });
            require(end <= MOST_CORNERS, "corner")?;
            runs.push(start..end);
        }
        if let Some(corners) = corners {
            *corners = flips(corners, &runs.into_iter().flatten().collect());
        }
        Ok(())
    }
}

/// Whatever is visible is taken to be explored, so that the second set of changes is nearly always empty.
pub(super) struct FogShift;

fn with_visible(explored: &Corners, visible: &Corners) -> Corners {
    explored.merge(visible, |explored, visible| explored | visible)
}

impl Change<Option<Fog>> for FogShift {
    fn write(old: &Option<Fog>, new: &Option<Fog>, out: &mut Writer) {
        out.plain(&new.is_some());
        if let Some(new) = new {
            let old = old.clone().unwrap_or_default();
            Flipped::write(&old.visible, &new.visible, out);
            Flipped::write(&with_visible(&old.explored, &new.visible), &new.explored, out);
        }
    }

    fn read(fog: Option<&mut Option<Fog>>, input: &mut Reader) -> Result<(), DecodeError> {
        if !input.plain::<bool>()? {
            fog.into_iter().for_each(|fog| *fog = None);
            return Ok(());
        }
        let Some(fog) = fog else { return Flipped::read(None, input).and_then(|()| Flipped::read(None, input)) };
        let fog = fog.get_or_insert_default();
        Flipped::read(Some(&mut fog.visible), input)?;
        fog.explored = with_visible(&fog.explored, &fog.visible);
        Flipped::read(Some(&mut fog.explored), input)
    }
}
