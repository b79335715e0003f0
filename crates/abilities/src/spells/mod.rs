//! Abilities that are cast.

mod blasts;
mod bolts;
mod buffs;
mod burning;
mod chains;
mod control;
mod curses;
mod disables;
mod dispel;
mod drains;
mod forms;
mod healing;
mod invisibility;
mod shields;
mod sight;
mod storms;
mod summons;
mod swarms;
mod teleports;
mod tools;
mod wards;
mod waves;

pub(crate) use disables::cyclone;
pub(crate) use dispel::purge;
pub(crate) use shields::stance;
pub(crate) use sight::detection;

pub const ALL: &[crate::Family] = &[
    ("Bolts", bolts::ALL),
    ("Blasts round the caster", blasts::ALL),
    ("Waves", waves::ALL),
    ("Chains", chains::ALL),
    ("Storms", storms::ALL),
    ("Burning ground and burning bodies", burning::ALL),
    ("Healing", healing::ALL),
    ("Blessings", buffs::ALL),
    ("Curses", curses::ALL),
    ("Holding and transforming", disables::ALL),
    ("Shields", shields::ALL),
    ("Draining", drains::ALL),
    ("Dispelling", dispel::ALL),
    ("Taking control", control::ALL),
    ("Invisibility", invisibility::ALL),
    ("Revealing", sight::ALL),
    ("Teleports", teleports::ALL),
    ("Summons", summons::ALL),
    ("Wards and factories", wards::ALL),
    ("Summons that stand in for their caster", swarms::ALL),
    ("Changing form", forms::ALL),
    ("For map makers", tools::ALL),
];
