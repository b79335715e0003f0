//! Each ability code against the scenario that shows it, the editor's labels and the reference page.
//!
//! A scenario names the codes that it shows in a first line such as `# Codes: AHtb ACtb`. `GRAVEFIRE_ONLY` picks those
//! whose file names contain one of its words.

use crate::rules::{assert_replays, real_tables, root};
use crate::{starter, tell};
use gravefire_abilities::{families, registrations};
use gravefire_base::ObjectId;
use gravefire_data::fire::FireMode;
use gravefire_data::{FileStack, Tables};
use gravefire_formats::slk::Table;
use gravefire_scenario::{Detail, Format, Scenario};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

/// Each scenario that names codes, by its path under `scenarios`.
fn showings() -> BTreeMap<String, Vec<ObjectId>> {
    let mut all = BTreeMap::new();
    for folder in ["", "abilities/"] {
        for entry in std::fs::read_dir(root().join("scenarios").join(folder)).unwrap().map(Result::unwrap) {
            let text = std::fs::read_to_string(entry.path()).unwrap_or_default();
            let codes = text.lines().next().and_then(|line| line.strip_prefix("# Codes:"));
            if codes.is_some() || !folder.is_empty() {
                let codes = codes.into_iter().flat_map(str::split_whitespace).map(|code| code.parse().unwrap());
                all.insert(format!("{folder}{}", entry.file_name().display()), codes.collect());
            }
        }
    }
    all
}

/// Runs `check` on each of them, and reports all that it finds wrong at once.
fn check_each(files: &FileStack, check: impl Fn(&mut Scenario, &[ObjectId]) -> Vec<String>) {
    let only = std::env::var("GRAVEFIRE_ONLY").ok();
    let is_picked =
        |name: &str| only.as_ref().is_none_or(|only| only.split_whitespace().any(|word| name.contains(word)));
    let mut faults = Vec::new();
    for (name, codes) in showings().into_iter().filter(|(name, _)| is_picked(name)) {
        match Scenario::load(&root().join("scenarios").join(&name), files, FireMode::Standard) {
            Ok(mut scenario) => {
                faults.extend(check(&mut scenario, &codes).iter().map(|fault| format!("{name}: {fault}")))
            }
            Err(error) => faults.push(error.to_string()),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn failures(scenario: &Scenario) -> Vec<String> {
    let (outcome, _) = tell(scenario, Format::Text, Detail::Events);
    if outcome.passed + outcome.failures.len() == 0 { vec!["it expects nothing".into()] } else { outcome.failures }
}

#[test]
fn each_scenario_holds_survives_being_restored_and_fails_without_any_of_its_codes() {
    check_each(&starter(), |scenario, codes| {
        let mut faults = failures(scenario);
        // Most effects last longer than this many ticks, so each is stored while it is under way.
        assert_replays(scenario, 13);
        for &code in codes {
            scenario.leave_out(code);
            faults.extend(failures(scenario).is_empty().then(|| format!("it holds without {code}")));
        }
        faults
    });
}

/// The starter set lies underneath, for the few codes that are newer than these tables.
#[test]
#[ignore = "needs the corpus"]
fn each_scenario_holds_on_the_real_tables() {
    check_each(&starter().with(real_tables("1.27.1").layers()[0].clone()), |scenario, _| failures(scenario));
}

#[test]
fn every_code_is_registered_once_has_a_summary_and_has_a_scenario() {
    let all: Vec<_> = families().flat_map(|(_, all)| all).collect();
    assert_eq!(all.iter().flat_map(|it| it.codes()).count(), registrations().len());
    assert!(all.iter().all(|it| it.summary.ends_with('.') && (it.unused.is_empty() || it.decision.is_some())));
    let shown: BTreeSet<ObjectId> = showings().into_values().flatten().collect();
    let unshown = registrations().keys().filter(|code| !shown.contains(code));
    assert_eq!(unshown.map(ToString::to_string).collect::<Vec<_>>().join(" "), "");
}

#[test]
#[ignore = "needs the corpus"]
fn every_stock_row_can_be_used() {
    for patch in ["1.27.1", "2.0.3"] {
        let rules =
            gravefire_abilities::read_rules(Tables::load(&real_tables(patch)).unwrap(), FireMode::Standard).unwrap();
        let book = gravefire_abilities::spellbook(&rules);
        let is_off = |problem: &String| problem.contains("turned off");
        let warnings = book.warnings().iter().map(ToString::to_string).filter(is_off);
        let faults: Vec<String> = book.errors().iter().map(ToString::to_string).chain(warnings).collect();
        assert!(faults.is_empty(), "{patch}: {}", faults.join("\n"));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_full_code_reads_every_column_that_the_editor_labels() {
    use gravefire_formats::{FileSource, GamePath};
    let files = real_tables("1.27.1");
    let rules = gravefire_abilities::read_rules(Tables::load(&files).unwrap(), FireMode::Standard).unwrap();
    let book = gravefire_abilities::spellbook(&rules);
    let metadata = files.read(&GamePath::new(r"Units\AbilityMetaData.slk")).unwrap().unwrap();
    let metadata = Table::read(&metadata.bytes).unwrap();
    let place = |name: &str| metadata.columns.iter().position(|column| column == name).unwrap();
    let (mut labelled, mut unread) = (0, BTreeSet::new());
    for field in metadata.rows.iter().filter(|field| field[place("field")] == "Data") {
        let letter = char::from(b'A' + field[place("data")].parse::<u8>().unwrap() - 1);
        for row in
            field[place("useSpecific")].split([',', '.']).filter_map(|row| rules.abilities.get(row.parse().ok()?))
        {
            let Some(registration) = registrations().get(&row.code).filter(|it| it.shortfall.is_none()) else {
                continue;
            };
            labelled += 1;
            if !registration.unused.contains(letter)
                && !book.columns_read(row.id).any(|it| it == format!("Data{letter}"))
            {
                unread.insert(format!("{} Data{letter}", row.code));
            }
        }
    }
    assert!(labelled > 1000 && unread.is_empty(), "of {labelled}: {unread:?}");
}

/// All of the page from its first family on.
fn reference() -> String {
    let (showings, mut page) = (showings(), String::new());
    for (title, all) in families() {
        _ = write!(page, "\n## {title}\n\n| Code | Ability | Order | What it does |\n|---|---|---|---|\n");
        for it in all {
            let link = |code: ObjectId| match showings.iter().find(|(_, codes)| codes.contains(&code)) {
                Some((name, _)) => format!("[`{code}`](../scenarios/{name})"),
                None => format!("`{code}`"),
            };
            let codes = it.codes().map(link).collect::<Vec<_>>().join(" ");
            let order = it.order.map(|order| format!("`{}`", order.string)).unwrap_or_default();
            let ours = it.decision.map(|decision| format!(" **Ours:** {decision}")).unwrap_or_default();
            let lacks = it.shortfall.map(|shortfall| format!(" **Partial:** {shortfall}.")).unwrap_or_default();
            _ = writeln!(page, "| {codes} | {} | {order} | {}{ours}{lacks} |", it.name, it.summary);
        }
    }
    let missing =
        gravefire_abilities::stock_codes().filter(|code| !gravefire_abilities::implements(code.parse().unwrap()));
    page + &format!("\n## Missing\n\n{}\n", missing.map(|code| format!("`{code}`")).collect::<Vec<_>>().join(" "))
}

#[test]
fn the_reference_page_is_what_the_registrations_say() {
    const MARK: &str = "<!-- `make reference` writes the rest of this page from the abilities' registrations. -->\n";
    let path = root().join("docs/abilities.md");
    let page = std::fs::read_to_string(&path).unwrap();
    let wanted = format!("{}{MARK}{}", page.split(MARK).next().unwrap(), reference());
    if std::env::var_os("GRAVEFIRE_REFERENCE").is_some() {
        std::fs::write(&path, &wanted).unwrap();
    }
    assert!(std::fs::read_to_string(&path).unwrap() == wanted, "run `make reference`");
}
