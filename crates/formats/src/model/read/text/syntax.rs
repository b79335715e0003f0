//! MDL's shape: words, each followed by values and perhaps a block.
//!
//! Every editor writes its own dialect, and people edit the result by hand. Commas, colons and the counts before
//! blocks say nothing that the rest does not, and are what most often differs, so they are not read.

use super::ModelError;

const MAX_TOKENS: usize = 8_000_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Word(&'a str),
    Text(&'a str),
    Number(f64),
    /// A block, which holds this many of the tokens that follow.
    Block(usize),
}

pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, ModelError> {
    let fail = |rest: &str, cause: &str| ModelError(format!("line {}: {cause}", line_of(text, rest)));
    let (mut tokens, mut open, mut rest) = (Vec::new(), Vec::new(), text);
    loop {
        rest = rest.trim_start_matches(|letter: char| letter.is_whitespace() || ",:<=\0\u{1a}".contains(letter));
        let length = match rest.as_bytes() {
            [] => break,
            [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
            [b'{', ..] => {
                open.push((tokens.len(), rest));
                tokens.push(Token::Block(0));
                1
            }
            [b'}', ..] => {
                let (start, _) = open.pop().ok_or_else(|| fail(rest, "this `}` closes nothing"))?;
                tokens[start] = Token::Block(tokens.len() - start - 1);
                1
            }
            [b'"', ..] => {
                let (inside, _) = rest[1..].split_once('"').ok_or_else(|| fail(rest, "this quote is never closed"))?;
                tokens.push(Token::Text(inside));
                inside.len() + 2
            }
            _ => {
                let end = rest.find(|letter: char| !letter.is_ascii_alphanumeric() && !"_.+-#".contains(letter));
                let word = &rest[..end.unwrap_or(rest.len())];
                tokens.push(word_or_number(word).ok_or_else(|| {
                    let shown: String = rest.chars().take(word.len().clamp(1, 40)).collect();
                    fail(rest, &format!("`{shown}` is neither a word nor a number"))
                })?);
                word.len()
            }
        };
        if tokens.len() > MAX_TOKENS {
            return Err(ModelError(format!("has more than the limit of {MAX_TOKENS} words and numbers")));
        }
        rest = &rest[length..];
    }
    match open.pop() {
        Some((_, block)) => Err(fail(block, "truncated: this block is never closed")),
        None => Ok(tokens),
    }
}

fn word_or_number(word: &str) -> Option<Token<'_>> {
    match word.parse() {
        Ok(number) => Some(Token::Number(number)),
        Err(_) if word.starts_with(|letter: char| letter.is_ascii_alphabetic()) => Some(Token::Word(word)),
        // How Windows prints what is not a number, as in `-1.#IND`.
        Err(_) => word.contains(".#").then_some(Token::Number(f64::NAN)),
    }
}

/// The line of `text` on which `part`, a slice of it, begins.
pub fn line_of(text: &str, part: &str) -> usize {
    1 + text[..part.as_ptr().addr() - text.as_ptr().addr()].matches('\n').count()
}

/// A word, the values after it, and its block. One that is absent is empty.
#[derive(Debug, Clone, Copy, Default)]
pub struct Statement<'a> {
    pub word: &'a str,
    pub values: &'a [Token<'a>],
    pub block: &'a [Token<'a>],
}

impl<'a> Statement<'a> {
    /// The entries directly inside its block.
    pub fn entries(self) -> impl Iterator<Item = Self> {
        let mut rest = self.block;
        std::iter::from_fn(move || {
            let word = loop {
                match *rest.split_off_first()? {
                    Token::Word(word) => break word,
                    Token::Block(length) => rest = &rest[length..],
                    _ => {}
                }
            };
            let count = rest.iter().take_while(|token| matches!(token, Token::Text(_) | Token::Number(_))).count();
            let values = rest.split_off(..count)?;
            let block = if let [Token::Block(length), after @ ..] = rest { &after[..*length] } else { &[] };
            Some(Self { word, values, block })
        })
    }

    pub fn all(self, word: &str) -> impl Iterator<Item = Self> {
        self.entries().filter(move |entry| entry.word.eq_ignore_ascii_case(word))
    }

    pub fn get(self, word: &str) -> Self {
        self.all(word).next().unwrap_or_default()
    }

    pub fn has(self, word: &str) -> bool {
        self.all(word).next().is_some()
    }

    /// The bits of those of the words that it has.
    pub fn flags(self, words: &[(&str, u32)]) -> u32 {
        words.iter().filter(|(word, _)| self.has(word)).fold(0, |flags, (_, bit)| flags | bit)
    }

    /// Which of the words it has.
    pub fn choice(self, words: &[&str]) -> Option<usize> {
        words.iter().position(|word| self.has(word))
    }

    pub fn text(self) -> &'a str {
        self.values
            .iter()
            .find_map(|token| if let Token::Text(text) = token { Some(*text) } else { None })
            .unwrap_or("")
    }

    /// Every number in its block, however deep.
    pub fn numbers(self) -> impl Iterator<Item = f64> {
        numbers(self.block)
    }

    /// Its own value, unless what follows the word is only the count of a block.
    pub fn number(self) -> Option<f64> {
        numbers(self.values).next().filter(|_| self.block.is_empty())
    }
}

pub fn numbers(tokens: &[Token]) -> impl Iterator<Item = f64> {
    tokens.iter().filter_map(|token| if let Token::Number(number) = token { Some(*number) } else { None })
}
