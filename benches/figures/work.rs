//! The conditions under which a time counts. A simulation that did less would be quicker.

use crate::measure::Report;
use anyhow::{Result, ensure};

const SHARE_OF_PEERS_WORK: f64 = 0.9;
const MAX_OVERLAPS: f64 = 0.02;
const MIN_DEAD_IN_WAR: f64 = 0.2;

const PEERS_WORK: [(&str, f64); 7] = [
    ("move --units 1000", 5400.0),
    ("wall --units 1000", 967.0),
    ("wall --units 4000", 1497.0),
    ("fight --units 1000", 95.0),
    ("fight --units 4000", 166.0),
    ("brawl --units 1000", 913.0),
    ("brawl --units 4000", 3809.0),
];

pub fn of_peer(arguments: &str) -> Option<f64> {
    PEERS_WORK.iter().find(|(known, _)| *known == arguments).map(|&(_, work)| work)
}

/// The amount, and a word for it.
pub fn done(arguments: &str, report: &Report) -> Result<Option<(f64, &'static str)>> {
    let (key, word) = match arguments.split(' ').next() {
        Some("move" | "barred" | "stack") => ("walked", "walked"),
        Some("wall") => ("past_wall", "past"),
        Some("fight" | "brawl" | "necropolis" | "war") => ("dead", "dead"),
        Some("expectations") => ("passed", "passed"),
        _ => return Ok(None),
    };
    Ok(Some((report.number(key)?, word)))
}

pub fn check(arguments: &str, report: &Report) -> Result<()> {
    if let Some((work, word)) = done(arguments, report)? {
        let least = match arguments.split(' ').next() {
            Some("war") => MIN_DEAD_IN_WAR * report.number("units")?,
            Some("expectations") => report.number("units")?,
            _ => of_peer(arguments).map_or(1.0, |peers| SHARE_OF_PEERS_WORK * peers),
        };
        ensure!(work >= least, "it did too little work: {work:.0} {word}, of {least:.0} needed");
    }
    // A pile is nothing but overlaps, and a crowd that is stopped in the middle of a gap is still squeezing through it.
    let is_mid_squeeze =
        arguments.starts_with("stack") || arguments.starts_with("wall") && of_peer(arguments).is_none();
    if let Some(overlaps) = report.number("overlapping_pairs").ok().filter(|_| !is_mid_squeeze) {
        let living = report.number("units")? - report.number("dead")?;
        ensure!(overlaps <= MAX_OVERLAPS * living, "{overlaps} pairs overlap, among {living} living units");
    }
    Ok(())
}
