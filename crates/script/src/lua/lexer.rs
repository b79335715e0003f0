//! Lua's words, numbers and strings.

use super::numbers::{self, is_space};
use super::value::Value;
use crate::Strings;

/// A line and a message.
pub(super) type Fault = (u32, String);

/// A token can take over 100 bytes in a tree.
const MAX_HELD: u32 = 5_000_000;

const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in", "local", "nil",
    "not", "or", "repeat", "return", "then", "true", "until", "while",
];
/// One that begins another comes after it.
const SYMBOLS: [&str; 33] = [
    "(", ")", ",", "==", "=", "...", "..", ".", "[", "]", "{", "}", ";", "::", ":", "+", "-", "*", "//", "/", "%", "^",
    "#", "&", "~=", "~", "|", "<<", "<=", "<", ">>", ">=", ">",
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Token {
    Name(u32),
    /// A number or a string.
    Constant(Value),
    /// A keyword or a symbol.
    Word(&'static str),
    End,
}

pub(super) struct Lexer<'a> {
    text: &'a [u8],
    start: usize,
    place: usize,
    pub strings: &'a mut Strings,
    pub token: Token,
    pub line: u32,
    /// Where the token before this one ended.
    pub last_line: u32,
    /// How many tokens it has given that the parser still holds as a tree.
    pub held: u32,
}

/// UTF-8 as Lua has it, which allows surrogates.
pub(super) fn push_utf8(out: &mut Vec<u8>, code: u32) {
    let followers = [0x80, 0x800, 0x1_0000].iter().filter(|&&least| code >= least).count();
    out.push([0, 0xc0, 0xe0, 0xf0][followers] | (code >> (6 * followers)) as u8);
    out.extend((0..followers).rev().map(|place| 0x80 | (code >> (6 * place)) as u8 & 0x3f));
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8], strings: &'a mut Strings) -> Self {
        Self { text, start: 0, place: 0, strings, token: Token::End, line: 1, last_line: 1, held: 0 }
    }

    /// It quotes the token, or as much of it as has been read.
    pub fn fail<T>(&self, message: impl std::fmt::Display) -> Result<T, Fault> {
        let near = &self.text[self.start..self.place.min(self.text.len())];
        let near = match near {
            [] => "<eof>".into(),
            [byte] if !byte.is_ascii_graphic() => format!("'<\\{byte}>'"),
            _ => format!("'{}'", String::from_utf8_lossy(&near[..near.len().min(80)])),
        };
        Err((self.line, format!("{message} near {near}")))
    }

    fn fail_at_end<T>(&mut self, message: &str) -> Result<T, Fault> {
        self.start = self.text.len();
        self.fail(message)
    }

    fn peek(&self, ahead: usize) -> Option<u8> {
        self.text.get(self.place + ahead).copied()
    }

    fn take(&mut self) -> Option<u8> {
        self.peek(0).inspect(|_| self.place += 1)
    }

    fn take_while(&mut self, most: usize, test: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = &self.text[self.place..];
        let length = rest.iter().take(most).take_while(|&&byte| test(byte)).count();
        self.place += length;
        &rest[..length]
    }

    fn take_line_end(&mut self) -> bool {
        let Some(first @ (b'\n' | b'\r')) = self.peek(0) else { return false };
        self.place += if self.peek(1) == Some(first ^ b'\n' ^ b'\r') { 2 } else { 1 };
        self.line += 1;
        true
    }

    fn skip_space(&mut self) {
        while let Some(byte) = self.peek(0).filter(|&byte| is_space(byte)) {
            if byte == b' ' || !self.take_line_end() {
                self.place += 1;
            }
        }
    }

    fn skip_space_and_comments(&mut self) -> Result<(), Fault> {
        self.skip_space();
        while self.text[self.place..].starts_with(b"--") {
            self.place += 2;
            if self.long_string("comment")?.is_none() {
                self.take_while(usize::MAX, |byte| !matches!(byte, b'\n' | b'\r'));
            }
            self.skip_space();
        }
        Ok(())
    }

    /// Whether `=` comes after this token, which tells a table's `name = value` from a value.
    pub fn is_before_assignment(&mut self) -> Result<bool, Fault> {
        let here = (self.place, self.line);
        self.skip_space_and_comments()?;
        let is_assignment = self.peek(0) == Some(b'=') && self.peek(1) != Some(b'=');
        (self.place, self.line) = here;
        Ok(is_assignment)
    }

    pub fn advance(&mut self) -> Result<(), Fault> {
        (self.last_line, self.held) = (self.line, self.held + 1);
        if self.held > MAX_HELD {
            return self.fail(format!("a function, with those round it, has more than {MAX_HELD} tokens"));
        }
        self.skip_space_and_comments()?;
        self.start = self.place;
        self.token = match self.peek(0) {
            None => Token::End,
            Some(b'a'..=b'z' | b'A'..=b'Z' | b'_') => {
                let name = self.take_while(usize::MAX, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
                let keyword = KEYWORDS.into_iter().find(|word| word.as_bytes() == name);
                keyword.map_or_else(|| Token::Name(self.strings.intern(name)), Token::Word)
            }
            Some(first)
                if first.is_ascii_digit()
                    || first == b'.' && self.peek(1).is_some_and(|next| next.is_ascii_digit()) =>
            {
                self.number()?
            }
            Some(quote @ (b'"' | b'\'')) => self.string(quote)?,
            Some(_) => match self.long_string("string")? {
                Some(text) => Token::Constant(Value::String(self.strings.intern(&text))),
                None => {
                    let symbol =
                        SYMBOLS.into_iter().find(|symbol| self.text[self.place..].starts_with(symbol.as_bytes()));
                    self.place += symbol.map_or(1, str::len);
                    symbol.map_or_else(|| self.fail("unexpected symbol"), |symbol| Ok(Token::Word(symbol)))?
                }
            },
        };
        Ok(())
    }

    fn number(&mut self) -> Result<Token, Fault> {
        let is_hexadecimal = self.peek(0) == Some(b'0') && matches!(self.peek(1), Some(b'x' | b'X'));
        self.place += if is_hexadecimal { 2 } else { 0 };
        while let Some(byte) = self.peek(0) {
            if byte.to_ascii_lowercase() == if is_hexadecimal { b'p' } else { b'e' } {
                self.place += usize::from(matches!(self.peek(1), Some(b'+' | b'-')));
            } else if !byte.is_ascii_hexdigit() && byte != b'.' {
                break;
            }
            self.place += 1;
        }
        numbers::parse(&self.text[self.start..self.place])
            .map_or_else(|| self.fail("malformed number"), |value| Ok(Token::Constant(value)))
    }

    /// The number of `=` in a long bracket that stands here.
    fn bracket_level(&self, bracket: u8) -> Option<usize> {
        let level = self.text[self.place..].strip_prefix(&[bracket])?.iter().take_while(|&&byte| byte == b'=').count();
        (self.peek(level + 1) == Some(bracket)).then_some(level)
    }

    fn long_string(&mut self, what: &str) -> Result<Option<Vec<u8>>, Fault> {
        let Some(level) = self.bracket_level(b'[') else { return Ok(None) };
        let (mut text, line) = (Vec::new(), self.line);
        self.place += level + 2;
        self.take_line_end();
        while self.bracket_level(b']') != Some(level) {
            match if self.take_line_end() { Some(b'\n') } else { self.take() } {
                Some(byte) => text.push(byte),
                None => return self.fail_at_end(&format!("unfinished long {what} (starting at line {line})")),
            }
        }
        self.place += level + 2;
        Ok(Some(text))
    }

    fn string(&mut self, quote: u8) -> Result<Token, Fault> {
        let mut text = Vec::new();
        self.place += 1;
        loop {
            text.extend(self.take_while(usize::MAX, |byte| ![quote, b'\\', b'\n', b'\r'].contains(&byte)));
            match self.peek(0) {
                None => return self.fail_at_end("unfinished string"),
                Some(b'\n' | b'\r') => return self.fail("unfinished string"),
                Some(b'\\') => self.escape(&mut text)?,
                Some(_) => break,
            }
        }
        self.place += 1;
        Ok(Token::Constant(Value::String(self.strings.intern(&text))))
    }

    /// The byte after a faulty escape is quoted with it.
    fn expect_in_escape(&mut self, holds: bool, message: &str) -> Result<(), Fault> {
        self.place += usize::from(!holds);
        if holds { Ok(()) } else { self.fail(message) }
    }

    /// Stops at the first digit that takes the number past `limit`.
    fn digits(&mut self, base: u32, least: usize, most: usize, limit: u32) -> Result<u32, Fault> {
        let (mut sum, mut count) = (0, 0);
        while let Some(digit) = self.peek(0).and_then(|byte| char::from(byte).to_digit(base)).filter(|_| count < most) {
            (sum, count) = (sum * base + digit, count + 1);
            self.expect_in_escape(sum <= limit, "UTF-8 value too large")?;
            self.place += 1;
        }
        self.expect_in_escape(count >= least, "hexadecimal digit expected").map(|()| sum)
    }

    fn escape(&mut self, text: &mut Vec<u8>) -> Result<(), Fault> {
        self.place += 1;
        if self.take_line_end() {
            text.push(b'\n');
        } else if self.peek(0).is_some_and(|byte| byte.is_ascii_digit()) {
            let code = self.digits(10, 1, 3, 999)?;
            self.expect_in_escape(code < 256, "decimal escape too large")?;
            text.push(code as u8);
        } else {
            match self.take() {
                None => {}
                Some(b'z') => self.skip_space(),
                Some(b'x') => text.push(self.digits(16, 2, 2, 255)? as u8),
                Some(b'u') => {
                    self.expect_in_escape(self.peek(0) == Some(b'{'), "missing '{'")?;
                    self.place += 1;
                    push_utf8(text, self.digits(16, 1, usize::MAX, char::MAX.into())?);
                    self.expect_in_escape(self.peek(0) == Some(b'}'), "missing '}'")?;
                    self.place += 1;
                }
                Some(letter) => match b"abfnrtv\\\"'".iter().position(|&own| own == letter) {
                    Some(place) => text.push(b"\x07\x08\x0c\n\r\t\x0b\\\"'"[place]),
                    None => return self.fail("invalid escape sequence"),
                },
            }
        }
        Ok(())
    }
}
