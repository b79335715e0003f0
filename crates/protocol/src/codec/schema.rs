//! Every part of a view, and how it travels. A new field is one more line here; `Plain` and `Replaced` suit any type.

use super::DecodeError;
use super::bytes::{Reader, Writer, require};
use super::loose::{Change, Flipped, FogShift, Replaced, Toggled};
use super::packet::Packer;
use super::received::{Introduced, Received};
use super::reckoning::Changed;
use super::screen::ScreenParts;
use super::sent::{Place, Round, Sent};
use super::steady::{Course, Facing, Level, Moment, Owner, Spot, Words};
use super::updates::{Follower, Updates};
use super::wire::{Optional, Plain, Wire, bits_of, fields, split_off};
use crate::{Cue, EffectView, HotFields, ItemView, MissileView, Motion, OwnerView, UnitId, UnitView, View};
use gravefire_base::Millis;

// The hot fields come first, and share one byte of the mask. The three functions below rely on their order.
fields!(UnitFields for UnitView {
    motion: Course,
    facing: Facing,
    animation: Words,
    health: Plain,
    life: Level,
    mana: Level,
    private: Optional<OwnerFields>,
    stage: Plain,
    flags: Plain,
    effect: Plain,
    effect_flags: Plain,
    casting: Plain,
    buffs: Plain,
    holder: Plain,
    second_model: Plain,
    owner: Owner,
    kind: Plain,
    gold: Plain,
    stats: Plain,
    hero: Plain,
    inventory: Plain,
    shop: Plain,
});

#[inline]
pub(super) fn follow_course(sent: &mut UnitView, motion: &Motion, facing: f32, moment: &mut Moment) -> u64 {
    Course::follow(&mut sent.motion, motion, moment) | Facing::follow(&mut sent.facing, &facing, moment) << 1
}

#[inline]
pub(super) fn follow_hot_fields(sent: &mut UnitView, hot: &HotFields, moment: &mut Moment) -> u64 {
    follow_course(sent, &hot.motion, hot.facing, moment)
        | Words::follow(&mut sent.animation, &hot.animation, moment) << 2
        | Plain::follow(&mut sent.health, &hot.health, moment) << 3
        | Level::follow(&mut sent.life, &hot.life, moment) << 4
        | Level::follow(&mut sent.mana, &hot.mana, moment) << 5
}

pub(super) fn unit_mask(mask: u64) -> Changed {
    Changed::from_bits_retain(mask as u8 & 63) | if mask >> 6 == 0 { Changed::empty() } else { Changed::OTHERS }
}

fields!(OwnerFields for OwnerView {
    order: Plain,
    work: Plain,
    buttons: Plain,
    corpse_choices: Plain,
    waypoints: Plain,
});

fields!(MissileFields for MissileView {
    motion: Course,
    aim: Spot,
    target: Plain,
    launched_from: Spot,
    shooter: Plain,
    weapon: Plain,
    spell: Plain,
    owner: Owner,
});

/// Its motion and its aim are the first two fields.
pub(super) fn missile_mask(mask: u64) -> Changed {
    if mask >> 2 == 0 { Changed::MOTION } else { Changed::OTHERS }
}

/// `tables` are maps of numbered things, sent in packets that may be lost. `loose` parts are sent in order.
macro_rules! view {
    (tables { $($table:ident<$key:ty, $value:ty>: $wire:ty,)* } loose { $($part:ident: $change:ty,)* }) => {
        #[expect(non_camel_case_types, reason = "it only numbers the fields of these names")]
        enum Table {
            $($table,)*
        }

        #[derive(Debug, Clone, Default)]
        pub(super) struct SentView {
            $($table: Sent<$key, $value>,)*
            follower: Follower,
            /// Only its loose parts are used.
            pub loose: View,
        }

        impl SentView {
            pub fn follow_tables(&mut self, view: &View, round: Round) {
                $(self.$table.follow_all::<$wire>(&view.$table, round);)*
            }

            pub fn pack_tables(&mut self, time: Millis, packer: &mut Packer) {
                $(self.$table.pack::<$wire>(Table::$table as u8, time, packer);)*
            }

            pub fn confirm(&mut self, table: u8, place: Place, sequence: u64) {
                $(if table == Table::$table as u8 {
                    self.$table.confirm(place, sequence);
                })*
            }

            pub fn resend(&mut self, table: u8, place: Place, sequence: u64) {
                $(if table == Table::$table as u8 {
                    self.$table.resend(place, sequence);
                })*
            }

            pub fn unconfirmed_removals(&self) -> usize {
                0 $(+ self.$table.unconfirmed_removals())*
            }

            /// Whether there was anything to tell.
            pub fn write_loose_parts(&mut self, view: &View, out: &mut Writer) -> bool {
                let View { time: _, cues, $($table: _,)* $($part,)* } = view;
                let changed = [$(self.loose.$part != *$part,)*];
                let mut mask = changed.iter().rev().fold(0, |mask, &changed| mask << 1 | u64::from(changed));
                out.plain(&(mask, cues));
                $(if split_off(&mut mask, 1) != 0 {
                    <$change>::write(&self.loose.$part, $part, out);
                    self.loose.$part.clone_from($part);
                })*
                changed.contains(&true) || !cues.is_empty()
            }
        }

        /// With no view to change, it only checks the bytes.
        pub(super) fn read_loose_parts(mut view: Option<&mut View>, input: &mut Reader) -> Result<(), DecodeError> {
            let (mut mask, cues): (u64, Vec<Cue>) = Plain::read(input)?;
            if let Some(view) = &mut view {
                view.cues.extend(cues);
            }
            $(if split_off(&mut mask, 1) != 0 {
                <$change>::read(view.as_mut().map(|view| &mut view.$part), input)?;
            })*
            require(mask == 0, "field")
        }

        #[derive(Debug, Clone, Default)]
        pub(super) struct ReceivedView {
            $($table: Received<$key>,)*
        }

        impl ReceivedView {
            pub fn check(&self, table: u8, input: &mut Reader, known: &mut Introduced) -> Result<(), DecodeError> {
                $(if table == Table::$table as u8 {
                    return self.$table.check::<$value, $wire>(table, input, known);
                })*
                Err(DecodeError::Impossible("table"))
            }

            pub fn apply(
                &mut self,
                table: u8,
                view: &mut View,
                sequence: u64,
                input: &mut Reader,
            ) -> Result<(), DecodeError> {
                $(if table == Table::$table as u8 {
                    return self.$table.apply::<$value, $wire>(&mut view.$table, sequence, input);
                })*
                Err(DecodeError::Impossible("table"))
            }

            pub fn forget_the_long_gone(&mut self, sequence: u64) {
                $(self.$table.forget_the_long_gone(sequence);)*
            }
        }
    };
}

impl SentView {
    pub fn follow_units(&mut self, updates: Updates<'_>, round: Round) {
        self.follower.follow(&mut self.units, updates, round);
    }
}

// Units come last, since only they can fill a tick's packets.
view! {
    tables {
        items<u32, ItemView>: Plain,
        effects<u32, EffectView>: Plain,
        missiles<u32, MissileView>: MissileFields,
        units<UnitId, UnitView>: UnitFields,
    }
    loose {
        fog: FogShift,
        players: Replaced,
        blight: Flipped,
        destroyed_props: Toggled,
        sides: Replaced,
        outcome: Replaced,
        history: Replaced,
        alliances: Replaced,
        clock: Replaced,
        map_changes: Replaced,
        screen: ScreenParts,
        camps: Replaced,
    }
}
