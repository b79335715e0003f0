//! The words, strings and braces of an FDF file. Commas are left out, since files use them loosely.

use super::parser::SyntaxError;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Token<'a> {
    /// A name or a number.
    Word(&'a str),
    /// It has no escapes: a backslash is part of a path.
    Quoted(&'a str),
    Open,
    Close,
}

/// Each with its line.
pub fn tokens(text: &str) -> Result<Vec<(Token<'_>, u32)>, SyntaxError> {
    let is_gap = |letter: char| letter.is_whitespace() || ",;\u{feff}\0\u{1a}".contains(letter);
    let (mut tokens, mut rest, mut line) = (Vec::new(), text, 1);
    while let Some(first) = rest.chars().next() {
        let unclosed = |what: &str| SyntaxError { line, message: format!("this {what} is never closed") };
        let (token, length) = match first {
            '{' => (Some(Token::Open), 1),
            '}' => (Some(Token::Close), 1),
            '"' => {
                let length = rest[1..].find('"').ok_or_else(|| unclosed("string"))?;
                (Some(Token::Quoted(&rest[1..=length])), length + 2)
            }
            '/' if rest.starts_with("//") => (None, rest.find('\n').unwrap_or(rest.len())),
            '/' if rest.starts_with("/*") => (None, rest[2..].find("*/").ok_or_else(|| unclosed("comment"))? + 4),
            _ if is_gap(first) => (None, first.len_utf8()),
            _ => {
                let end = rest.char_indices().skip(1).find(|&(_, letter)| is_gap(letter) || "{}\"/".contains(letter));
                let length = end.map_or(rest.len(), |(place, _)| place);
                (Some(Token::Word(&rest[..length])), length)
            }
        };
        tokens.extend(token.map(|token| (token, line)));
        line += rest[..length].matches('\n').count() as u32;
        rest = &rest[length..];
    }
    Ok(tokens)
}
