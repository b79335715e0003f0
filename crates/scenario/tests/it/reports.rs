//! What a run prints.

use crate::{read, tell};
use gravefire_scenario::{Detail, Format};
use serde_json::{Value, json};

const SEARCH: &str = r#"
spawn = [
  { name = "necro", type = "unec", at = [0, 0] },
  { name = "ghoul", type = "ugho", at = [0, 100], life = 9 },
  { name = "meal", type = "hfoo", at = [60, 100], dead = true },
  { name = "hero", type = "Hpal", at = [150, 0], dead = true },
  { name = "cart", type = "umtw", at = [200, 0], dead = true },
  { name = "foe", type = "hpea", player = 1, at = [250, 0], dead = true },
  { name = "knight", type = "hkni", at = [300, 0], dead = true },
  { name = "winner", type = "hfoo", at = [400, 0], dead = true },
  { name = "second", type = "hfoo", at = [500, 0], dead = true },
  { name = "distant", type = "hpea", at = [2000, 0], dead = true },
]
step = [
  { time = 0, research = "Ruac" },
  { time = 0, order = "cannibalize", units = ["ghoul"] },
  { time = 1, order = "raisedead", units = ["necro"] },
  { time = 2, order = "raisedead", units = ["ghoul"] },
]
expect = [{ time = 2, units = { name = "necro", mana = [50, 60] } }, { time = 2, units = { type = "uske" }, count = 2 }]
[abilities.Arai]
targs1 = "dead,friend"
"#;

fn events(detail: Detail) -> Vec<Value> {
    tell(&read(SEARCH).unwrap(), Format::Json, detail)
        .1
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn an_explanation_gives_each_candidates_fate() {
    let (_, text) = tell(&read(SEARCH).unwrap(), Format::Text, Detail::Explanations);
    let wanted = "    1.00  necro searches within 900 for Raise Dead (Arai): the winner is winner.
            winner   level 2     400 away  chosen
            meal     level 2     117 away  reserved: another unit is using it
            hero     level 5     150 away  hero: this ability takes no heroes
            cart     level 2     200 away  unraisable: its deathType lacks the raise bit, or a spell has used it up
            foe      level 1     250 away  mask: the row's targs rule out `enemy`
            knight   level 4     300 away  rank: level 2 goes first
            second   level 2     500 away  rank: a nearer one goes first
            distant  level 1    2000 away  range: beyond the search
";
    assert!(text.contains(wanted), "{text}");
    let events = events(Detail::Explanations);
    let search = events.iter().find(|event| event["event"] == "search" && event["unit"] == "necro").unwrap();
    assert_eq!(
        search["candidates"][1],
        json!({ "corpse": "meal", "level": 2, "distance": 116.619, "passed_over": "reserved" })
    );
}

#[test]
fn a_false_expectation_shows_what_was_wanted_and_what_was_found() {
    let (outcome, _) = tell(&read(SEARCH).unwrap(), Format::Text, Detail::Events);
    let wanted = "test.toml:20: at 2 s, wanted 1 unit with name = \"necro\", mana = [50, 60]; found 0\n  \
                  necro: type = \"unec\", stage = \"alive\", mana = 1.333";
    assert_eq!((outcome.passed, outcome.failures), (1, vec![wanted.to_owned()]));
}

#[test]
fn json_has_its_fixed_events_and_fields() {
    let events = events(Detail::Events);
    assert!(
        events.iter().all(|event| event["event"].is_string() && event["time"].is_f64() && event["event"] != "search")
    );
    let refused = json!({
        "event": "refused", "time": 2.0, "unit": "ghoul", "order": "raisedead", "key": "Noability",
        "text": "This unit does not know that order.",
    });
    assert!(events.contains(&refused));
    assert_eq!(events.iter().filter(|event| event["event"] == "state").count(), 1);
    let skeleton = r#"{
        "id": 11, "name": null, "type": "uske", "player": 0, "x": 400.0, "y": 0.0, "facing": 0.0, "life": 180.0,
        "max_life": 180.0, "mana": 0.0, "stage": "alive", "reserved": false, "under_construction": false,
        "holder": null, "summoned_by": "Arai", "buffs": ["BTLF", "Brai"], "order": null, "fire_model": null,
        "fire_slots": [], "health": 255, "autocast": null, "invulnerable": false, "stunned": false,
        "selectable": true, "animation": "birth", "second_model": null, "max_mana": 0.0, "armor": 1.0,
        "damage": 14.5, "speed": 270.0, "asleep": false, "level": null, "experience": null, "skill_points": null,
        "strength": null, "agility": null, "intelligence": null, "items": [], "item_count": 0, "charges": 0,
        "gold": null, "load": 0, "queue": [], "queue_length": 0, "on_blight": false, "remembered": false,
        "invisible": false, "ethereal": false, "illusion": false, "disguise": null, "buttons": []
    }"#;
    let skeleton: serde_json::Value = serde_json::from_str(skeleton).unwrap();
    assert!(events.last().unwrap()["units"].as_array().unwrap().contains(&skeleton));
}

#[test]
fn names_cannot_steer_a_terminal() {
    let text = r#"title = "\u001b[2J"
        spawn = [{ name = "a\u001b\nb", type = "hfoo", at = [0, 0], dead = true }]"#;
    let (_, told) = tell(&read(text).unwrap(), Format::Text, Detail::Events);
    assert!(!told.contains('\u{1b}') && told.lines().count() == 3, "{told}");
}
