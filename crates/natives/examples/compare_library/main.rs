//! Compares our library with a `Blizzard.j`, which is not part of this project.
//!
//! ```text
//! cargo run -p gravefire-natives --example compare_library -- FOLDER/Blizzard.j [NAME or CALL]...
//! ```
//!
//! Each function is called in both with the same generated arguments, in one small world with two people. What it
//! returns, the library's variables, the world and both screens are compared then and some seconds later. It exits
//! with 1 if a function differs that `deliberate.txt` does not list, or if one that it lists agrees. A call
//! such as `PercentTo255(30)` is Lua for `stage.lua`, and has all its differences printed.

mod arguments;
mod declarations;
mod trial;

use declarations::Declarations;
use gravefire_base::Random;
use std::collections::BTreeSet;
use std::process::ExitCode;
use trial::{Observation, Trial};

/// For a function that has parameters.
const CALLS: usize = 10;
const SHOWN_DIFFERENCES: usize = 8;

fn our_text() -> std::io::Result<String> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/library"))?;
    let paths = files.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.iter().filter(|path| path.extension().is_some_and(|it| it == "j")).map(std::fs::read_to_string).collect()
}

/// Leaves out what neither call has changed since `before`.
fn differences([ours, theirs]: &[Observation; 2], before: &[Observation; 2]) -> Vec<String> {
    let keys: BTreeSet<&String> = ours.keys().chain(theirs.keys()).collect();
    let is_new = |&key: &&String| ours.get(key) != before[0].get(key) || theirs.get(key) != before[1].get(key);
    let differing = keys.into_iter().filter(is_new).filter(|&key| !trial::agree(ours.get(key), theirs.get(key)));
    let shown = |value: Option<&String>| value.map_or("nothing".to_owned(), String::clone);
    let mut told = BTreeSet::new();
    let lines = differing.map(|key| format!("{key}: ours {}, theirs {}", shown(ours.get(key)), shown(theirs.get(key))));
    lines.filter(|line| told.insert(line.split_once(' ').map(|(_, rest)| rest.to_owned()))).collect()
}

fn compare(path: &str, wanted: &[String]) -> Result<bool, Box<dyn std::error::Error>> {
    let original = std::fs::read(path).map_err(|error| format!("{path}: {error}"))?;
    let (ours, theirs) = (Declarations::read(&our_text()?), Declarations::read(&String::from_utf8_lossy(&original)));
    let trials = [Trial::new(None, &theirs)?, Trial::new(Some(original), &theirs)?];
    let idle = trials.each_ref().map(|trial| trial.observe("nil"));
    let listed = include_str!("deliberate.txt").lines().filter(|line| !line.starts_with('#'));
    let deliberate: BTreeSet<&str> = listed.flat_map(str::split_whitespace).collect();
    let (mut surprises, mut calls, mut differing) = (0, 0, 0);
    let mut judge = |name: &str, found: &[String]| {
        differing += usize::from(!found.is_empty());
        if found.is_empty() == deliberate.contains(name) {
            surprises += 1;
            println!("{name}{}", if found.is_empty() { " is listed, but agrees" } else { "" });
            found.iter().take(SHOWN_DIFFERENCES + 1).for_each(|line| println!("    {line}"));
        }
    };

    for (name, kind) in theirs.variables.iter().filter(|&(name, kind)| ours.variables.get(name) != Some(kind)) {
        judge(name, &[format!("ours is no `{kind}`")]);
    }
    judge("(start)", &differences(&idle, &Default::default()));
    for call in wanted.iter().filter(|call| call.contains('(')) {
        println!("{call}");
        let found = differences(&trials.each_ref().map(|trial| trial.observe(call)), &idle);
        found.iter().for_each(|line| println!("    {line}"));
    }
    let functions: Vec<_> =
        theirs.functions.iter().filter(|(name, _)| wanted.is_empty() || wanted.contains(name)).collect();
    for &(name, signature) in &functions {
        if !ours.functions.get(name).is_some_and(|own| own.has_types_of(signature)) {
            judge(name, &["ours is missing, or has other types".into()]);
            continue;
        }
        let mut random = Random::new(name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(31) ^ u64::from(byte)));
        let rounds = if signature.parameters.is_empty() { 1 } else { CALLS };
        let found = (0..rounds).find_map(|round| {
            let call = format!("{name}({})", arguments::generate(signature, round, &mut random));
            let found = differences(&trials.each_ref().map(|trial| trial.observe(&call)), &idle);
            calls += 1;
            (!found.is_empty()).then(|| [vec![call], found].concat())
        });
        judge(name, &found.unwrap_or_default());
    }
    let (functions, variables) = (functions.len(), theirs.variables.len());
    println!("{functions} functions, {variables} variables, {calls} calls: {differing} differ, {surprises} surprises");
    Ok(surprises == 0)
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match &arguments[..] {
        [path, wanted @ ..] => compare(path, wanted),
        [] => Err("give the path of a Blizzard.j, and perhaps names of functions or calls".into()),
    };
    match result {
        Ok(agrees) => ExitCode::from(u8::from(!agrees)),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
