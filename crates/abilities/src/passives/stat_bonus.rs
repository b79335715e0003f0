//! What an item or a passive ability adds to its owner's numbers.

use crate::prelude::*;
use gravefire_sim::Detection;

pub const ALL: &[Registration] = &[
    Registration::passive("AIab Aamk", "Attribute Bonus", attributes).does("Adds agility, intelligence and strength."),
    Registration::passive("AIat", "Damage Bonus", |row| bonus(row, Stat::Damage)).does("Adds damage."),
    Registration::passive("AIas", "Attack Speed Bonus", |row| bonus(row, Stat::AttackSpeed)).does("Quickens attacks."),
    Registration::passive("AIde", "Armor Bonus", |row| bonus(row, Stat::Armor)).does("Adds armour."),
    Registration::passive("AIml", "Life Bonus", |row| bonus(row, Stat::Life)).does("Adds to the greatest life."),
    Registration::passive("AImm", "Mana Bonus", |row| bonus(row, Stat::Mana)).does("Adds to the greatest mana."),
    Registration::passive("AIms", "Speed Bonus", |row| bonus(row, Stat::NonStackingSpeed))
        .does("Adds speed. Of several, the best counts."),
    Registration::passive("Arel", "Life Regeneration", |row| bonus(row, Stat::LifePerSecond)).does("Restores life."),
    Registration::passive("AIrm", "Mana Regeneration", |row| bonus(row, Stat::ManaRegenerationShare))
        .does("Adds a share to the regeneration of mana."),
    Registration::passive("AIsi", "Sight Bonus", |row| bonus(row, Stat::Sight)).does("Adds to the range of sight."),
    Registration::passive("AEev", "Evasion", |row| bonus(row, Stat::Evasion))
        .does("A share of attacks miss its owner. Of several, the best counts."),
    Registration::passive("Adet Adts Atru Agyv", "Detector", |row| detector(row, Detection::empty()))
        .does("Shows the invisible, the burrowed or both within `Rng`."),
    Registration::passive("Abdt", "Burrow Detection", |row| detector(row, Detection::BURROWED))
        .does("Shows the burrowed within `Rng`."),
];

fn bonus(row: &mut Loader<'_>, stat: Stat) -> Loaded {
    Ok(Ability { modifiers: vec![(stat, row.amount("DataA")?)], ..passive() })
}

fn attributes(row: &mut Loader<'_>) -> Loaded {
    let modifiers = [Stat::Agility, Stat::Intelligence, Stat::Strength].into_iter().zip(row.data(b"ABC")?).collect();
    Ok(Ability { modifiers, hides_button: row.flag("DataD")?, ..passive() })
}

fn detector(row: &mut Loader<'_>, always: Detection) -> Loaded {
    let kinds = crate::spells::detection(row, "DataA")? | always;
    let stats = [(Detection::INVISIBLE, Stat::DetectionRange), (Detection::BURROWED, Stat::BurrowDetectionRange)];
    let modifiers =
        stats.into_iter().filter(|&(kind, _)| kinds.contains(kind)).map(|(_, stat)| (stat, row.numbers.range));
    Ok(Ability { modifiers: modifiers.collect(), ..passive() })
}
