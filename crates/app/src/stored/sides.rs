//! A replay's players, races and result, in words.

use crate::widgets::race_name;
use gravefire_formats::text::{printable, without_markup};
use gravefire_protocol::{Fate, Side};
use std::collections::BTreeMap;

/// More than a map can seat, which only a forged file has.
const MOST_SIDES: usize = 28;
const LONGEST_WORD: usize = 32;

/// A script may have put anything in a player's name.
pub fn plain(name: &str) -> String {
    printable(&without_markup(name)).chars().take(LONGEST_WORD).collect()
}

/// Such as `Ann (Human), Bo (Orc) vs Cy (Undead)`.
pub fn line_up(sides: &[Side]) -> String {
    let mut teams = BTreeMap::<u8, Vec<String>>::new();
    for side in sides.iter().take(MOST_SIDES) {
        let race = if side.race.is_empty() { String::new() } else { format!(" ({})", race_name(&plain(&side.race))) };
        teams.entry(side.team).or_default().push(plain(&side.name) + &race);
    }
    teams.into_values().map(|team| team.join(", ")).collect::<Vec<_>>().join("  vs  ")
}

/// Empty for a match with no sides, such as a scenario.
pub fn result(sides: &[Side]) -> String {
    let named = |fates: &[Fate]| {
        let sides = sides.iter().take(MOST_SIDES).filter(|side| fates.contains(&side.fate));
        Some(sides.map(|side| plain(&side.name)).collect::<Vec<_>>().join(", ")).filter(|names| !names.is_empty())
    };
    match (named(&[Fate::Won]), named(&[Fate::Defeated, Fate::Surrendered])) {
        (Some(winners), _) => format!("{winners} won"),
        (None, Some(losers)) => format!("{losers} lost"),
        (None, None) if sides.is_empty() => String::new(),
        (None, None) => "Unfinished".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gravefire_base::PlayerId;

    #[test]
    fn teams_are_grouped_and_the_winners_or_else_the_losers_are_named() {
        let side = |name: &str, race: &str, team| Side {
            colour: None,
            player: PlayerId(0),
            name: name.into(),
            race: race.into(),
            team,
            fate: Fate::Playing,
        };
        let mut sides = [side("Ann", "human", 0), side("|cffff0000Cy|r", "nightelf", 1), side("Bo", "orc", 0)];
        assert_eq!(line_up(&sides), "Ann (Human), Bo (Orc)  vs  Cy (Night Elf)");
        assert_eq!([result(&sides), result(&[])], ["Unfinished", ""]);
        sides[1].fate = Fate::Surrendered;
        assert_eq!(result(&sides), "Cy lost");
        (sides[0].fate, sides[2].fate) = (Fate::Won, Fate::Won);
        assert_eq!(result(&sides), "Ann, Bo won");
    }
}
