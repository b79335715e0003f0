//! Runs two outside test suites, which are not part of this project. `docs/scripting.md` has the results.
//!
//! ```text
//! suites lua FILE...      files of `testes` in github.com/lua/lua at v5.3.6
//! suites accept FILE...   files of `tests/should-check` in github.com/lep/pjass
//! suites reject FILE...   and of `tests/should-fail`
//! ```

#[path = "../../tests/it/host.rs"]
mod host;

use gravefire_script::{Api, Budget, Machine, Source};
use std::ops::RangeInclusive;
use std::process::ExitCode;

const STAND_INS: &str = include_str!("stand_ins.lua");
const LEFT_OUT: &str = include_str!("left_out.txt");

/// The lines of a file that are not run, and why.
fn left_out(file: &str) -> Vec<(RangeInclusive<usize>, &'static str)> {
    let (mut spans, mut reason) = (Vec::new(), "");
    for line in LEFT_OUT.lines() {
        match line.split_once(' ') {
            Some(("#", heading)) => reason = heading,
            Some((name, listed)) if name == file => {
                for span in listed.split(' ') {
                    let (first, last) = span.split_once('-').unwrap_or((span, span));
                    let [first, last] = [first, last].map(|line| line.parse().expect("the list holds numbers"));
                    spans.push((first..=last, reason));
                }
            }
            _ => {}
        }
    }
    spans
}

/// Whether it ran to its end. The first failed check stops it.
fn run_lua(name: &str, text: &[u8]) -> bool {
    // The stand-ins become part of the first line, and lines that are left out stay as blanks, so all keep their numbers.
    let stand_ins = STAND_INS.lines().filter(|line| !line.trim_start().starts_with("--"));
    let mut script: Vec<u8> = stand_ins.flat_map(|line| line.bytes().chain(*b" ")).collect();
    let spans = left_out(name);
    for (line, number) in text.split(|&byte| byte == b'\n').zip(1..) {
        script.extend(if spans.iter().any(|(span, _)| span.contains(&number)) { &[] } else { line });
        script.push(b'\n');
    }
    let said = host::output(name, &script, Budget { fuel: 2_000_000_000, memory: 1 << 30 });
    println!("{name}: {said}");
    spans
        .iter()
        .for_each(|(span, reason)| println!("  lines {} to {} are left out: {reason}", span.start(), span.end()));
    said == "passed"
}

fn run_jass(name: &str, text: &[u8], must_fail: bool) -> bool {
    let error = Machine::jass(&Api::parse("").expect("it is empty"), &[], &[Source { name, text }], must_fail).err();
    match &error {
        None if must_fail => println!("{name}: accepted"),
        Some(error) if !must_fail => println!("{error}"),
        _ => {}
    }
    error.is_some() == must_fail
}

fn main() -> std::io::Result<ExitCode> {
    let (arguments, mut passed): (Vec<String>, usize) = (std::env::args().skip(1).collect(), 0);
    let Some((suite, paths)) =
        arguments.split_first().filter(|(it, _)| ["lua", "accept", "reject"].contains(&it.as_str()))
    else {
        eprintln!("usage: suites lua|accept|reject FILE...");
        return Ok(ExitCode::from(2));
    };
    for path in paths {
        let (name, text) = (path.rsplit('/').next().unwrap_or_default(), std::fs::read(path)?);
        passed +=
            usize::from(if suite == "lua" { run_lua(name, &text) } else { run_jass(name, &text, suite == "reject") });
    }
    println!("{passed} of {} passed", paths.len());
    Ok(if passed == paths.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
