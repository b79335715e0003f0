//! Mistakes in scenario files, and files as editors save them.

use crate::{read, starter, tell};
use gravefire_data::fire::FireMode;
use gravefire_scenario::{Detail, Format, Scenario};
use proptest::prelude::*;

const GOOD: &str = r#"title = "A good file"
spawn = [
  { name = "necro", type = "unec", at = [0, 0], abilities = ["A000"] },
  { name = "body", type = "h000", at = [300, 0], dead = true },
]
step = [
  { time = 1, order = "raisedead", ability = "A000", units = ["necro"] },
  { time = 2, order = "move", units = ["necro"], point = [50, 60] },
  { time = 2, research = "Rusl" },
]
expect = [
  { time = 3, units = { type = "uske", stage = "alive", buffs = "Brai" }, count = 3 },
  { time = 3, refused = "Cantfindcorpse", count = 0 },
]
[misc]
BoneDecayTime = 10
[units.h000]
base = "hfoo"
level = 5
[abilities.A000]
base = "Arai"
DataA1 = 3
"#;

#[test]
fn a_file_that_does_less_than_it_seems_to_says_so() {
    assert!(read("# Nothing was saved.\n").err().unwrap().to_string().ends_with("the scenario is empty"));
    let cut_short = read(
        r#"duration = 1
        step = [{ time = 2, research = "Rusl" }]"#,
    );
    assert_eq!(cut_short.unwrap().warnings, ["test.toml: the steps from 2 s on never run: the `duration` is 1 s"]);
}

#[test]
fn a_mistake_is_named_with_its_line_and_the_nearest_spelling() {
    for (good, bad, line, wanted) in [
        ("title", "titel", 1, "unknown key `titel`; did you mean `title`?"),
        ("dead =", "daed =", 4, "did you mean `dead`?"),
        (r#""unec""#, r#""unce""#, 3, "unknown unit type `unce`; did you mean `unec`?"),
        (r#"["A000"]"#, r#"["Arei"]"#, 3, "did you mean `Arai`?"),
        (r#""raisedead""#, r#""raisdead""#, 7, "did you mean `raisedead`?"),
        (r#""move""#, r#""mvoe""#, 8, "did you mean `move`?"),
        (r#""move""#, r#""build""#, 8, "ordered by its type"),
        (r#""move""#, r#""revive""#, 8, "`target` is missing"),
        (r#"["necro"], point"#, r#"["nekro"], point"#, 8, "unknown unit name `nekro`; did you mean `necro`?"),
        ("Rusl", "Rusk", 9, "unknown upgrade `Rusk`"),
        ("stage =", "stgae =", 12, "did you mean `stage`?"),
        (r#""alive""#, r#""alvie""#, 12, "did you mean `alive`?"),
        (r#""Brai""#, r#""Brei""#, 12, "did you mean `Brai`?"),
        ("Cantfindcorpse", "Cantfindcorps", 13, "did you mean `Cantfindcorpse`?"),
        ("BoneDecayTime", "BoneDecayTim", 16, "did you mean `BoneDecayTime`?"),
        ("level =", "levle =", 19, "did you mean `level`?"),
        ("DataA1", "DtaA2", 22, "did you mean `DataA2`?"),
        (r#""hfoo""#, r#""hfooo""#, 18, "not a four-character id"),
        (r#""hfoo""#, r#""hfop""#, 18, "did you mean `hfoo`?"),
        (r#"base = "hfoo""#, "base = \"h001\"\n[units.h001]\nbase = \"h000\"", 18, "cycle: h000 -> h001 -> h000"),
        (r#"base = "hfoo""#, "", 17, "no `base`"),
        ("level = 5", "level = \"high\"", 19, "unit h000, field level: `high` is not a number"),
        ("level = 5", "level = 5\nLEVEL = 6", 20, "set twice"),
        ("level = 5", "abilList = \"Acan,Nope\"", 19, "unknown ability `Nope`"),
        ("DataA1 = 3", "DataA1 = \"many\"", 22, "ability A000, field DataA1: `many` is not a number"),
        ("= 10", "= inf", 16, "finite"),
        ("[300, 0]", "[nan, 0]", 4, "finite"),
        ("[300, 0]", "[300]", 4, "two numbers"),
        ("[300, 0]", "[9000, 0]", 4, "off the map"),
        ("[50, 60]", "[50, -1e300]", 8, "off the map"),
        (", point = [50, 60]", "", 8, "`point`"),
        ("time = 1,", "time = -1,", 7, "from 0"),
        ("time = 1,", "time = 1e9,", 7, "limit of 86400"),
        (r#""body""#, r#""necro""#, 4, "two units are named"),
        ("dead = true", "construction = 0.5", 4, "needs a building"),
        ("dead = true", "player = 28", 4, "from 0 to 27"),
        (r#""Rusl""#, r#""Rusl", kill = "necro""#, 9, "cannot go together"),
        (r#""Rusl""#, r#""Rusl", value = 1"#, 9, "does not go with"),
        (r#"title = "A good file""#, "duration = 2", 12, "never be checked"),
        (r#""A good file""#, "\u{201c}A good file\u{201d}", 1, "curly quotes"),
        (r#"title = "A good file""#, r#"map = "nowhere.w3x""#, 1, "nowhere.w3x"),
    ] {
        let error =
            read(&GOOD.replacen(good, bad, 1)).err().unwrap_or_else(|| panic!("`{bad}` was accepted")).to_string();
        assert!(error.starts_with(&format!("test.toml:{line}: ")) && error.contains(wanted), "`{bad}` gave: {error}");
    }
}

#[test]
fn a_missing_summon_type_is_reported_with_its_row_field_and_file() {
    let scenario = read(&GOOD.replace("DataA1 = 3", "DataC1 = \"uskx\"")).unwrap();
    let [warning] = &scenario.warnings[..] else { panic!("{:?}", scenario.warnings) };
    assert!(
        warning.starts_with("test.toml:22: ability A000, field DataC1: ") && warning.contains("no unit type `uskx`"),
        "{warning}"
    );
}

#[test]
fn marks_line_endings_tabs_and_letter_case_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let told = |bytes: Vec<u8>| {
        let path = folder.path().join("saved.toml");
        std::fs::write(&path, bytes).unwrap();
        tell(&Scenario::load(&path, &starter(), FireMode::Standard).unwrap(), Format::Json, Detail::Explanations).1
    };
    let clean = told(GOOD.into());
    assert!(clean.contains(r#""holds":true"#) && !clean.contains(r#""holds":false"#));
    let windows = format!("\u{feff}{}", GOOD.replace('\n', " \r\n").replace("  ", "\t").replace(" = ", "\t=\t"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let shouted =
        GOOD.replace("DataA1", "DATAA1").replace("BoneDecayTime", "bonedecaytime").replace("raisedead", "RaiseDead");
    for saved in [windows.into_bytes(), wide, GOOD.replace('\n', "\r").into(), shouted.into()] {
        assert_eq!(told(saved), clean);
    }
}

const COLUMNS: &[(&str, &str)] = &[
    (
        "units.unec",
        "HP regenHP manaN mana0 regenMana def spd turnRate propWin collision sight acquire minRange castpt castbsw",
    ),
    (
        "units.ugho",
        "rangeN1 RngBuff1 cool1 dice1 sides1 dmgplus1 dmgpt1 backSw1 death deathType level spd collision isbldg STR",
    ),
    ("units.umtw", "Missilespeed Farea1 collision spd HP"),
    ("units.uske", "collision HP spd death isbldg"),
    ("units.ugrv", "bldtm HP collision sight"),
    ("abilities.Arai", "levels Cast1 Dur1 Cool1 Cost1 Area1 Rng1 DataA1 DataB1"),
    ("abilities.Acan", "Dur1 Rng1 DataA1 DataB1"),
    ("abilities.Agyd", "Cool1 DataA1 DataB1 DataC1"),
    ("abilities.Amel", "Area1 Rng1"),
    ("upgrades.Rusl", "base1 maxlevel"),
    (
        "misc",
        "DecayTime BoneDecayTime SummonLimit DefenseArmor MinUnitSpeed MaxUnitSpeed DayLength DayHours CallForHelp AttackHalfAngle",
    ),
];

const SKIRMISH: &str = r#"duration = 5
fog = true
spawn = [
  { name = "necro", type = "unec", at = [-700, 0] },
  { name = "ghoul", type = "ugho", at = [100, 300], life = 50 },
  { name = "wagon", type = "umtw", at = [0, -400], autocast = "Amel" },
  { type = "ugrv", at = [8100, 8100], construction = 0.99 },
  { type = "ugho", player = 1, at = [500, -100] },
  { type = "ugho", at = [100, 0], dead = true },
  { type = "ugho", at = [100, 500], dead = true },
  { type = "ugho", at = [0, -600], dead = true },
]
step = [
  { time = 0, research = "Ruac" },
  { time = 0, research = "Rusl" },
  { time = 0, order = "raisedead", units = ["necro"] },
  { time = 0, order = "cannibalize", units = ["ghoul"] },
  { time = 3, order = "attack", units = ["necro", "ghoul", "wagon"], point = [8192, 8192] },
]
"#;

proptest! {
    #![proptest_config(ProptestConfig { cases: ProptestConfig::default().cases / 2, ..ProptestConfig::default() })]

    #[test]
    fn fuzz_scenario_text(edits in prop::collection::vec((any::<prop::sample::Index>(), "[ -~\n\u{e9}]{0,3}"), 1..3)) {
        let mut pieces: Vec<String> = GOOD.chars().map(String::from).collect();
        for (at, text) in edits {
            *at.get_mut(&mut pieces) = text;
        }
        match read(&pieces.concat()) {
            Ok(scenario) => prop_assert!(tell(&scenario, Format::Text, Detail::Explanations).1.contains("The end.")),
            Err(error) => prop_assert!(error.to_string().starts_with("test.toml:"), "{}", error),
        }
    }

    #[test]
    fn fuzz_extreme_table_values(seed: u64) {
        let (mut random, mut text) = (gravefire_base::Random::new(seed), SKIRMISH.to_owned());
        for (section, columns) in COLUMNS {
            text += &format!("[{section}]\n");
            for column in columns.split(' ') {
                if let Some(value) = ["0", "''", "-1", "-1e30", "1e-30", "1", "900", "1e9", "1e300"].get(random.below(70) as usize) {
                    text += &format!("{column} = {value}\n");
                }
            }
        }
        match read(&text) {
            Ok(scenario) => {
                let mut playthrough = gravefire_scenario::Playthrough::new(&scenario);
                while playthrough.time() < scenario.duration() {
                    playthrough.step();
                }
                prop_assert_eq!(playthrough.game().world().audit(), Ok(()), "{}", text);
            }
            Err(error) => prop_assert!(error.to_string().contains(", field "), "{}", error),
        }
    }
}
