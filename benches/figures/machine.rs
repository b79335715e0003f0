//! What the figures were measured on, as Linux describes it.

use crate::measure::Runs;
use crate::table::Table;
use anyhow::{Context, Result};

fn field(file: &str, name: &str) -> Result<String> {
    let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {file}"))?;
    let value = text.lines().find_map(|line| Some(line.strip_prefix(name)?.split_once(':')?.1));
    Ok(value.with_context(|| format!("{file} has no `{name}`"))?.trim().to_owned())
}

pub fn table(_: &mut Runs) -> Result<Option<Table>> {
    let mut table = Table::new(2, &["Processor", "Kind", "Cores", "Memory, GB"]);
    let is_virtual = field("/proc/cpuinfo", "flags")?.contains("hypervisor");
    let kilobytes: f64 = field("/proc/meminfo", "MemTotal")?.trim_end_matches(" kB").parse()?;
    let cells = [
        if is_virtual { "A virtual machine" } else { "A real machine" }.to_owned(),
        std::thread::available_parallelism()?.to_string(),
        format!("{:.0}", kilobytes / 1e6),
    ];
    table.row(&field("/proc/cpuinfo", "model name")?, cells);
    Ok(Some(table))
}
