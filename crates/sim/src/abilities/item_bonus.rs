//! What an item adds to its bearer for as long as it is carried.

use crate::spells::{Ability, Loaded, Loader, Registration};
use crate::stats::{Modifier, Stat};
use gravefire_base::ObjectId;
use gravefire_data::Problem;

/// Each code, and what its `DataA`, `DataB` and `DataC` add to.
const BONUSES: [(ObjectId, &[Stat]); 9] = [
    (ObjectId::new(b"AIab"), &[Stat::Agility, Stat::Intelligence, Stat::Strength]),
    (ObjectId::new(b"AIas"), &[Stat::Haste]),
    (ObjectId::new(b"AIat"), &[Stat::Damage]),
    (ObjectId::new(b"AIde"), &[Stat::Armor]),
    (ObjectId::new(b"AIml"), &[Stat::Life]),
    (ObjectId::new(b"AImm"), &[Stat::Mana]),
    (ObjectId::new(b"AIms"), &[Stat::Footwear]),
    (ObjectId::new(b"AIrm"), &[Stat::ManaRegenerationShare]),
    (ObjectId::new(b"Arel"), &[Stat::LifeDrift]),
];

const CODES: [ObjectId; BONUSES.len()] = {
    let (mut codes, mut place) = ([BONUSES[0].0; BONUSES.len()], 0);
    while place < codes.len() {
        codes[place] = BONUSES[place].0;
        place += 1;
    }
    codes
};

pub(super) const ITEM_BONUS: Registration = Registration { codes: &CODES, order: None, autocasts: false, load };

struct Bonus(Vec<Modifier>);

fn load(row: &mut Loader<'_>) -> Loaded {
    let stats = BONUSES.iter().filter(|&&(code, _)| code == row.code).flat_map(|&(_, stats)| stats);
    let modifiers = stats.zip(["DataA", "DataB", "DataC"]).map(|(&stat, column)| Ok((stat, row.amount(column)?)));
    Ok(Box::new(Bonus(modifiers.collect::<Result<_, Problem>>()?)))
}

impl Ability for Bonus {
    fn modifiers(&self) -> &[Modifier] {
        &self.0
    }
}
