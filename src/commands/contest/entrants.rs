//! The values of `--player`.

use gravefire_server::{Difficulty, Lineup};

#[derive(Clone)]
pub struct Entrant {
    race: String,
    difficulty: Difficulty,
    team: Option<u8>,
}

impl std::str::FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.splitn(3, ':').map(str::trim);
        let team = |text: &str| text.parse().map_err(|_| format!("a team is a number from 0 to 255, not `{text}`"));
        Ok(Self {
            race: parts.next().unwrap_or_default().to_owned(),
            difficulty: parts.next().map(str::parse).transpose()?.unwrap_or_default(),
            team: parts.next().map(team).transpose()?,
        })
    }
}

pub fn lineup(entrants: &[Entrant], seed: u64) -> Lineup {
    Lineup::in_order(
        entrants.iter().map(|entrant| (entrant.race.as_str(), Some(entrant.difficulty), entrant.team)),
        seed,
    )
}
