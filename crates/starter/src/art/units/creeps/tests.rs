use gravefire_formats::profile::items;

use super::DESIGNS;
use crate::rules::{units_drawn_by, value};

#[test]
fn a_creep_plays_what_its_rows_ask_for() {
    let mut asked = Vec::new();
    for (path, build) in DESIGNS.iter().filter(|(path, _)| path.starts_with("Units")) {
        let figure = build();
        for row in units_drawn_by(path) {
            let lists = |key, word| value(row, key).is_some_and(|list| items(list).into_iter().any(|it| it == word));
            let wanted = [
                ("Birth", true),
                ("Sleep", lists("canSleep", "1")),
                ("Stand Channel", lists("abilList", "ACcn")),
                ("Stand Swim", lists("Animprops", "swim")),
                ("Walk Swim", lists("Animprops", "swim")),
                ("Morph", lists("abilList", "Abu5")),
                ("Stand Alternate", lists("abilList", "Abu5")),
            ];
            for (name, _) in wanted.into_iter().filter(|(_, is_wanted)| *is_wanted) {
                assert!(figure.plays(name), "{}: {name}", row.name);
                asked.push(name);
            }
        }
    }
    asked.sort_unstable();
    asked.dedup();
    assert_eq!(asked.len(), 7, "only {asked:?} were checked");
}
