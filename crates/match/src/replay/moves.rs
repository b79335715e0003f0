//! The changes that come on nearly every tick, as plain bytes: units' hot fields, and missiles' courses.
//!
//! With the names of their fields they would be ten times the size, and most of the cost of recording. The layout is
//! part of the format, so it never changes.
//!
//! A record is the gap from the last record's number, and for a unit a byte of [`Changed`] and then the fields that it
//! names. For a missile it is its motion and its aim. Counts take seven bits a byte, low bits first. A moment is its
//! age. A number is a count: its zigzag form plus one if it is whole and small, or else zero and then its four bytes.

use crate::format::FormatError;
use gravefire_base::{Millis, Vec2};
use gravefire_protocol::{Animation, Changed, Gauge, MissileView, Motion, Playback, Span, UnitView};
use serde::{Deserialize, Serialize};

const SMALL: f32 = 1e6;
/// An animation's words are a place in this list plus one, or else zero and then their length and their text.
const WORDS: [&str; 8] =
    ["stand", "walk", "attack", "death", "decay flesh", "decay bone", "walk gold", "attack lumber"];

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Moves(#[serde(with = "serde_bytes")] Vec<u8>);

/// The hot fields of a unit that have changed.
pub struct UnitMove {
    pub motion: Option<Motion>,
    facing: Option<f32>,
    animation: Option<Animation>,
    pub health: Option<u8>,
    life: Option<Gauge>,
    mana: Option<Gauge>,
}

impl UnitMove {
    pub fn apply(self, unit: &mut UnitView) {
        (unit.motion, unit.facing) = (self.motion.unwrap_or(unit.motion), self.facing.unwrap_or(unit.facing));
        (unit.life, unit.mana) = (self.life.unwrap_or(unit.life), self.mana.unwrap_or(unit.mana));
        unit.health = self.health.unwrap_or(unit.health);
        if let Some(animation) = self.animation {
            unit.animation = animation;
        }
    }
}

/// Records must be added by rising number.
pub struct MovesWriter {
    bytes: Vec<u8>,
    time: Millis,
    last_number: u32,
    pub count: usize,
    has_nan: bool,
}

impl MovesWriter {
    pub fn new(time: Millis) -> Self {
        Self { bytes: Vec::new(), time, last_number: 0, count: 0, has_nan: false }
    }

    pub fn add_unit(&mut self, serial: u32, unit: &UnitView, changed: Changed) {
        let changed = changed - Changed::OTHERS;
        if changed.is_empty() {
            return;
        }
        self.begin(serial);
        self.bytes.push(changed.bits());
        if changed.contains(Changed::MOTION) {
            self.motion(unit.motion);
        }
        if changed.contains(Changed::FACING) {
            self.number(unit.facing);
        }
        if changed.contains(Changed::ANIMATION) {
            self.animation(&unit.animation);
        }
        if changed.contains(Changed::HEALTH) {
            self.bytes.push(unit.health);
        }
        for (field, Gauge { start, rate, since, max }) in [(Changed::LIFE, unit.life), (Changed::MANA, unit.mana)] {
            if changed.contains(field) {
                self.moment(since);
                [start, rate, max].into_iter().for_each(|number| self.number(number));
            }
        }
    }

    pub fn add_missile(&mut self, id: u32, missile: &MissileView) {
        self.begin(id);
        self.motion(missile.motion);
        self.point(missile.aim);
    }

    pub fn finish(self) -> Result<Moves, FormatError> {
        if self.has_nan {
            Err(FormatError::Refused("cannot store a view: a number is NaN".into()))
        } else {
            Ok(Moves(self.bytes))
        }
    }

    fn begin(&mut self, number: u32) {
        let gap = number.wrapping_sub(std::mem::replace(&mut self.last_number, number));
        self.count += 1;
        self.varint(gap.into());
    }

    #[inline]
    fn varint(&mut self, mut count: u64) {
        while count >= 0x80 {
            self.bytes.push(count as u8 | 0x80);
            count >>= 7;
        }
        self.bytes.push(count as u8);
    }

    /// Zigzag, since a span ends in the future.
    fn moment(&mut self, moment: Millis) {
        let age = self.time.0.wrapping_sub(moment.0) as i64;
        self.varint((age << 1 ^ age >> 63) as u64);
    }

    #[inline]
    fn number(&mut self, number: f32) {
        let whole = number as i32;
        if whole as f32 == number && number.abs() < SMALL {
            self.varint((whole << 1 ^ whole >> 31) as u64 + 1);
        } else {
            self.has_nan |= number.is_nan();
            self.bytes.push(0);
            self.bytes.extend_from_slice(&number.to_le_bytes());
        }
    }

    fn point(&mut self, point: Vec2) {
        self.number(point.x);
        self.number(point.y);
    }

    fn motion(&mut self, motion: Motion) {
        self.moment(motion.since);
        self.point(motion.start);
        self.point(motion.velocity);
    }

    fn animation(&mut self, Animation { words, playback }: &Animation) {
        match WORDS.iter().position(|common| common == words) {
            Some(place) => self.varint(place as u64 + 1),
            None => {
                self.varint(0);
                self.varint(words.len() as u64);
                self.bytes.extend_from_slice(words.as_bytes());
            }
        }
        match *playback {
            Playback::Loop => self.varint(0),
            Playback::Once { start } => {
                self.varint(1);
                self.moment(start);
            }
            Playback::Stretched(Span::Running { ends, length }) => {
                self.varint(2);
                self.moment(ends);
                self.varint(length.0);
            }
            Playback::Stretched(Span::Paused { remaining, length }) => {
                [3, remaining.0, length.0].into_iter().for_each(|count| self.varint(count));
            }
        }
    }
}

/// Each method gives `None` for bytes that are cut off or mean nothing.
struct Reader<'a> {
    bytes: &'a [u8],
    time: Millis,
}

impl Reader<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.bytes.split_off_first().copied()
    }

    fn varint(&mut self) -> Option<u64> {
        let mut count = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            count |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(count);
            }
        }
        None
    }

    fn moment(&mut self) -> Option<Millis> {
        let zigzag = self.varint()?;
        Some(Millis(self.time.0.wrapping_sub(zigzag >> 1 ^ (zigzag & 1).wrapping_neg())))
    }

    fn number(&mut self) -> Option<f32> {
        match u32::try_from(self.varint()?).ok()?.checked_sub(1) {
            Some(zigzag) => Some((zigzag >> 1 ^ (zigzag & 1).wrapping_neg()) as i32 as f32),
            None => Some(f32::from_le_bytes(self.bytes.split_off(..4)?.try_into().ok()?)).filter(|it| !it.is_nan()),
        }
    }

    fn point(&mut self) -> Option<Vec2> {
        Some(Vec2::new(self.number()?, self.number()?))
    }

    fn motion(&mut self) -> Option<Motion> {
        Some(Motion { since: self.moment()?, start: self.point()?, velocity: self.point()? })
    }

    fn gauge(&mut self) -> Option<Gauge> {
        Some(Gauge { since: self.moment()?, start: self.number()?, rate: self.number()?, max: self.number()? })
    }

    fn animation(&mut self) -> Option<Animation> {
        let words = match usize::try_from(self.varint()?).ok()?.checked_sub(1) {
            Some(place) => (*WORDS.get(place)?).into(),
            None => {
                let length = usize::try_from(self.varint()?).ok()?;
                str::from_utf8(self.bytes.split_off(..length)?).ok()?.to_owned().into()
            }
        };
        let playback = match self.varint()? {
            0 => Playback::Loop,
            1 => Playback::Once { start: self.moment()? },
            2 => Playback::Stretched(Span::Running { ends: self.moment()?, length: Millis(self.varint()?) }),
            3 => {
                Playback::Stretched(Span::Paused { remaining: Millis(self.varint()?), length: Millis(self.varint()?) })
            }
            _ => return None,
        };
        Some(Animation { words, playback })
    }

    fn field<T>(&mut self, is_there: bool, read: fn(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if is_there { read(self).map(Some) } else { Some(None) }
    }

    fn unit(&mut self) -> Option<UnitMove> {
        let changed =
            Changed::from_bits(self.byte()?).filter(|it| !it.intersects(Changed::OTHERS | Changed::PRESENCE))?;
        Some(UnitMove {
            motion: self.field(changed.contains(Changed::MOTION), Self::motion)?,
            facing: self.field(changed.contains(Changed::FACING), Self::number)?,
            animation: self.field(changed.contains(Changed::ANIMATION), Self::animation)?,
            health: self.field(changed.contains(Changed::HEALTH), Self::byte)?,
            life: self.field(changed.contains(Changed::LIFE), Self::gauge)?,
            mana: self.field(changed.contains(Changed::MANA), Self::gauge)?,
        })
    }
}

impl Moves {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn read<T>(
        &self,
        time: Millis,
        record: impl Fn(&mut Reader) -> Option<T>,
        mut apply: impl FnMut(u32, T) -> Option<()>,
    ) -> Result<(), FormatError> {
        let (mut input, mut number) = (Reader { bytes: &self.0, time }, 0u32);
        while !input.bytes.is_empty() {
            let read = input.varint().and_then(|gap| Some((u32::try_from(gap).ok()?, record(&mut input)?)));
            let (gap, value) =
                read.ok_or_else(|| FormatError::damaged("a list of moves is cut off or means nothing"))?;
            number = number.wrapping_add(gap);
            apply(number, value).ok_or_else(|| FormatError::damaged("a view moves an unknown unit or missile"))?;
        }
        Ok(())
    }

    /// `apply` gets each unit's serial, and gives `None` if there is no such unit.
    pub fn read_units(&self, time: Millis, apply: impl FnMut(u32, UnitMove) -> Option<()>) -> Result<(), FormatError> {
        self.read(time, |input| input.unit(), apply)
    }

    /// The same with each missile's motion and aim.
    pub fn read_missiles(
        &self,
        time: Millis,
        apply: impl FnMut(u32, (Motion, Vec2)) -> Option<()>,
    ) -> Result<(), FormatError> {
        self.read(time, |input| Some((input.motion()?, input.point()?)), apply)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gravefire_base::Random;

    #[test]
    fn fields_come_back_exactly_and_damaged_bytes_are_only_refused() {
        let (mut random, time) = (Random::new(1), Millis(90_000));
        for _ in 0..3000 {
            let mut number = || match random.below(4) {
                0 => random.between(-3e6, 3e6).round(),
                1 => random.between(-100.0, 100.0).round(),
                _ => random.between(-9000.0, 9000.0),
            };
            let [start, velocity] = [(); 2].map(|()| Vec2::new(number(), number()));
            let [since, ends, length] = [(); 3].map(|()| Millis(random.below(200_000).into()));
            let spans = [Span::Running { ends, length }, Span::Paused { remaining: Millis::NEVER, length }];
            let playbacks =
                [[Playback::Loop, Playback::Once { start: since }], spans.map(Playback::Stretched)].concat();
            let words = ["walk", "spell slam"][random.below(2) as usize].into();
            let animation = Animation { words, playback: playbacks[random.below(4) as usize] };
            let (motion, mut out) = (Motion { start, velocity, since }, MovesWriter::new(time));
            out.begin(random.below(u32::MAX));
            out.bytes.push((Changed::MOTION | Changed::ANIMATION).bits());
            out.motion(motion);
            out.animation(&animation);

            let (mut moves, mut read) = (out.finish().unwrap(), Vec::new());
            let keep = |_, unit: UnitMove| {
                read.push((unit.motion, unit.animation, unit.life));
                Some(())
            };
            moves.read_units(time, keep).unwrap();
            assert_eq!(read, [(Some(motion), Some(animation), None)]);
            let place = 1 + random.below(moves.0.len() as u32 - 1) as usize;
            assert!(Moves(moves.0[..place].to_vec()).read_units(time, |_, _| Some(())).is_err());
            moves.0[place] = random.below(256) as u8;
            _ = moves.read_units(time, |_, _| Some(()));
        }
    }
}
