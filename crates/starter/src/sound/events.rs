//! The moments in the models' sequences at which a sound is due, stored as the stock models store theirs.

use super::{Kind, SOUNDS};
use crate::art::elemental;
use gravefire_formats::GamePath;
use gravefire_formats::model::{Event, Model, Node};
use gravefire_formats::profile::Section;
use gravefire_formats::stock_tables::ObjectKind;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// A model's name, a sequence, how far through it from 0 to 1, and a label.
const CUES: &[(&str, &str, f32, &str)] = &[
    ("Peasant", "Stand Work", 0.5, "Repair"),
    ("Rifleman", "Attack", 0.2, "MusketShot"),
    ("Ghoul", "Stand Channel", 0.1, "Cannibalize"),
    ("Abomination", "Stand Channel", 0.1, "Cannibalize"),
    ("GenericCreep", "Death", 0.0, "GnollDeath"),
    ("GenericBuilding", "Death", 0.0, "BuildingDeathSmall"),
    ("Peon", "Stand Work", 0.5, "Repair"),
    ("Scarab", "Birth", 0.0, "Summon"),
    ("RaiseSkeleton", "Birth", 0.0, "RaiseSkeleton"),
    ("AnimateDeadTarget", "Birth", 0.0, "AnimateDead"),
    ("FeralSpiritDone", "Birth", 0.0, "Summon"),
    ("ResurrectCaster", "Birth", 0.0, "Resurrect"),
    ("ThunderclapTarget", "Birth", 0.0, "Stun"),
    ("HolyBoltSpecialArt", "Birth", 0.0, "HolyBolt"),
    ("HealTarget", "Birth", 0.0, "Heal"),
    ("DivineShieldTarget", "Birth", 0.0, "DivineShield"),
    ("DefendCaster", "Birth", 0.0, "Defend"),
    ("DeathCoilMissile", "Stand", 0.0, "DeathCoilShot"),
    ("DeathCoilSpecialArt", "Birth", 0.0, "DeathCoil"),
    ("DeathPactTarget", "Birth", 0.0, "DeathPact"),
    ("CrippleTarget", "Birth", 0.0, "Cripple"),
    ("UnholyFrenzyTarget", "Birth", 0.0, "UnholyFrenzy"),
    ("LevelupCaster", "Birth", 0.0, "LevelUp"),
    ("AIheTarget", "Birth", 0.0, "Potion"),
    ("AImaTarget", "Birth", 0.0, "Potion"),
];

/// A missile's name, and its labels as it leaves and as it lands.
const MISSILES: &[(&str, &str, &str)] = &[
    ("MortarMissile", "MortarShot", "MortarHit"),
    ("MeatwagonMissile", "CatapultShot", "CarrionHit"),
    ("GuardTowerMissile", "ArrowShot", "ArrowHit"),
    ("AxeMissile", "Throw", "ArrowHit"),
    ("ClanJavelin", "Throw", "ArrowHit"),
    ("BurningRock", "CatapultShot", "MortarHit"),
    ("ThrowingStar", "Throw", "ArrowHit"),
    ("GreatThrowingStar", "CatapultShot", "ArrowHit"),
    ("TreeBoulder", "Throw", "MortarHit"),
    ("CryptFiendMissile", "Throw", "SwarmHit"),
    ("NecromancerMissile", "DarkBoltShot", "DarkBoltHit"),
    ("ZigguratMissile", "DarkBoltShot", "DarkBoltHit"),
    ("ZigguratFrostMissile", "DarkBoltShot", "BrightBoltHit"),
    ("SkeletalMageMissile", "BrightBoltShot", "DarkBoltHit"),
    ("PriestMissile", "BrightBoltShot", "BrightBoltHit"),
    ("VengeanceMissile", "Throw", "BrightBoltHit"),
    ("SpiritOfVengeanceMissile", "Throw", "DarkBoltHit"),
];

/// A building that reaches further than this from its middle takes longer to come down.
const SMALL_BUILDING: f32 = 130.0;

/// The `unitSound` of the first row that names each model. A stand-in serves many types, so it has none.
static VOICES: LazyLock<BTreeMap<GamePath, String>> = LazyLock::new(|| {
    let voice = |row: Section| {
        let field = |key| row.entries.iter().find(|entry| entry.key == key).map(|entry| entry.value.clone());
        Some((GamePath::model(&field("file")?), field("unitSound")?))
    };
    let voices = crate::rules::rows(ObjectKind::Unit).into_iter().rev().filter_map(voice);
    voices.filter(|(path, _)| !path.key().starts_with(r"gravefire\generic")).collect()
});

/// The model at `path`, with its sounds.
pub fn with_sound_events(mut model: Model, path: &GamePath) -> Model {
    let name = model.name.clone();
    let is_it = |other: &str| other.eq_ignore_ascii_case(&name);
    let own_death = format!("{}Death", VOICES.get(path).unwrap_or(&name));
    let death = match path.key() {
        key if key.starts_with(r"buildings\undead\") => "BuildingDeathUndead",
        key if !key.starts_with(r"buildings\") => &own_death,
        _ if model.extent.maximum.x > SMALL_BUILDING => "BuildingDeathLarge",
        _ => "BuildingDeathSmall",
    };
    let death = SOUNDS.iter().find(|sound| sound.label.eq_ignore_ascii_case(death));
    let mut cues = Vec::from_iter(death.map(|sound| ("Death", 0.0, sound.label.as_str())));
    cues.extend(CUES.iter().filter(|cue| is_it(cue.0)).map(|&(_, sequence, share, label)| (sequence, share, label)));
    for &(_, shot, hit) in MISSILES.iter().filter(|missile| is_it(missile.0)) {
        cues.extend([("Stand", 0.0, shot), ("Death", 0.0, hit)]);
    }
    let hit = elemental::find(path).and_then(|(element, form)| Some((form.hit?, format!("{}Hit", element.name))));
    if let Some(((sequence, share), label)) = &hit {
        cues.push((sequence, *share, label));
        cues.extend((*sequence == "Death").then_some(("Stand", 0.0, "Throw")));
    }
    for (words, share, label) in cues {
        let sequences = model.sequences.iter().filter(|sequence| sequence.name.starts_with(words));
        let times = sequences.map(|it| it.start + ((it.end - it.start) as f32 * share) as i32).collect();
        let node = model.add_node(Node { name: format!("SNDX{}", code(label)), ..Node::default() });
        model.events.push(Event { node, global_sequence: None, times });
    }
    model
}

/// The rows of `AnimLookups.slk`.
pub(super) fn lookups() -> Vec<Vec<String>> {
    let sounds = SOUNDS.iter().filter(|sound| sound.kind == Kind::Event);
    sounds.map(|sound| vec![code(&sound.label), sound.label.clone()]).collect()
}

/// Four letters that come from the label's hash, so that an exported model keeps its sounds as the set grows. No stock
/// code starts with Q.
fn code(label: &str) -> String {
    const CODES: u64 = 26 * 26 * 26;
    let mut labels: Vec<&str> = SOUNDS.iter().filter(|it| it.kind == Kind::Event).map(|it| it.label.as_str()).collect();
    labels.sort_unstable();
    // Of two labels with one hash, the later in the alphabet takes the next free code.
    let (mut taken, mut number) = (std::collections::BTreeSet::new(), 0);
    for next in labels.into_iter().take_while(|&other| other < label).chain([label]) {
        number = super::waveform::hash(next) % CODES;
        while !taken.insert(number) {
            number = (number + 1) % CODES;
        }
    }
    [b'Q' - b'A']
        .into_iter()
        .chain([1, 26, 676].map(|place| (number / place % 26) as u8))
        .map(|it| char::from(b'A' + it))
        .collect()
}
