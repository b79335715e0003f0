//! Printing the results of matches.

use crate::console::Stdout;
use anyhow::Result;
use gravefire_base::Millis;
use gravefire_protocol::Statistics;
use gravefire_scenario::contest::{PlayerResult, Report};
use serde_json::json;
use std::collections::BTreeMap;
use std::io::Write;
use std::process::ExitCode;

type Figure = (&'static str, fn(&Statistics) -> u32);

const FIGURES: [Figure; 9] = [
    ("gold", |figures| figures.gold_mined),
    ("lumber", |figures| figures.lumber_cut),
    ("trained", |figures| figures.units_trained),
    ("killed", |figures| figures.units_killed),
    ("razed", |figures| figures.buildings_razed),
    ("raises", |figures| figures.raises),
    ("meals", |figures| figures.cannibalizes),
    ("loads", |figures| figures.wagon_loads),
    ("repairs", |figures| figures.repairs),
];
/// The first figures are left out where a whole match has one row.
const SHARED_FIGURES: usize = 5;

pub struct Table {
    out: Stdout,
    json: bool,
    /// Whether a row is a match, rather than a player.
    by_match: bool,
    lengths: Vec<Millis>,
    wins: BTreeMap<String, u32>,
    failed: bool,
}

impl Table {
    pub fn new(out: Stdout, json: bool, by_match: bool) -> Self {
        Self { out, json, by_match, lengths: Vec::new(), wins: BTreeMap::new(), failed: false }
    }

    pub fn add(&mut self, seed: u64, report: &Report) -> Result<()> {
        match (self.json, self.by_match) {
            (true, _) => self.write_json(seed, report)?,
            (false, true) => self.write_row(seed, report)?,
            (false, false) => self.write_players(report)?,
        }
        self.lengths.push(report.time);
        *self.wins.entry(winner(report)).or_default() += 1;
        if let Some(fault) = &report.fault {
            crate::report("failed", &format!("seed {seed}: {fault}"));
            self.failed = true;
        }
        Ok(())
    }

    /// Whether the reader of the output has gone.
    pub fn is_output_closed(&self) -> bool {
        self.out.is_closed()
    }

    pub fn finish(mut self) -> Result<ExitCode> {
        self.lengths.sort();
        if let Some(&median) = self.lengths.get(self.lengths.len() / 2).filter(|_| self.by_match && !self.json) {
            writeln!(self.out, "\nMedian length {}.", clock(median))?;
            for (winner, wins) in &self.wins {
                writeln!(self.out, "{wins} of {} won by {winner}.", self.lengths.len())?;
            }
        }
        Ok(ExitCode::from(u8::from(self.failed)))
    }

    fn write_json(&mut self, seed: u64, report: &Report) -> Result<()> {
        let time = report.time.seconds();
        for PlayerResult { side, difficulty, statistics } in &report.players {
            let line = json!({
                "event": "player", "time": time, "seed": seed, "player": side.player, "race": side.race,
                "difficulty": difficulty, "team": side.team, "fate": side.fate, "statistics": statistics,
            });
            writeln!(self.out, "{line}")?;
        }
        let (winner, hash) = (report.winner().map(|winner| winner.side.player), format!("{:016x}", report.hash));
        let line = json!({ "event": "result", "time": time, "winner": winner, "hash": hash, "seed": seed });
        Ok(writeln!(self.out, "{line}")?)
    }

    fn write_row(&mut self, seed: u64, report: &Report) -> Result<()> {
        let figures = &FIGURES[SHARED_FIGURES..];
        if self.lengths.is_empty() {
            writeln!(self.out, "{:>6}  {:26}{:>6}{}  hash", "seed", "winner", "length", headings(figures))?;
        }
        let totals = cells(figures, &report.players);
        Ok(writeln!(
            self.out,
            "{seed:6}  {:26}{:>6}{totals}  {:016x}",
            winner(report),
            clock(report.time),
            report.hash
        )?)
    }

    fn write_players(&mut self, report: &Report) -> Result<()> {
        writeln!(self.out, "{:26}{}", "", headings(&FIGURES))?;
        for result in report.players.chunks(1) {
            writeln!(self.out, "{:26}{}", name(&result[0]), cells(&FIGURES, result))?;
        }
        let (winner, length) = (winner(report), clock(report.time));
        Ok(writeln!(self.out, "\nWon by {winner} after {length}. State hash {:016x}.", report.hash)?)
    }
}

fn headings(figures: &[Figure]) -> String {
    figures.iter().map(|(heading, _)| format!("{heading:>8}")).collect()
}

/// Summed over the players.
fn cells(figures: &[Figure], players: &[PlayerResult]) -> String {
    let total = |figure: fn(&Statistics) -> u32| {
        players.iter().map(|player| u64::from(figure(&player.statistics))).sum::<u64>()
    };
    figures.iter().map(|&(_, figure)| format!("{:8}", total(figure))).collect()
}

fn name(PlayerResult { side, difficulty, .. }: &PlayerResult) -> String {
    let level = difficulty.map(|level| format!("{level} ")).unwrap_or_default();
    gravefire_formats::text::printable(&format!("player {} ({level}{})", side.player.0, side.race))
}

fn winner(report: &Report) -> String {
    let Some(first) = report.winner() else { return "nobody".into() };
    let has_allies = report.players.iter().filter(|other| other.side.team == first.side.team).count() > 1;
    if has_allies { format!("team {}", first.side.team) } else { name(first) }
}

fn clock(time: Millis) -> String {
    format!("{}:{:02}", time.0 / 60_000, time.0 / 1000 % 60)
}
