//! JASS text as tokens.

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Token<'a> {
    Name(&'a str),
    /// A keyword, an operator or a bracket.
    Word(&'static str),
    Integer(u32),
    Real(f32),
    Text(Vec<u8>),
    EndOfLine,
    EndOfFile,
}

impl std::fmt::Display for Token<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Name(word) | Self::Word(word) => write!(out, "`{word}`"),
            Self::Integer(_) | Self::Real(_) => out.write_str("a number"),
            Self::Text(_) => out.write_str("a string"),
            Self::EndOfLine => out.write_str("the end of the line"),
            Self::EndOfFile => out.write_str("the end of the file"),
        }
    }
}

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

fn keyword(name: &str) -> Option<&'static str> {
    macro_rules! among {
        ($($word:literal)*) => { match name { $($word => Some($word),)* _ => None } };
    }
    among!("and" "array" "call" "constant" "debug" "else" "elseif" "endfunction" "endglobals" "endif" "endloop" "exitwhen"
        "extends" "false" "function" "globals" "if" "local" "loop" "native" "not" "null" "or" "return" "returns" "set"
        "takes" "then" "true" "type")
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    rest: &'a [u8],
    /// That of the next token.
    pub line: u32,
    is_strict: bool,
    /// A carriage return ends a comment only in a file that has no line feed.
    comment_end: u8,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8], is_strict: bool) -> Self {
        let comment_end = if is_strict || text.contains(&b'\n') { b'\n' } else { b'\r' };
        Self { rest: text, line: 1, is_strict, comment_end }
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, test: impl Fn(u8) -> bool) -> &'a [u8] {
        self.take(self.rest.iter().position(|&byte| !test(byte)).unwrap_or(self.rest.len()))
    }

    pub fn next(&mut self) -> Result<Token<'a>, String> {
        loop {
            let (word, length) = match *self.rest {
                [] => return Ok(Token::EndOfFile),
                [b' ' | b'\t', ..] => (None, 1),
                _ if self.rest.starts_with(BYTE_ORDER_MARK) => (None, BYTE_ORDER_MARK.len()),
                [b'/', b'/', ..] => {
                    let end = self.comment_end;
                    let comment = self.take_while(|byte| byte != end);
                    self.check_bytes(comment)?;
                    continue;
                }
                [b'\r' | b'\n', ..] => {
                    self.take(if self.rest.starts_with(b"\r\n") { 2 } else { 1 });
                    self.line += 1;
                    return Ok(Token::EndOfLine);
                }
                [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
                    let name = self.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
                    let name = str::from_utf8(name).expect("it is ASCII");
                    return Ok(keyword(name).map_or(Token::Name(name), Token::Word));
                }
                [b'0'..=b'9' | b'$', ..] | [b'.', b'0'..=b'9', ..] => return self.number(),
                [b'"', ..] => return self.quoted(b'"').map(Token::Text),
                [b'\'', ..] => return self.raw_code(),
                [b'=', b'=', ..] => (Some("=="), 2),
                [b'!', b'=', ..] => (Some("!="), 2),
                [b'<', b'=', ..] => (Some("<="), 2),
                [b'>', b'=', ..] => (Some(">="), 2),
                [byte, ..] => {
                    const SIGNS: &str = "=<>+-*/%()[],";
                    let place = SIGNS.bytes().position(|sign| sign == byte);
                    let place = place.ok_or_else(|| {
                        match self.rest.utf8_chunks().next().and_then(|it| it.valid().chars().next()) {
                            Some(letter) if !letter.is_ascii_graphic() => {
                                format!("the character U+{:04X} has no meaning here", u32::from(letter))
                            }
                            _ => format!("`{}` has no meaning here", byte.escape_ascii()),
                        }
                    })?;
                    (Some(&SIGNS[place..=place]), 1)
                }
            };
            self.take(length);
            if let Some(word) = word {
                return Ok(Token::Word(word));
            }
        }
    }

    fn check_bytes(&self, bytes: &[u8]) -> Result<(), String> {
        match bytes.iter().find(|&&byte| self.is_strict && matches!(byte, 0 | 0xff)) {
            Some(byte) => Err(format!("the game takes the byte {byte} for the end of the file")),
            None => Ok(()),
        }
    }

    /// An integer that does not fit wraps round.
    fn number(&mut self) -> Result<Token<'a>, String> {
        let start = self.rest;
        let (radix, digits) = match *self.rest {
            [b'$', ..] | [b'0', b'x' | b'X', ..] => {
                self.take(if self.rest[0] == b'$' { 1 } else { 2 });
                (16, self.take_while(|byte| byte.is_ascii_hexdigit()))
            }
            _ => (if self.rest[0] == b'0' { 8 } else { 10 }, self.take_while(|byte| byte.is_ascii_digit())),
        };
        let is_real = radix != 16 && self.rest.starts_with(b".");
        if is_real {
            self.take(1);
            self.take_while(|byte| byte.is_ascii_digit());
        }
        let written = str::from_utf8(&start[..start.len() - self.rest.len()]).expect("it is ASCII");
        let add =
            |sum: u32, &digit: &u8| Some(sum.wrapping_mul(radix).wrapping_add(char::from(digit).to_digit(radix)?));
        let token = match is_real {
            true => written.parse().ok().map(|real: f32| Token::Real(real.min(f32::MAX))),
            false => digits.iter().try_fold(0, add).filter(|_| !digits.is_empty()).map(Token::Integer),
        };
        token.ok_or_else(|| format!("`{written}` is not a number"))
    }

    fn quoted(&mut self, quote: u8) -> Result<Vec<u8>, String> {
        let (mut text, mut lines) = (Vec::new(), 0);
        self.take(1);
        loop {
            let plain = self.take_while(|byte| byte != quote && byte != b'\\');
            self.check_bytes(plain)?;
            lines += plain.iter().filter(|&&byte| byte == b'\n').count() as u32;
            text.extend_from_slice(plain);
            match *self.rest {
                [b'\\', letter, ..] => {
                    text.push(match letter {
                        b'n' => b'\n',
                        b'r' => b'\r',
                        b't' => b'\t',
                        b'b' => 8,
                        b'f' => 12,
                        b'\\' | b'"' | b'\'' => letter,
                        _ => {
                            return Err(format!(
                                "`\\{}` is not an escape; write `\\\\` for a backslash",
                                letter.escape_ascii()
                            ));
                        }
                    });
                    self.take(2);
                }
                [] | [b'\\'] => return Err("a quotation that starts here never ends".into()),
                _ => {
                    self.take(1);
                    self.line += lines;
                    return Ok(text);
                }
            }
        }
    }

    fn raw_code(&mut self) -> Result<Token<'a>, String> {
        let before = self.rest.len();
        match (&self.quoted(b'\'')?[..], before - self.rest.len()) {
            (&[byte], _) => Ok(Token::Integer(byte.into())),
            (&[a, b, c, d], written) if written == 6 || !self.is_strict => {
                Ok(Token::Integer(u32::from_be_bytes([a, b, c, d])))
            }
            _ => Err("a raw code has one byte or four".into()),
        }
    }
}
