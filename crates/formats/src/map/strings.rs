//! `war3map.wts`: the texts that other files refer to as `TRIGSTR_nnn`.

use crate::text;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct MapStrings(BTreeMap<u32, String>);

impl MapStrings {
    /// Whatever is not a string is passed over. Of two with one number, the first counts, as in the game.
    pub fn parse(bytes: &[u8]) -> Self {
        let mut strings = BTreeMap::new();
        let text = text::decode(bytes);
        let line_end = if text.contains('\n') { '\n' } else { '\r' };
        let mut lines = text.split(line_end).map(|line| line.trim_end_matches('\r'));
        let mut number = None;
        while let Some(line) = lines.next().map(str::trim_ascii) {
            if let Some(rest) = line.strip_prefix("STRING") {
                number = leading_number(rest.trim_ascii_start());
            }
            if line.ends_with('{') && !line.starts_with("//") {
                let body: Vec<&str> = lines.by_ref().take_while(|line| line.trim_ascii() != "}").collect();
                if let Some(number) = number.take() {
                    strings.entry(number).or_insert_with(|| body.join("\n"));
                }
            }
        }
        Self(strings)
    }

    /// The editor cuts its comments in the middle of a letter, which does no harm and does not count.
    pub fn has_broken_text(&self) -> bool {
        self.0.values().any(|string| text::is_broken(string))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The string that `text` refers to, or `text` itself if it is no reference or a dangling one.
    pub fn resolve<'a>(&'a self, text: &'a str) -> &'a str {
        let number = text.strip_prefix("TRIGSTR_").and_then(leading_number);
        number.and_then(|number| self.0.get(&number)).map_or(text, String::as_str)
    }
}

fn leading_number(text: &str) -> Option<u32> {
    text[..text.bytes().take_while(u8::is_ascii_digit).count()].parse().ok()
}
