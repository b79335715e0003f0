//! A corpse search as text: each candidate, and why it won or was passed over.

use super::Roster;
use gravefire_base::ObjectId;
use gravefire_protocol::UnitId;
use gravefire_sim::{Candidate, PassedOver, Searcher};

pub(super) fn search(
    roster: &Roster<'_>,
    (unit, ability): (UnitId, ObjectId),
    searcher: Searcher,
    radius: f32,
    candidates: &[Candidate],
    unlisted: usize,
) -> Vec<String> {
    let occasion = match searcher {
        Searcher::Order => "",
        Searcher::Autocast => ", by autocast",
        Searcher::Again => ", again",
    };
    let winners: Vec<&Candidate> = candidates.iter().filter(|candidate| candidate.passed_over.is_none()).collect();
    let result = match winners[..] {
        [] if candidates.is_empty() => "there are no corpses".into(),
        [] => "none will do".into(),
        [winner] => format!("the winner is {}", roster.label(winner.corpse)),
        _ => format!("there are {} winners", winners.len()),
    };
    let heading = format!(
        "{} searches within {radius} for {} ({ability}){occasion}: {result}.",
        roster.label(unit),
        roster.ability(ability)
    );
    let width =
        candidates.iter().map(|candidate| roster.label(candidate.corpse).chars().count()).max().unwrap_or(0).min(40);
    let row = |candidate: &Candidate| {
        let verdict = verdict(candidate, winners.last().copied(), radius);
        format!(
            "{:width$}  level {:<2}  {:>5.0} away  {verdict}",
            roster.label(candidate.corpse),
            candidate.level,
            candidate.distance
        )
    };
    let rest = (unlisted > 0).then(|| format!("and {unlisted} more, farther away"));
    std::iter::once(heading).chain(candidates.iter().map(row)).chain(rest).collect()
}

fn verdict(candidate: &Candidate, last_winner: Option<&Candidate>, radius: f32) -> String {
    let Some(why) = candidate.passed_over else { return "chosen".into() };
    match why {
        PassedOver::Hero => "hero: this ability takes no heroes".into(),
        PassedOver::Unraisable => "unraisable: its deathType lacks the raise bit, or a spell has used it up".into(),
        PassedOver::Reserved => "reserved: another unit is using it".into(),
        PassedOver::Carried => "carried: it is in a hold that this cast cannot take from".into(),
        PassedOver::StillFalling => "still falling: its death is not over".into(),
        PassedOver::Mask => format!("mask: the row's targs rule out `{}`", candidate.mask_words.join(",")),
        PassedOver::Range if candidate.distance > radius => "range: beyond the search".into(),
        PassedOver::Range => "range: beyond Rng, and the caster will not walk".into(),
        PassedOver::Unreachable => "unreachable: the caster cannot get within range of it".into(),
        PassedOver::Kind => "kind: the ability takes only Tauren".into(),
        PassedOver::Taken => "taken: given to another of the group".into(),
        PassedOver::Rank => match last_winner {
            Some(winner) if candidate.by_level && candidate.level != winner.level => {
                format!("rank: level {} goes first", winner.level)
            }
            Some(winner) if candidate.distance > winner.distance => "rank: a nearer one goes first".into(),
            _ => "rank: an older one goes first".into(),
        },
    }
}
