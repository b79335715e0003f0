//! What ties an ability's behaviour to the `code` column (S1), and what the reference says of it.

use super::{Loaded, Loader};
use gravefire_base::ObjectId;
use gravefire_data::rules::UnitType;

#[derive(Clone, Copy)]
pub struct Registration {
    /// Separated by spaces.
    codes: &'static str,
    pub name: &'static str,
    /// A passive ability has none.
    pub order: Option<OrderName>,
    /// For an ability that no table lists: the types that have it. Its row is its first code, with every column blank.
    pub given_to: Option<fn(&UnitType) -> bool>,
    /// Reads one level of one row.
    pub load: fn(&mut Loader<'_>) -> Loaded,
    pub summary: &'static str,
    /// What we have decided where the tables do not say.
    pub decision: Option<&'static str>,
    /// The letters of the `Data` columns that the editor labels and that have no effect, for a reason in `decision`.
    pub unused: &'static str,
    /// What it is known to leave out.
    pub shortfall: Option<&'static str>,
    pub(crate) reads_area: bool,
}

/// The game's own strings. A row's `Order`, `Unorder`, `Orderon` and `Orderoff` take their place, unless it
/// has `switches` or a `turn_off` of its own.
#[derive(Clone, Copy)]
pub struct OrderName {
    pub string: &'static str,
    /// Whether it autocasts, by the string with `on` or `off` after it.
    pub autocasts: bool,
    /// In place of those two.
    pub switches: Option<[&'static str; 2]>,
    /// In place of the string with `un` before it.
    pub turn_off: Option<&'static str>,
    /// More strings, which go to its request hook.
    pub extra: &'static [&'static str],
}

impl OrderName {
    /// The rows of such abilities list their strings under the wrong keys.
    pub fn is_fixed(&self) -> bool {
        self.switches.is_some() || self.turn_off.is_some()
    }
}

impl Registration {
    pub const fn passive(codes: &'static str, name: &'static str, load: fn(&mut Loader<'_>) -> Loaded) -> Self {
        Self {
            codes,
            name,
            order: None,
            given_to: None,
            load,
            summary: "",
            decision: None,
            unused: "",
            shortfall: None,
            reads_area: true,
        }
    }

    pub const fn spell(
        codes: &'static str,
        name: &'static str,
        string: &'static str,
        load: fn(&mut Loader<'_>) -> Loaded,
    ) -> Self {
        let order = Some(OrderName { string, autocasts: false, switches: None, turn_off: None, extra: &[] });
        Self { order, ..Self::passive(codes, name, load) }
    }

    #[must_use]
    pub const fn with_autocast(mut self) -> Self {
        if let Some(order) = &mut self.order {
            order.autocasts = true;
        }
        self
    }

    #[must_use]
    pub const fn with_switches(mut self, on: &'static str, off: &'static str) -> Self {
        if let Some(order) = &mut self.order {
            order.switches = Some([on, off]);
        }
        self
    }

    #[must_use]
    pub const fn turned_off_by(mut self, string: &'static str) -> Self {
        if let Some(order) = &mut self.order {
            order.turn_off = Some(string);
        }
        self
    }

    #[must_use]
    pub const fn also_answers(mut self, strings: &'static [&'static str]) -> Self {
        if let Some(order) = &mut self.order {
            order.extra = strings;
        }
        self
    }

    #[must_use]
    pub const fn given_to(self, types: fn(&UnitType) -> bool) -> Self {
        Self { given_to: Some(types), ..self }
    }

    #[must_use]
    pub const fn does(self, summary: &'static str) -> Self {
        Self { summary, ..self }
    }

    #[must_use]
    pub const fn ours(self, decision: &'static str) -> Self {
        Self { decision: Some(decision), ..self }
    }

    #[must_use]
    pub const fn ignores(self, letters: &'static str) -> Self {
        Self { unused: letters, ..self }
    }

    /// For a code that has no use for `Area`, and whose stock rows have something else there.
    #[must_use]
    pub const fn without_area(self) -> Self {
        Self { reads_area: false, ..self }
    }

    #[must_use]
    pub const fn lacks(self, shortfall: &'static str) -> Self {
        Self { shortfall: Some(shortfall), ..self }
    }

    pub fn codes(&self) -> impl Iterator<Item = ObjectId> + use<> {
        self.codes.split(' ').map(|code| code.parse().expect("a registration's codes have four letters each"))
    }
}
