//! Profile text: the game's `[section]` and `key=value` files.
//!
//! The game skips whatever it cannot read in these, and stock files rely on that, so reading never fails.

use crate::text;

const MAX_STRAY_LINES: usize = 1000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Profile {
    /// In file order. A name may repeat.
    pub sections: Vec<Section>,
    /// The entries before the first header, which the game ignores.
    pub preamble: Vec<KeyValue>,
    /// The first lines that are neither a header nor an entry, which it ignores too. Each one's first word is its key.
    pub stray_lines: Vec<KeyValue>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Section {
    pub name: String,
    /// In file order. A key may repeat.
    pub entries: Vec<KeyValue>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeyValue {
    /// As written. The game ignores its letter case.
    pub key: String,
    /// Without its comment and outer spaces, but with its quotes: see [`items`].
    pub value: String,
    pub line: u32,
}

impl Profile {
    pub fn read(bytes: &[u8]) -> Self {
        let (mut sections, mut preamble, mut stray_lines) = (Vec::<Section>::new(), Vec::new(), Vec::new());
        for (line, number) in text::lines(&text::decode(bytes)).zip(1..) {
            // Files joined end to end have a byte-order mark in the middle.
            let line =
                without_comment(line).trim_matches(|c: char| c.is_whitespace() || "\u{feff}\0\u{1a}".contains(c));
            if let Some(header) = line.strip_prefix('[') {
                let name = header.split(']').next().unwrap_or_default();
                sections.push(Section { name: name.trim().to_owned(), entries: Vec::new() });
            } else if let Some((key, value)) = line.split_once('=') {
                sections.last_mut().map_or(&mut preamble, |section| &mut section.entries).push(KeyValue {
                    key: key.trim().to_owned(),
                    value: value.trim().to_owned(),
                    line: number,
                });
            } else if !line.is_empty() && stray_lines.len() < MAX_STRAY_LINES {
                let (key, value) = line.split_once(|letter: char| !letter.is_alphanumeric()).unwrap_or((line, ""));
                stray_lines.push(KeyValue { key: key.to_owned(), value: value.trim().to_owned(), line: number });
            }
        }
        Self { sections, preamble, stray_lines }
    }

    /// Comments do not count.
    pub fn has_broken_text(&self) -> bool {
        let is_broken = |entry: &KeyValue| text::is_broken(&entry.key) || text::is_broken(&entry.value);
        self.sections.iter().any(|section| text::is_broken(&section.name) || section.entries.iter().any(is_broken))
    }

    /// The entries of every section of this name, in any letter case.
    pub fn entries<'a>(&'a self, section: &'a str) -> impl Iterator<Item = &'a KeyValue> {
        self.sections.iter().filter(move |found| found.name.eq_ignore_ascii_case(section)).flat_map(|s| &s.entries)
    }
}

fn without_comment(line: &str) -> &str {
    let mut quoted = false;
    for (at, pair) in line.as_bytes().windows(2).enumerate() {
        match pair {
            [b'"', _] => quoted = !quoted,
            b"//" if !quoted => return &line[..at],
            _ => {}
        }
    }
    line
}

/// The comma-separated items of a value, without their quotes. An unclosed quote runs to the end.
pub fn items(value: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    value
        .split(move |letter| {
            quoted ^= letter == '"';
            letter == ',' && !quoted
        })
        .map(|item| item.trim().trim_matches('"'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn pairs(text: &str) -> Vec<(String, String)> {
        Profile::read(text.as_bytes()).entries("misc").map(|entry| (entry.key.clone(), entry.value.clone())).collect()
    }

    #[test]
    fn an_untidy_file_equals_a_clean_one() {
        let clean = pairs("[Misc]\nA=1\nB=\"x // y\"\nA=2");
        assert_eq!(clean, [("A", "1"), ("B", "\"x // y\""), ("A", "2")].map(|(k, v)| (k.into(), v.into())));
        let untidy = "\u{feff}stray=1\r[ misc ] // top\r\n\tA = 1\t// one\nstray\n//C=3\nB=\"x // y\"\r[Other]\nZ=1\n[MISC]\nA=2";
        assert_eq!(pairs(untidy), clean);
    }

    #[test]
    fn lists_respect_quotes_even_unbalanced_ones() {
        assert_eq!(items(r#"a, "b,c" ,"d,e"#).collect::<Vec<_>>(), ["a", "b,c", "d,e"]);
        assert_eq!(pairs("[Misc]\nA=\"open\nB=2")[1], ("B".into(), "2".into()));
    }

    proptest! {
        #[test]
        fn fuzz_profile(text in "([\\[\\]=\"/, a\u{e9}\r\n]|\\[a\\]\n){0,60}") {
            let profile = Profile::read(text.as_bytes());
            prop_assert_eq!(&Profile::read(format!("\u{feff}{text}").as_bytes()), &profile);
            for entry in profile.sections.iter().flat_map(|section| &section.entries) {
                prop_assert!(!entry.value.contains(['\r', '\n']) && items(&entry.value).count() > 0);
            }
        }
    }
}
