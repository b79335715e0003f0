//! Measures the figures of `docs/performance.md` by running the program, and compares instruction counts with the
//! ones recorded there. With `--record` it writes the new table and plot.

mod measure;
mod plot;
mod pose;
mod table;

use anyhow::{Context, Result, ensure};
use std::path::Path;

/// Instruction counts hardly vary between runs, so a rise of this share is a change in the code.
const TOLERANCE: f64 = 0.05;
const START: &str = "<!-- `make bench ARGS=--record` writes this table. -->\n";
const END: &str = "<!-- End of the table. -->";

fn main() -> Result<()> {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let page_path = docs.join("performance.md");
    let page = std::fs::read_to_string(&page_path).with_context(|| format!("cannot read {}", page_path.display()))?;
    let parts = page.split_once(START).and_then(|(before, rest)| Some((before, rest.split_once(END)?)));
    let (before, (recorded, after)) = parts.context("docs/performance.md has lost the comments round its table")?;

    let mut runs = measure::Runs::default();
    let rows = table::measure(&mut runs)?;
    let text = table::markdown(&rows);
    println!("{text}");
    if std::env::args().any(|argument| argument == "--record") {
        std::fs::write(docs.join("images/cost.svg"), plot::draw(&mut runs)?)?;
        return Ok(std::fs::write(&page_path, [before, START, &text, END, after].concat())?);
    }

    let mut risen = 0;
    for row in rows.iter().filter(|row| row.counts_instructions()) {
        let was = row.recorded_in(recorded).with_context(|| format!("no count is recorded for {}", row.command))?;
        let change = row.value / was - 1.0;
        let flag = if change > TOLERANCE { "  ROSE" } else { "" };
        println!("{}: {was} recorded, {:.2} now ({:+.1}%){flag}", row.command, row.value, change * 100.0);
        risen += usize::from(change > TOLERANCE);
    }
    ensure!(risen == 0, "{risen} instruction counts rose by over {}%", TOLERANCE * 100.0);
    Ok(())
}
