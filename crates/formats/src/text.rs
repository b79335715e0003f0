//! Text as editors really save it.

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark. A line that is neither is read as Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    if let Some((encoding, mark)) = encoding_rs::Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes))
        && encoding != encoding_rs::UTF_8
    {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned();
    }
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    if let Ok(text) = std::str::from_utf8(bytes) {
        return text.to_owned();
    }
    // By line, because maps that passed through several editors mix encodings in one file.
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| matches!(byte, b'\n' | b'\r')) {
        match std::str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&encoding_rs::WINDOWS_1252.decode_without_bom_handling(line).0),
        }
    }
    text
}

fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static encoding_rs::Encoding, usize)> {
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] => Some((encoding_rs::UTF_16LE, 0)),
        [0, 1..=127, 0, 1..=127, ..] => Some((encoding_rs::UTF_16BE, 0)),
        _ => None,
    }
}

/// Lines that end in CRLF, LF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_terminator('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Whether a table cell is one of the ways that the game's spreadsheets say "nothing".
pub fn is_blank(cell: &str) -> bool {
    matches!(cell.trim(), "" | "-" | "_" | "#VALUE!" | "#REF!")
}

/// The text with its control characters spelled out, so that a name from a file cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() { shown.extend(letter.escape_default()) } else { shown.push(letter) }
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
    fn every_encoding_gives_the_same_text() {
        let text = "a=\u{e9}\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let marked = |mark: &[u8], bytes: &[u8]| [mark, bytes].concat();
        for bytes in [
            text.into(),
            marked(b"\xef\xbb\xbf", text.as_bytes()),
            marked(b"\xff\xfe", &little),
            marked(b"\xfe\xff", &big),
            little,
            b"a=\xe9\n".to_vec(),
        ] {
            assert_eq!(decode(&bytes), text);
        }
        assert_eq!(decode(b"\xe9\n\xc3\xa9"), "\u{e9}\n\u{e9}");
    }

    #[test]
    fn three_line_endings() {
        assert_eq!(lines("a\r\nb\n\nc\rd\n").collect::<Vec<_>>(), ["a", "b", "", "c", "d"]);
    }

    #[test]
    fn markup_and_control_characters_are_made_harmless() {
        assert_eq!(without_markup("|cffffcc00R|raise|nA|B |c\u{e9}"), "Raise\nA|B |c\u{e9}");
        assert_eq!(printable("a\u{1b}[2J\n"), "a\\u{1b}[2J\\n");
    }
}
