use anyhow::Result;
use gravefire_natives::Status;
use serde_json::{Map, json};
use std::collections::BTreeMap;
use std::io::{BufWriter, Write};
use std::process::ExitCode;

/// List every native and stock ability code as full, partial or missing.
#[derive(clap::Args)]
pub struct Coverage {
    /// Print one JSON object, with `natives` and `abilities`.
    #[arg(long)]
    json: bool,
}

fn word(status: Status) -> &'static str {
    match status {
        Status::Full => "full",
        Status::Partial(_) => "partial",
        Status::Missing => "missing",
    }
}

fn abilities() -> BTreeMap<&'static str, Status> {
    let status = |code: &str| match code.parse().ok().filter(|&code| gravefire_abilities::implements(code)) {
        Some(code) => gravefire_abilities::shortfall(code).map_or(Status::Full, Status::Partial),
        None => Status::Missing,
    };
    gravefire_abilities::stock_codes().map(|code| (code, status(code))).collect()
}

impl Coverage {
    pub fn run(self) -> Result<ExitCode> {
        let lists = [("natives", gravefire_natives::coverage()), ("abilities", abilities())];
        let mut out = BufWriter::new(crate::console::stdout());
        if self.json {
            let object = |(kind, list): (&str, BTreeMap<&str, Status>)| {
                (kind.to_owned(), list.into_iter().map(|(name, status)| (name, word(status))).collect())
            };
            writeln!(out, "{}", json!(lists.into_iter().map(object).collect::<Map<_, _>>()))?;
        } else {
            for (name, &status) in lists.iter().flat_map(|(_, list)| list) {
                let lack = if let Status::Partial(lack) = status { format!(": {lack}") } else { String::new() };
                writeln!(out, "{:8} {name}{lack}", word(status))?;
            }
            for (kind, list) in &lists {
                let [full, partial, missing] = ["full", "partial", "missing"]
                    .map(|own| list.values().filter(|&&status| word(status) == own).count());
                writeln!(out, "Of {} {kind}, {full} are full, {partial} partial and {missing} missing.", list.len())?;
            }
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
