//! `match`, which cannot be a module's name.

mod entrants;
mod table;

use crate::options::GlobalOptions;
use anyhow::{Context, Result};
use entrants::Entrant;
use gravefire_base::Millis;
use gravefire_scenario::contest::{self, PlayOptions, Report};
use gravefire_server::files::*;
use gravefire_server::{About, Lineup, Match, PlayableMap};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, mpsc};
use table::Table;

const MAX_SEEDS: u64 = 1_000_000;

/// Let computer players fight a skirmish, with no window and as fast as it goes.
#[derive(clap::Args)]
pub struct Contest {
    /// A map file or folder, a map in the game's data, or a built-in map: barrow-ford (the default), rimewater,
    /// gallows-cross or sunscar-wells.
    map: Option<PathBuf>,

    /// A player, such as undead, human:hard or human:easy:2. Repeat it for each. Without a team it plays alone.
    #[arg(long = "player", value_name = "RACE[:DIFFICULTY[:TEAM]]", default_values = ["human", "undead"])]
    players: Vec<Entrant>,

    /// The same seed gives the same match.
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Play a match for each seed from A to B, both included.
    #[arg(long, value_name = "A..B", value_parser = seeds, conflicts_with = "seed")]
    seeds: Option<RangeInclusive<u64>>,

    /// How many matches to play at once. The default is one for each core.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,

    /// How many threads share the work of one match. Any number gives the same match. More than 1 helps with --replay.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = super::threads::count(), conflicts_with = "seeds")]
    threads: u16,

    /// The game time after which a match has no winner.
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=24 * 60))]
    minutes: u64,

    /// Check the simulation's invariants after every tick, and that no worker is stuck. A fault gives exit status 1.
    #[arg(long)]
    audit: bool,

    /// Record the match in this file, for `gravefire replay`.
    #[arg(long, value_name = "FILE", conflicts_with = "seeds")]
    replay: Option<PathBuf>,

    /// Print one JSON object a line: one for each player of a match, then its result.
    #[arg(long)]
    json: bool,
}

fn seeds(text: &str) -> Result<RangeInclusive<u64>, String> {
    let number = |text: &str| text.trim().parse::<u64>().ok();
    let ends =
        text.split_once("..").and_then(|(first, last)| Some((number(first)?, number(last.trim_start_matches('='))?)));
    match ends.ok_or("give the first seed and the last, such as 1..20")? {
        (first, last) if first > last => Err("the first seed is above the last".into()),
        (first, last) if last - first >= MAX_SEEDS => Err(format!("that is past the limit of {MAX_SEEDS} seeds")),
        (first, last) => Ok(first..=last),
    }
}

impl Contest {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        let playable = crate::loading::load_playable_map(self.map.as_deref(), options)?;
        let seeds = self.seeds.clone().unwrap_or(self.seed..=self.seed);
        let lineup = entrants::lineup(&self.players, *seeds.start());
        // A bad lineup is refused before anything is printed.
        let map = self.map.as_ref().map_or_else(|| playable.board.name.clone(), |path| path.display().to_string());
        let mut first = Match::skirmish(&playable, &lineup).with_context(|| format!("no match can start on {map}"))?;
        if let Some(path) = &self.replay {
            first.record(path, &About::new(&playable.board.name, &playable.files, None))?;
        }
        let mut table = Table::new(crate::console::stdout(), self.json, self.seeds.is_some());
        if self.seeds.is_some() {
            self.play_all(&playable, &lineup, seeds, &mut table)?;
        } else {
            table.add(self.seed, &super::threads::run_on(self.threads, || self.play_one(&mut first))?)?;
            first.finish_recording()?;
        }
        table.finish()
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions { time_limit: Millis(self.minutes * 60_000), audit: self.audit }
    }

    fn play_one(&self, game: &mut Match) -> Result<Report> {
        let bar = progress_bar(self.minutes, "playing {spinner} minute {pos}")?;
        Ok(contest::play(game, self.play_options(), |time| bar.set_position(time.0 / 60_000)))
    }

    /// Results come out in order of seed, whichever match ends first.
    fn play_all(
        &self,
        playable: &PlayableMap,
        lineup: &Lineup,
        seeds: RangeInclusive<u64>,
        table: &mut Table,
    ) -> Result<()> {
        let count = seeds.end() - seeds.start() + 1;
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        let bar = progress_bar(count, "playing {bar:40} {pos}/{len} matches, {eta} left")?;
        let (unplayed, play_options) = (Mutex::new(seeds.clone()), self.play_options());
        let take_seed = || unplayed.lock().ok()?.next();
        std::thread::scope(|scope| {
            let (finished, reports) = mpsc::channel();
            for _ in 0..self.jobs.map_or(cores, u64::from).min(count) {
                let finished = finished.clone();
                scope.spawn(move || {
                    while let Some(seed) = take_seed() {
                        let game = Match::skirmish(playable, &Lineup { seed, ..lineup.clone() });
                        if finished
                            .send((seed, game.map(|mut game| contest::play(&mut game, play_options, drop))))
                            .is_err()
                        {
                            return;
                        }
                    }
                });
            }
            drop(finished);
            let (mut early, mut unprinted) = (BTreeMap::new(), seeds.peekable());
            bar.tick();
            for (seed, report) in reports {
                bar.inc(1);
                early.insert(seed, report?);
                while let Some((seed, report)) = unprinted.peek().and_then(|seed| early.remove_entry(seed)) {
                    bar.suspend(|| table.add(seed, &report))?;
                    unprinted.next();
                }
                // Only an audit can fail, so without one the rest could not change the exit status.
                if table.is_output_closed() && !self.audit {
                    break;
                }
            }
            Ok(())
        })
    }
}

fn progress_bar(length: u64, template: &str) -> Result<ProgressBar> {
    Ok(ProgressBar::new(length)
        .with_style(ProgressStyle::with_template(template)?)
        .with_finish(ProgressFinish::AndClear))
}
