//! Bytes to text, and text that is safe to show.

use encoding_rs::Encoding;
use std::str::FromStr;
use std::sync::OnceLock;

/// As on Windows, where these files come from, a process has one code page.
static CODE_PAGE: OnceLock<CodePage> = OnceLock::new();

/// The encoding of text that has no byte-order mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CodePage(&'static Encoding);

impl CodePage {
    /// Makes this the code page of the process. Call it once, before any file is read; later calls do nothing.
    pub fn select(self) {
        CODE_PAGE.get_or_init(|| self);
    }

    fn selected() -> &'static Encoding {
        CODE_PAGE.get().map_or(encoding_rs::UTF_8, |page| page.0)
    }
}

impl FromStr for CodePage {
    type Err = String;

    /// A name such as `gbk`, or Windows' number, as in `936` or `cp936`.
    fn from_str(name: &str) -> Result<Self, String> {
        let lower = name.trim().to_ascii_lowercase();
        let label = match lower.trim_start_matches("cp").trim_start_matches("windows-").parse() {
            Ok(932) => "shift_jis".to_owned(),
            Ok(936) => "gbk".to_owned(),
            Ok(950) => "big5".to_owned(),
            Ok(65001) => "utf-8".to_owned(),
            Ok(number @ (874 | 949 | 1250..=1258)) => format!("windows-{number}"),
            _ => lower,
        };
        // Ids, keys and the built-in files are ASCII, and must read the same in every code page.
        Encoding::for_label(label.as_bytes())
            .filter(|encoding| encoding.is_ascii_compatible())
            .map(Self)
            .ok_or_else(|| "not a code page; try gbk, big5, euc-kr, shift_jis, windows-1251 or windows-1252".to_owned())
    }
}

/// By the byte-order mark if there is one, and otherwise in the selected [`CodePage`], which is UTF-8 by default.
/// Each broken letter becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    CodePage::selected().decode(bytes).0.into_owned()
}

/// As [`decode`], whatever the code page, for files that only programs write.
pub fn decode_utf8(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// A name's bytes in the selected code page, if that has all its letters.
pub(crate) fn encode(text: &str) -> Option<Vec<u8>> {
    let (bytes, _, lacks_letters) = CodePage::selected().encode(text);
    (!lacks_letters).then(|| bytes.into_owned())
}

/// The text with a byte-order mark if it needs one, so that it is read back the same in any code page.
pub fn marked(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { format!("\u{feff}{text}") }
}

/// Whether decoding lost a letter. UTF-16 without its mark shows itself by NULs.
pub fn is_broken(text: &str) -> bool {
    text.contains(['\u{fffd}', '\0'])
}

/// What to say, after its name, of a file whose text [`is_broken`].
pub fn broken_text_advice() -> String {
    format!(
        "some letters cannot be read. Text with no byte-order mark is taken as {}; for another encoding, give \
         --code-page (such as gbk, euc-kr or windows-1251)",
        CodePage::selected().name()
    )
}

/// Lines that end in CRLF, LF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_terminator('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Whether a table cell is one of the ways that the game's spreadsheets say "nothing".
pub fn is_blank(cell: &str) -> bool {
    matches!(cell.trim(), "" | "-" | "_" | "#VALUE!" | "#REF!")
}

/// Whether a character is invisible and changes the order in which the text round it is shown.
pub fn is_direction_mark(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

/// Whether a character can steer a terminal, forge a line of a log, or disguise a file's name.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control() || is_direction_mark(letter) || matches!(letter, '\u{2028}' | '\u{2029}')
}

/// The text with each character that [`is_unprintable`] spelled out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_unprintable(letter) { shown.extend(letter.escape_default()) } else { shown.push(letter) }
    }
    shown
}

/// The same JSON, with the unprintable characters that a JSON writer leaves as they are written as escapes.
pub fn printable_json(json: impl ToString) -> String {
    let mut shown = String::new();
    for letter in json.to_string().chars() {
        // Below the space, a writer has already escaped those inside strings, and the rest are layout.
        if letter > ' ' && is_unprintable(letter) {
            shown.push_str(&format!("\\u{:04x}", u32::from(letter)));
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// The text without the game's colour codes (`|cAARRGGBB`, `|r`), and with `|n` as a line break.
pub fn without_markup(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('|') {
        plain.push_str(before);
        let (replacement, length) = match after.as_bytes() {
            [b'c' | b'C', colour @ ..] if colour.len() >= 8 && colour[..8].iter().all(u8::is_ascii_hexdigit) => ("", 9),
            [b'r' | b'R', ..] => ("", 1),
            [b'n' | b'N', ..] => ("\n", 1),
            [b'|', ..] => ("|", 1),
            _ => ("|", 0),
        };
        plain.push_str(replacement);
        rest = &after[length..];
    }
    plain + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_gives_the_encoding() {
        let text = "\u{feff}a=\u{e9}\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &text.as_bytes()[3..], &little, &big] {
            assert_eq!(decode(bytes), text[3..]);
        }
        assert!(is_broken(&decode(&little[2..])));
    }

    #[test]
    fn a_broken_letter_costs_only_itself() {
        assert_eq!(decode(b"\xd1\x89\xd0\n\xe9 \xc3\xa9"), "щ\u{fffd}\n\u{fffd} \u{e9}");
    }

    #[test]
    fn a_code_page_goes_by_name_or_number() {
        let name = |label: &str| label.parse::<CodePage>().ok().map(|page| page.0.name());
        assert_eq!(["GBK", "cp936", "936"].map(name), [Some("GBK"); 3]);
        assert_eq!(["euc-kr", "CP949", "1251"].map(name), ["EUC-KR", "EUC-KR", "windows-1251"].map(Some));
        assert_eq!(["utf-16le", "klingon", ""].map(name), [None; 3]);
    }

    #[test]
    fn three_line_endings() {
        assert_eq!(lines("a\r\nb\n\nc\rd\n").collect::<Vec<_>>(), ["a", "b", "", "c", "d"]);
    }

    #[test]
    fn markup_and_control_characters_are_made_harmless() {
        assert_eq!(without_markup("|cffffcc00R|raise|nA|B |c\u{e9}"), "Raise\nA|B |c\u{e9}");
        assert_eq!(printable("a\u{1b}[2J\n"), "a\\u{1b}[2J\\n");
        assert_eq!(printable("世\u{202e}\u{2067}\u{200f}"), r"世\u{202e}\u{2067}\u{200f}");
        assert_eq!(printable_json("[\n\"世\u{202e}\u{9b}\"]"), "[\n\"世\\u202e\\u009b\"]");
    }
}
