//! Telling what happens in a playthrough, for people or as JSON lines, and judging its expectations.

mod explain;
mod json;
mod lookup;
mod roster;
mod state;
mod story;

pub(crate) use lookup::Lookup;
pub(crate) use state::{FIELDS, FieldKind, FieldValues, PLAYER_FIELDS, units_matching};

use crate::expectation::{Expectation, Subject, Verdict};
use crate::{Playthrough, Scenario};
use gravefire_base::{Millis, ObjectId, PlayerId};
use gravefire_formats::text::{printable, printable_json};
use gravefire_natives::Profile;
use gravefire_protocol::{Refusal, UnitId, Viewer};
use gravefire_sim::{Detail, PassedOver, Searcher, TraceEvent};
use roster::Roster;
use serde_json::json;
use std::collections::BTreeMap;
use std::io::{self, Write};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

#[derive(Debug, Clone, Default)]
pub struct Outcome {
    pub passed: usize,
    /// Each with its file and line, what was wanted and what was found.
    pub failures: Vec<String>,
    pub script_errors: usize,
    pub hash: u64,
}

/// The verdicts of a search, without the distances that change from moment to moment.
type SearchSummary = Vec<(UnitId, Option<PassedOver>)>;

pub struct Timeline<'a> {
    scenario: &'a Scenario,
    format: Format,
    playthrough: Playthrough,
    roster: Roster<'a>,
    refusals: Vec<(Millis, Refusal)>,
    texts: Vec<(PlayerId, String)>,
    last_searches: BTreeMap<(UnitId, ObjectId), (Millis, SearchSummary)>,
    judged: usize,
    /// The last time whose state was written.
    stated: Option<Millis>,
    started: bool,
    outcome: Outcome,
}

impl<'a> Timeline<'a> {
    pub fn new(scenario: &'a Scenario, format: Format, detail: Detail) -> Self {
        let playthrough = Playthrough::traced(scenario, detail.max(Detail::Events));
        let roster = Roster::new(&scenario.rules, playthrough.names.clone());
        let (refusals, last_searches, outcome) = (Vec::new(), BTreeMap::new(), Outcome::default());
        Self {
            scenario,
            format,
            playthrough,
            roster,
            refusals,
            texts: Vec::new(),
            last_searches,
            judged: 0,
            stated: None,
            started: false,
            outcome,
        }
    }

    /// For taking a seat, and reading its updates after each [`Self::advance`].
    pub fn playthrough(&mut self) -> &mut Playthrough {
        &mut self.playthrough
    }

    /// Plays and tells the rest of the scenario.
    pub fn finish(mut self, out: &mut dyn Write) -> io::Result<Outcome> {
        while self.advance(out)? {}
        Ok(self.outcome)
    }

    /// Tells time 0 at the first call, and one more tick at each later one. False once the end has been told.
    pub fn advance(&mut self, out: &mut dyn Write) -> io::Result<bool> {
        let scenario = self.scenario;
        if !std::mem::replace(&mut self.started, true) {
            match self.format {
                Format::Text => writeln!(out, "{}", printable(&scenario.title))?,
                Format::Json => writeln!(
                    out,
                    "{}",
                    json!({ "event": "scenario", "time": 0.0, "title": scenario.title, "file": scenario.source })
                )?,
            }
        } else if self.playthrough.time() < scenario.duration {
            self.playthrough.step();
        } else {
            return Ok(false);
        }
        for (time, event) in self.playthrough.game().take_events() {
            self.tell(time, &event, out)?;
        }
        let now = self.playthrough.time();
        for cause in std::mem::take(&mut self.playthrough.missed) {
            self.outcome.failures.push(format!("{}: at {} s, {cause}", scenario.source, now.seconds()));
        }
        let due = &scenario.expectations
            [self.judged..scenario.expectations.partition_point(|expectation| expectation.time <= now)];
        self.judged += due.len();
        for at_one_time in due.chunk_by(|one, other| one.time == other.time) {
            self.judge(at_one_time[0].time, at_one_time, out)?;
        }
        if now >= scenario.duration {
            self.conclude(out)?;
        }
        Ok(now < scenario.duration)
    }

    fn tell(&mut self, time: Millis, event: &TraceEvent, out: &mut dyn Write) -> io::Result<()> {
        self.roster.note(event);
        match *event {
            TraceEvent::Refused { refusal, .. } => self.refusals.push((time, refusal)),
            TraceEvent::ScriptError { .. } | TraceEvent::Desync { .. } => self.outcome.script_errors += 1,
            TraceEvent::Text { player, ref text } if self.judged < self.scenario.expectations.len() => {
                self.texts.push((player, text.clone()));
            }
            TraceEvent::Search { unit, ability, searcher, ref candidates, .. } => {
                // An idle autocaster searches several times a second, and mostly to the same end.
                let mut summary: SearchSummary =
                    candidates.iter().map(|candidate| (candidate.corpse, candidate.passed_over)).collect();
                summary.sort_by_key(|&(corpse, _)| corpse);
                let last = self.last_searches.insert((unit, ability), (time, summary.clone()));
                let repeats = |(then, last): (Millis, SearchSummary)| {
                    last == summary && (searcher == Searcher::Autocast || then == time)
                };
                if last.is_some_and(repeats) {
                    return Ok(());
                }
            }
            _ => {}
        }
        match self.format {
            Format::Json => writeln!(out, "{}", printable_json(json::event(time, event, &self.roster))),
            Format::Text => write_lines(out, time, &story::tell(event, &self.roster)),
        }
    }

    fn judge(&mut self, time: Millis, expectations: &[Expectation], out: &mut dyn Write) -> io::Result<()> {
        let world = self.playthrough.game().world();
        let seen_by = |viewer| Lookup::new(state::of_units(world, &self.roster, viewer));
        let (mut units, hash) = (seen_by(Viewer::AllSeeing), world.hash());
        let (mut players, mut in_views) = (Lookup::new(state::of_players(world)), BTreeMap::new());
        for expectation in expectations {
            let judge = |states: &mut Lookup| expectation.judge(states, &self.refusals, &self.texts);
            let Verdict { holds, found, details } = match (&expectation.subject, expectation.viewer) {
                (Subject::Players(_), _) => judge(&mut players),
                (Subject::Texts(_), _) | (_, Viewer::AllSeeing) => judge(&mut units),
                (_, viewer) => judge(in_views.entry(viewer.player()).or_insert_with(|| seen_by(viewer))),
            };
            let failure = format!("wanted {expectation}; found {found}");
            match self.format {
                Format::Json => {
                    let (line, wanted) = (expectation.line, expectation.to_string());
                    let event = json!({ "event": "expectation", "time": time.seconds(), "line": line, "holds": holds, "wanted": wanted, "found": found, "details": details });
                    writeln!(out, "{}", printable_json(event))?;
                }
                Format::Text if holds => write_lines(out, time, &[format!("ok: {expectation}")])?,
                Format::Text => write_lines(
                    out,
                    time,
                    &[&[format!("FAILED (line {}): {failure}", expectation.line)], &details[..]].concat(),
                )?,
            }
            if holds {
                self.outcome.passed += 1;
            } else {
                let headline =
                    format!("{}:{}: at {} s, {failure}", self.scenario.source, expectation.line, time.seconds());
                self.outcome.failures.push(details.iter().fold(headline, |text, detail| format!("{text}\n  {detail}")));
            }
        }
        (self.stated, self.outcome.hash) = (Some(time), hash);
        if self.format == Format::Json {
            let event = json!({ "event": "state", "time": time.seconds(), "hash": format!("{hash:016x}"), "units": units.all, "players": players.all });
            writeln!(out, "{}", printable_json(event))?;
        }
        Ok(())
    }

    fn conclude(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let end = self.scenario.duration;
        if self.stated != Some(end) {
            self.judge(end, &[], out)?;
        }
        match (gravefire_natives::profile(self.playthrough.game().world()), self.format) {
            (Some(profile), Format::Text) => write_lines(out, end, &crate::script::describe_profile(&profile))?,
            (Some(Profile { functions, leaks }), Format::Json) => {
                let event =
                    json!({ "event": "profile", "time": end.seconds(), "functions": functions, "leaks": leaks });
                writeln!(out, "{}", printable_json(event))?;
            }
            (None, _) => {}
        }
        if self.format == Format::Text {
            let (Outcome { passed, hash, .. }, all) = (self.outcome.clone(), self.scenario.expectations.len());
            let tally = if all == 0 { String::new() } else { format!("{passed} of {all} expectations hold. ") };
            write_lines(out, end, &[format!("The end. {tally}State hash {hash:016x}.")])?;
        }
        Ok(())
    }
}

/// The first line beside the time, and the others indented under it.
fn write_lines(out: &mut dyn Write, time: Millis, lines: &[String]) -> io::Result<()> {
    let Some((first, rest)) = lines.split_first() else { return Ok(()) };
    // A name is shown as it was typed, but its article may open a sentence.
    let first = first.strip_prefix("the ").map_or_else(|| first.clone(), |name| format!("The {name}"));
    writeln!(out, "{:8.2}  {}", time.seconds(), printable(&first))?;
    rest.iter().try_for_each(|line| writeln!(out, "{:12}{}", "", printable(line)))
}
