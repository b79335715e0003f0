//! How one unit's view differs from the tick before, apart from its [moves](super::moves).
//!
//! The fields that change often are named here, for speed. Any other, however new, is found by comparing stored forms.

use crate::format::{FormatError, changed_fields, with_fields};
use ciborium::Value;
use gravefire_base::ObjectId;
use gravefire_protocol::{
    Animation, BuffView, Button, EffectFlags, Gauge, HeroView, Motion, OwnerView, Stage, StatsView, UnitFlags,
    UnitView, WorkView,
};
use serde::{Deserialize, Deserializer, Serialize};
use std::borrow::Cow;
use std::mem::replace;

/// A field that is stored has changed, even if it has changed to `None`.
fn stored<'de, D: Deserializer<'de>, T: Deserialize<'de>>(input: D) -> Result<Option<T>, D::Error> {
    T::deserialize(input).map(Some)
}

/// Makes `$name` hold those of some fields of `$type` that have changed.
macro_rules! changed_fields {
    ($name:ident of $type:ty { $($field:ident: $kind:ty,)* } $($more:tt)*) => {
        #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct $name {
            $(#[serde(skip_serializing_if = "Option::is_none", deserialize_with = "stored")] $field: Option<$kind>,)*
            $($more)*
        }

        impl $name {
            fn copy_fields(old: &mut $type, new: &$type) -> Self {
                let mut change = Self::default();
                $(if old.$field != new.$field {
                    old.$field.clone_from(&new.$field);
                    change.$field = Some(Clone::clone(&new.$field));
                })*
                change
            }

            fn apply_fields(&mut self, value: &mut $type) {
                $(if let Some(new) = self.$field.take() {
                    value.$field = new;
                })*
            }
        }
    };
}

changed_fields! {
    UnitChange of UnitView {
        stage: Stage,
        flags: UnitFlags,
        effect: u8,
        effect_flags: EffectFlags,
        casting: Option<ObjectId>,
        buffs: Vec<BuffView>,
        stats: StatsView,
        hero: Option<Box<HeroView>>,
        gold: Option<u32>,
        // Only a replay of release 1 has the hot fields here.
        motion: Motion,
        facing: f32,
        animation: Animation,
        health: u8,
        life: Gauge,
        mana: Gauge,
    }
    /// For a unit that had a private part and still has.
    #[serde(skip_serializing_if = "Option::is_none")]
    own: Option<OwnerChange>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    loses_private: bool,
    /// The unit's other fields that changed, by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    others: Option<Value>,
}

changed_fields! {
    OwnerChange of OwnerView {
        order: Option<Cow<'static, str>>,
        work: Option<Box<WorkView>>,
    }
    /// By their places in a list that has kept its length.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    buttons: Vec<(usize, Button)>,
}

impl OwnerChange {
    fn make(old: &mut OwnerView, new: &OwnerView) -> Option<Self> {
        let mut change = Self::copy_fields(old, new);
        if old.buttons.len() == new.buttons.len() {
            for (place, (old, new)) in old.buttons.iter_mut().zip(&new.buttons).enumerate() {
                if old != new {
                    old.clone_from(new);
                    change.buttons.push((place, new.clone()));
                }
            }
        }
        (change != Self::default()).then_some(change)
    }

    fn apply(mut self, private: &mut OwnerView) -> Option<()> {
        self.apply_fields(private);
        self.buttons.into_iter().try_for_each(|(place, button)| private.buttons.get_mut(place).map(|old| *old = button))
    }
}

impl UnitChange {
    /// Makes `old` equal to `new`, and tells what that took beside the hot fields.
    pub fn make(old: &mut UnitView, new: &UnitView) -> Result<Self, FormatError> {
        old.set_hot_fields(new.hot_fields());
        let mut change = Self::copy_fields(old, new);
        change.own = old.private.as_mut().zip(new.private.as_ref()).and_then(|(old, new)| OwnerChange::make(old, new));
        change.loses_private = old.private.take_if(|_| new.private.is_none()).is_some();
        if old != new {
            change.others = Some(changed_fields(&replace(old, new.clone()), new)?);
        }
        Ok(change)
    }

    /// Whether applying it costs as much as reading a whole unit.
    pub fn is_heavy(&self) -> bool {
        self.others.is_some()
    }

    pub fn apply(mut self, unit: &mut UnitView) -> Result<(), FormatError> {
        self.apply_fields(unit);
        if let Some(own) = self.own {
            let applied = unit.private.as_mut().and_then(|private| own.apply(private));
            applied.ok_or_else(|| FormatError::damaged("a view changes an order or a button that is not there"))?;
        }
        unit.private.take_if(|_| self.loses_private);
        if let Some(others) = &self.others {
            *unit = with_fields(unit, others)?;
        }
        Ok(())
    }
}
