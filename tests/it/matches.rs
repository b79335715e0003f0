//! `gravefire match`: whole skirmishes between computer players.

use crate::maps::{corpus, run};
use serde_json::Value;

/// One match's lines of JSON.
struct Played {
    players: Vec<Value>,
    result: Value,
}

impl Played {
    fn winner(&self) -> &Value {
        let place = self.result["winner"].as_u64().unwrap_or_else(|| panic!("nobody won: {}", self.result));
        &self.players[place as usize]
    }

    fn shows(&self, figure: &str) -> bool {
        self.players.iter().any(|player| player["statistics"][figure].as_u64().unwrap() > 0)
    }

    fn minutes(&self) -> f64 {
        self.result["time"].as_f64().unwrap() / 60.0
    }
}

const CORPSES_AND_REPAIR: [&str; 4] = ["raises", "cannibalizes", "wagon_loads", "repairs"];

/// `more` is for arguments that may have spaces in them.
#[track_caller]
fn play(arguments: &str, more: &[&str]) -> Vec<Played> {
    let arguments: Vec<_> = ["match", "--json"].into_iter().chain(arguments.split(' ')).collect();
    let (status, out, errors) = run(&[&arguments, more].concat());
    assert_eq!(status, 0, "{errors}");
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let played = |lines: &[Value]| {
        let (result, players) = lines.split_last().unwrap();
        Played { players: players.to_vec(), result: result.clone() }
    };
    lines.split_inclusive(|line| line["event"] == "result").map(played).collect()
}

fn is_soak() -> bool {
    std::env::var_os("GRAVEFIRE_SOAK").is_some()
}

#[test]
fn hard_beats_easy_in_an_audited_match_and_uses_corpses_on_the_way() {
    let played = &play("--audit --player human:easy --player undead:hard", &[])[0];
    assert_eq!(played.winner()["difficulty"], "hard");
    assert_eq!(played.players[0]["fate"], "defeated");
    assert!((5.0..30.0).contains(&played.minutes()), "{}", played.result);
    for figure in CORPSES_AND_REPAIR {
        assert!(played.shows(figure), "no {figure}: {:?}", played.players);
    }
}

#[test]
fn a_seed_gives_the_same_match_alone_and_among_any_number_of_jobs() {
    let results =
        |arguments| play(arguments, &["--minutes", "1"]).into_iter().map(|played| played.result).collect::<Vec<_>>();
    let alone = results("--seeds 4..6 --jobs 1");
    assert_eq!(alone.iter().map(|result| &result["seed"]).collect::<Vec<_>>(), [4, 5, 6]);
    assert!(alone[0]["hash"] != alone[1]["hash"] && alone[0]["winner"].is_null() && alone[0]["time"] == 60.0);
    assert_eq!(results("--seeds 4..6 --jobs 3"), alone);
    assert_eq!(results("--seed 5"), alone[1..2]);
}

#[test]
fn teams_and_the_table_read_as_typed() {
    let players = "--player Human:EASY:1 --player undead:hard:1 --player undead --player human";
    let played = &play(&format!("gallows-cross --minutes 1 --audit {players}"), &[])[0];
    let column = |key: &str| played.players.iter().map(|player| &player[key]).collect::<Vec<_>>();
    assert_eq!(column("team"), [1, 1, 0, 2]);
    assert_eq!(column("difficulty"), ["easy", "hard", "normal", "normal"]);
    assert!(column("statistics").iter().all(|figures| figures["gold_mined"].as_u64() > Some(200)));

    let (_, table, _) = run(&["match", "--minutes", "1", "--seeds", "1..2"]);
    assert!(table.ends_with("Median length 1:00.\n2 of 2 won by nobody.\n"), "{table}");
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("--seeds 5..1", "above the last"),
        ("--seeds 5", "such as 1..20"),
        ("--seeds 0..18446744073709551615", "past the limit"),
        ("--seeds 1..2 --seed 1", "cannot be used with"),
        ("--jobs 0", "--jobs"),
        ("--player human:hrad --player undead", "did you mean `hard`"),
        ("--player human:hard:red --player undead", "a team is a number"),
        ("--player humna --player undead", "did you mean `human`"),
        ("--player human", "at least two teams"),
        (
            "--player human --player human --player human",
            "Barrow Ford: the map has 2 start locations, too few for 3 players",
        ),
        ("nowhere.w3x", "nowhere.w3x"),
    ] {
        let (status, out, errors) = run(&["match"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>());
        assert!(status == 2 && out.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn sweep_of_even_matches() {
    if !is_soak() {
        return;
    }
    let mut matches = play("--audit --seeds 1..20", &[]);
    assert_eq!(matches.len(), 20);
    let winners: Vec<_> = matches.iter().map(|played| &played.winner()["race"]).collect();
    assert!(["human", "undead"].iter().all(|race| winners.iter().any(|&winner| winner == race)), "{winners:?}");
    for figure in CORPSES_AND_REPAIR {
        assert!(matches.iter().filter(|played| played.shows(figure)).count() > 10, "too few matches with {figure}");
    }
    matches.sort_by(|one, other| one.minutes().total_cmp(&other.minutes()));
    let median = (matches[9].minutes() + matches[10].minutes()) / 2.0;
    assert!((8.0..=30.0).contains(&median), "{median}");
}

#[test]
#[ignore = "needs the corpus"]
fn a_match_finishes_on_echo_isles_with_the_stock_tables() {
    let (tables, map) = (corpus("tables/1.27.1"), corpus("maps/1v1_EchoIsles_v2.2@1051.w3x"));
    let played = &play("--data starter --data", &[&tables, &map])[0];
    assert_eq!(played.winner()["fate"], "won");
    assert!(played.shows("raises") && played.shows("buildings_razed"));
}
