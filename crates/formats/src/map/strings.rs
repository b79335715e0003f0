//! `war3map.wts`: the texts that other files refer to as `TRIGSTR_nnn`.

use std::collections::BTreeMap;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct MapStrings(BTreeMap<u32, String>);

impl MapStrings {
    /// Whatever is not a string is passed over. Of two with one number, the first counts, as in the game.
    pub fn parse(bytes: &[u8]) -> Self {
        let mut strings = BTreeMap::new();
        let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
        let line_end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
        let mut lines = bytes
            .split(|&byte| byte == line_end)
            .map(|line| &line[..line.len() - line.iter().rev().take_while(|&&byte| byte == b'\r').count()]);
        let mut number = None;
        while let Some(line) = lines.next().map(<[u8]>::trim_ascii) {
            if let Some(rest) = line.strip_prefix(b"STRING") {
                number = leading_number(rest.trim_ascii_start());
            }
            if line.ends_with(b"{") && !line.starts_with(b"//") {
                let body: Vec<&[u8]> = lines.by_ref().take_while(|line| line.trim_ascii() != b"}").collect();
                if let Some(number) = number.take() {
                    // One string at a time, since a translated map may mix encodings.
                    strings.entry(number).or_insert_with(|| crate::text::decode(&body.join(&b'\n')));
                }
            }
        }
        Self(strings)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The string that `text` refers to, or `text` itself if it is no reference or a dangling one.
    pub fn resolve<'a>(&'a self, text: &'a str) -> &'a str {
        let number = text.strip_prefix("TRIGSTR_").and_then(|rest| leading_number(rest.as_bytes()));
        number.and_then(|number| self.0.get(&number)).map_or(text, String::as_str)
    }
}

fn leading_number(bytes: &[u8]) -> Option<u32> {
    let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
    str::from_utf8(&bytes[..digits]).ok()?.parse().ok()
}
