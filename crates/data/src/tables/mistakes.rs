//! Slips in a typed file of constants that the game reads without complaint, and not as they were meant.

use crate::{Origin, Problem};
use gravefire_formats::profile::{self, KeyValue, Profile};
use std::collections::BTreeSet;
use std::fmt;

/// For each file and kind of mistake.
const MAX_SHOWN: usize = 20;
/// Each unknown key is compared with each known one, so only this many of either are. The stock game has 300.
const MAX_COMPARED: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MistakeKind {
    MisspeltKey,
    RepeatedKey,
    MissingHeader,
    MissingEquals,
    DecimalComma,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    pub kind: MistakeKind,
    pub problem: Problem,
}

impl Mistake {
    /// `fault` goes on from the key, as in `is set twice`.
    fn new(kind: MistakeKind, entry: &KeyValue, file: &Origin, fault: String) -> Self {
        let (origin, cause) = (file.at_line(entry.line).into(), format!("`{}` {fault}", entry.key));
        Self { kind, problem: Problem { origin, object: "Misc".into(), field: entry.key.clone(), cause } }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.problem.origin, self.problem.cause)
    }
}

/// `known` has the constants that earlier files set, and `repeated` the lines that lost to an earlier one.
pub(super) fn in_constants(
    profile: &Profile,
    file: &Origin,
    known: &BTreeSet<String>,
    repeated: &[&KeyValue],
) -> Vec<Mistake> {
    let known: Vec<(String, &str)> =
        known.iter().take(MAX_COMPARED).map(|name| (name.to_lowercase(), name.as_str())).collect();
    let is_known = |entry: &KeyValue| known.iter().any(|(name, _)| name.eq_ignore_ascii_case(&entry.key));
    let set_here: BTreeSet<String> = profile.entries("Misc").map(|entry| entry.key.to_lowercase()).collect();
    let mistake = |kind, entry, cause| Mistake::new(kind, entry, file, cause);

    let unknown = profile.entries("Misc").take(MAX_COMPARED).filter(|entry| !is_known(entry));
    let misspelt = unknown.filter_map(|entry| {
        let meant = near_miss(&entry.key.to_lowercase(), known.iter().filter(|(name, _)| !set_here.contains(name)))?;
        Some(mistake(MistakeKind::MisspeltKey, entry, format!("is not a constant; did you mean `{meant}`?")))
    });
    let repeated = repeated
        .iter()
        .map(|&entry| mistake(MistakeKind::RepeatedKey, entry, "is set twice; the first value counts".into()));
    let commas = profile.entries("Misc").filter_map(|entry| {
        Some(mistake(
            MistakeKind::DecimalComma,
            entry,
            format!("is misread: {}", decimal_commas(&entry.key, &entry.value)?),
        ))
    });
    let is_unset = |entry: &&KeyValue| !set_here.contains(&entry.key.to_lowercase());
    let stray = profile.stray_lines.iter().filter(|line| is_known(line)).filter(is_unset);
    let stray = stray.map(|line| {
        mistake(MistakeKind::MissingEquals, line, "is not followed by `=`, so the line is not read".into())
    });
    // Other sections have keys of their own. With no header or a misspelt one, any key was meant as a constant.
    let others = profile.sections.iter().filter(|section| !section.name.eq_ignore_ascii_case("Misc"));
    let others = others.map(|section| {
        let is_near_miss =
            section.name.len() <= "Misc".len() + 1 && strsim::osa_distance(&section.name.to_lowercase(), "misc") == 1;
        (format!("under [{}]", section.name), &section.entries, is_near_miss)
    });
    let misplaced = [("before any header".to_owned(), &profile.preamble, true)].into_iter().chain(others);
    let misplaced = misplaced.take(MAX_COMPARED).filter_map(|(place, entries, takes_any_key)| {
        let is_constant = |entry: &&KeyValue| is_known(entry) || takes_any_key && is_word(&entry.key);
        let lost = entries.iter().take(MAX_SHOWN).filter(is_unset).find(is_constant)?;
        let cause = format!("stands {place}, where no constant is read; put a line `[Misc]` above it");
        Some(mistake(MistakeKind::MissingHeader, lost, cause))
    });
    (misplaced.take(MAX_SHOWN))
        .chain(stray.take(MAX_SHOWN))
        .chain(misspelt.take(MAX_SHOWN))
        .chain(repeated.take(MAX_SHOWN))
        .chain(commas.take(MAX_SHOWN))
        .collect()
}

/// A banner such as `=====` or `; a = b` also reads as an entry.
fn is_word(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The known name within a slip or two of `typed`. The game has constants that no data at hand may set, so a name that
/// is merely unknown is no mistake.
fn near_miss<'a>(typed: &str, known: impl Iterator<Item = &'a (String, &'a str)>) -> Option<&'a str> {
    const LONGEST_NAME: usize = 64;
    let most = (typed.len() / 4).clamp(1, 3);
    let candidates = known.filter(|(name, _)| name.len().abs_diff(typed.len()) <= most && name.len() <= LONGEST_NAME);
    let distances = candidates.map(|(name, spelling)| (strsim::osa_distance(typed, name), *spelling));
    distances.min().filter(|&(distance, _)| distance <= most).map(|(_, spelling)| spelling)
}

/// For a field that is a list of numbers: how many are read, and the largest that makes sense.
fn list_limits(field: &str) -> Option<(usize, f64)> {
    Some(match field.to_ascii_lowercase().as_str() {
        name if name.starts_with("damagebonus") => (8, f64::MAX),
        "etherealdamagebonus" => (7, f64::MAX),
        "upkeepgoldtax" | "upkeeplumbertax" => (usize::MAX, 1.0),
        "upkeepusage" | "needheroxp" | "grantheroxp" | "grantnormalxp" | "herofactorxp" => (usize::MAX, f64::MAX),
        "missilearc" => (2, 1.0),
        "missilespeed" => (2, f64::MAX),
        _ => return None,
    })
}

/// Some of these hold just one number in the game's data.
pub fn is_number_list(field: &str) -> bool {
    list_limits(field).is_some()
}

/// Why the value of a field that is a list of numbers seems to have decimal commas, each of which splits a number in two.
pub fn decimal_commas(field: &str, value: &str) -> Option<String> {
    if !value.contains(',') {
        return None;
    }
    let (most_items, largest) = list_limits(field)?;
    let items: Vec<&str> =
        profile::items(value).flat_map(|item| item.split(',')).filter(|item| !item.is_empty()).collect();
    let is_whole = |item: &str| item.bytes().all(|byte| byte.is_ascii_digit());
    // What a decimal comma leaves behind: digits that follow digits.
    let mut tails =
        items.windows(2).filter(|pair| is_whole(pair[0]) && is_whole(pair[1])).map(|pair| pair[1]).peekable();
    tails.peek()?;
    let sign = if items.len() > most_items {
        format!("it has {} numbers where {most_items} are read", items.len())
    } else {
        let is_odd =
            |tail: &&str| tail.len() > 1 && tail.starts_with('0') || tail.parse().is_ok_and(|it: f64| it > largest);
        format!("`{}` is read as a number of its own", tails.find(is_odd)?)
    };
    Some(format!("{sign}; a comma separates numbers, so write decimals with a point, as in 0.75"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{FileStack, Tables};
    use gravefire_formats::source::MemoryFiles;
    use std::sync::Arc;

    fn mistakes(text: &str) -> Vec<(MistakeKind, String)> {
        let files = FileStack::default().with(Arc::new(MemoryFiles::new("map").with("war3mapMisc.txt", text)));
        let tables = Tables::load(&files).unwrap();
        assert_eq!(tables.warnings, tables.mistakes.iter().map(ToString::to_string).collect::<Vec<_>>());
        let place = |it: &Problem| format!("{}:{}", it.field, it.origin.line.unwrap());
        tables.mistakes.iter().map(|mistake| (mistake.kind, place(&mistake.problem))).collect()
    }

    #[test]
    fn a_misspelt_key_is_named_and_one_that_is_only_unknown_is_not() {
        let found = mistakes("[Misc]\nfoodceiling=5\nMaxHeroLvl=3\nChanceToMiss=1\nHero Limit=2\nMinBldgSpeed=1");
        assert_eq!(found, ["MaxHeroLvl:3", "Hero Limit:5"].map(|place| (MistakeKind::MisspeltKey, place.into())));
    }

    #[test]
    fn constants_outside_their_section_are_named_once() {
        for header in ["// mine", "Misc]", "[Mics]", "[Gameplay Constants]"] {
            let found = mistakes(&format!("{header}\nFoodCeiling=5\nHeroLimit=2"));
            assert_eq!(found, [(MistakeKind::MissingHeader, "FoodCeiling:2".into())], "{header}");
        }
        assert_eq!(mistakes("[Misc]\nFoodCeiling=5\n[PingColor]\nAttack=255,000,000"), []);
    }

    #[test]
    fn with_no_header_or_a_misspelt_one_even_an_unknown_key_is_named() {
        for header in ["==== mine ====", "[Mics]", "[Miscs]"] {
            let found = mistakes(&format!("{header}\nChanceToMiss=1"));
            assert_eq!(found, [(MistakeKind::MissingHeader, "ChanceToMiss:2".into())], "{header}");
        }
    }

    #[test]
    fn a_constant_with_no_equals_sign_is_named() {
        for line in ["FoodCeiling: 5", "FoodCeiling\t5", "FoodCeiling\u{ff1d}5", "FoodCeiling"] {
            let found = mistakes(&format!("[Misc]\nmy notes\n{line}"));
            assert_eq!(found, [(MistakeKind::MissingEquals, "FoodCeiling:3".into())], "{line}");
        }
        assert_eq!(mistakes("[Misc]\nFoodCeiling is low on purpose\nFoodCeiling=5"), []);
    }

    #[test]
    fn decimal_commas_are_told_from_whole_numbers() {
        let wrong = [
            "DamageBonusNormal=1,00,1,50,1,00,0,70,1,00,1,00,0,05,1,00",
            "DamageBonusNormal=1.0,1,5,1.0,0.7,1.0,1.0,0.05,1.0",
            "DamageBonusHero=\"1,0\",\"1,5\",\"1,0\",\"0,7\",\"1,0\"",
            "DamageBonusHero=1,1,0,05",
            "UpkeepGoldTax=0,0,3,0,6",
            "NeedHeroXP=200,1,000",
        ];
        for line in wrong {
            assert!(matches!(mistakes(&format!("[Misc]\n{line}"))[..], [(MistakeKind::DecimalComma, _)]), "{line}");
        }
        let right = [
            "DamageBonusChaos=1,1,1,1,1,1,0,2,",
            "UpkeepGoldTax=0,0.3,1,1",
            "HeroFactorXP=80,70,0,0",
            "GoldTextColor=255,000",
        ];
        assert_eq!(mistakes(&format!("[Misc]\n{}", right.join("\n"))), []);
        assert!(decimal_commas("Missilearc", "0,15").is_some() && decimal_commas("Missilearc", "0,0.15").is_none());
    }
}
