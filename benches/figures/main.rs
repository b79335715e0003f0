//! Measures the figures of `docs/performance.md` by running the program. It fails if a workload did too little work,
//! or if an instruction count has risen above the recorded one.
//!
//! Its arguments are the names of the tables to measure, all by default, and `--record` to write them to the page.

mod bare;
mod files;
mod full_seats;
mod machine;
mod measure;
mod played;
mod plot;
mod pose;
mod serving;
mod table;
mod work;

use anyhow::{Context, Result, ensure};
use measure::Runs;
use std::path::Path;
use table::Table;

/// Gives no table if what it reads is absent, and the recorded one then stays.
type Measure = fn(&mut Runs) -> Result<Option<Table>>;

const TABLES: [(&str, Measure); 10] = [
    ("machine", machine::table),
    ("played", played::targets),
    ("sizes", played::sizes),
    ("bare", bare::table),
    ("drawing", files::drawing),
    ("network", serving::network),
    ("saves", serving::saves),
    ("commands", files::commands),
    ("loading", files::loading),
    ("custom-maps", files::custom_maps),
];
const END: &str = "<!-- End of the table. -->";

fn main() -> Result<()> {
    let (flags, names): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word.starts_with("--"));
    let known = TABLES.map(|(name, _)| name);
    for name in &names {
        ensure!(known.contains(&name.as_str()), "there is no table `{name}`. They are: {}", known.join(", "));
    }
    let records = flags.iter().any(|flag| flag == "--record");
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let path = docs.join("performance.md");
    let (mut runs, mut risen) = (Runs::default(), Vec::new());
    for (name, measure) in TABLES.into_iter().filter(|(name, _)| names.is_empty() || names.iter().any(|it| it == name))
    {
        let Some(table) = measure(&mut runs).with_context(|| format!("the table `{name}`"))? else {
            eprintln!(
                "warning: the table `{name}` is left out, since it needs GRAVEFIRE_CORPUS or a build with a window"
            );
            continue;
        };
        println!("{}", table.text);
        let page = std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let start = format!("<!-- `make bench ARGS=\"--record {name}\"` writes this table. -->\n");
        let parts = page.split_once(&start).and_then(|(before, rest)| Some((before, rest.split_once(END)?)));
        let (before, (recorded, after)) =
            parts.with_context(|| format!("the page has lost the comments round `{name}`"))?;
        if !records {
            risen.extend(table.risen_since(recorded)?);
            continue;
        }
        if name == "bare" {
            std::fs::write(docs.join("images/cost.svg"), plot::draw(&mut runs)?)?;
        }
        std::fs::write(&path, [before, &start, &table.text, END, after].concat())?;
    }
    ensure!(risen.is_empty(), "instruction counts rose:\n{}", risen.join("\n"));
    Ok(())
}
