//! A table in Markdown.

use anyhow::{Context, Result};

/// Instruction counts hardly vary between runs, so a rise of this share is a change in the code.
const TOLERANCE: f64 = 0.05;

pub struct Table {
    pub text: String,
    /// The start of each row that goes on with an instruction count, and that count.
    counts: Vec<(String, f64)>,
}

impl Table {
    /// The first `labels` columns are words, and the rest numbers.
    pub fn new(labels: usize, headings: &[&str]) -> Self {
        let rule: String = (0..headings.len()).map(|column| if column < labels { "---|" } else { "---:|" }).collect();
        Self { text: format!("| {} |\n|{rule}\n", headings.join(" | ")), counts: Vec::new() }
    }

    pub fn row(&mut self, label: &str, cells: impl IntoIterator<Item = String>) {
        self.text += &format!("| {label} | {} |\n", cells.into_iter().collect::<Vec<_>>().join(" | "));
    }

    /// Holds the first number of a row to the recorded one.
    pub fn guard(&mut self, label: &str, count: f64) {
        self.counts.push((format!("| {label} | "), count));
    }

    pub fn risen_since(&self, recorded: &str) -> Result<Vec<String>> {
        let mut risen = Vec::new();
        for (start, now) in &self.counts {
            let was = recorded.split_once(start).and_then(|(_, rest)| rest.split(' ').next()?.parse::<f64>().ok());
            let was = was.with_context(|| format!("no count is recorded for {start}"))?;
            risen.extend((*now > was * (1.0 + TOLERANCE)).then(|| format!("{start}{was} recorded, {now:.2} now")));
        }
        Ok(risen)
    }
}

/// To three digits or so.
pub fn figure(value: f64) -> String {
    let decimals = [10.0, 100.0].into_iter().filter(|&bound| value < bound).count();
    format!("{value:.decimals$}")
}

#[derive(Clone, Copy)]
pub enum Target {
    None,
    AtMost(f64),
    AtLeast(f64),
}

impl Target {
    /// Times vary too much for a miss to fail the run, so it is only marked.
    pub fn beside(self, value: f64) -> String {
        match self {
            Self::None => String::new(),
            Self::AtMost(most) if value > most => format!("{most}, **missed**"),
            Self::AtLeast(least) if value < least => format!("{least}, **missed**"),
            Self::AtMost(bound) | Self::AtLeast(bound) => bound.to_string(),
        }
    }
}
