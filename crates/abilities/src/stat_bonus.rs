//! What an item or a passive ability adds to its owner's numbers.

use crate::prelude::*;
use gravefire_data::Problem;

/// A code, and the columns that add to each stat.
type Bonus = (&'static [u8; 4], &'static [(&'static str, Stat)]);

const BONUSES: [Bonus; 13] = [
    (b"AIab", &[("DataA", Stat::Agility), ("DataB", Stat::Intelligence), ("DataC", Stat::Strength)]),
    (b"AIas", &[("DataA", Stat::AttackSpeed)]),
    (b"AIat", &[("DataA", Stat::Damage)]),
    (b"AIde", &[("DataA", Stat::Armor)]),
    (b"AIml", &[("DataA", Stat::Life)]),
    (b"AImm", &[("DataA", Stat::Mana)]),
    (b"AIms", &[("DataA", Stat::NonStackingSpeed)]),
    (b"AIrm", &[("DataA", Stat::ManaRegenerationShare)]),
    (b"Arel", &[("DataA", Stat::LifePerSecond)]),
    (b"AEev", &[("DataA", Stat::Evasion)]),
    (b"Adet", &[("Rng", Stat::DetectionRange)]),
    (b"Adts", &[("Rng", Stat::DetectionRange)]),
    (b"Atru", &[("Rng", Stat::DetectionRange)]),
];

const CODES: [&[u8; 4]; BONUSES.len()] = {
    let (mut codes, mut place) = ([BONUSES[0].0; BONUSES.len()], 0);
    while place < codes.len() {
        codes[place] = BONUSES[place].0;
        place += 1;
    }
    codes
};

pub const STAT_BONUS: Registration = Registration::passive(&CODES, |row| {
    let columns = BONUSES.iter().filter(|&&(code, _)| *code == row.code.0).flat_map(|&(_, columns)| columns);
    let modifiers = columns.map(|&(column, stat)| Ok((stat, row.amount(column)?))).collect::<Result<_, Problem>>()?;
    Ok(Ability { modifiers, ..Ability::default() })
});
