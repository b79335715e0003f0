//! The game's numbers for order strings, by which scripts know them.

use crate::Order;
use std::collections::BTreeMap;
use std::sync::LazyLock;

struct Names {
    by_number: BTreeMap<u32, &'static str>,
    by_name: BTreeMap<&'static str, u32>,
}

/// Each line of the file is a number, and then the names that count up from it. Of two names, the first is the usual.
static NAMES: LazyLock<Names> = LazyLock::new(|| {
    let run = |line: &'static str| {
        let (first, names) = line.split_once(' ')?;
        Some((first.parse().ok()?..).zip(names.split(' ')))
    };
    let all: Vec<(u32, &str)> = include_str!("order_numbers.txt").lines().filter_map(run).flatten().collect();
    let by_name = all.iter().map(|&(number, name)| (name, number)).collect();
    Names { by_name, by_number: all.into_iter().rev().collect() }
});

impl Order {
    /// The game's own number for an order string in lower case.
    pub fn stock_number(name: &str) -> Option<u32> {
        NAMES.by_name.get(name).copied()
    }

    pub fn stock_name(number: u32) -> Option<&'static str> {
        NAMES.by_number.get(&number).copied()
    }
}
