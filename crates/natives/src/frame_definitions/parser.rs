//! The blocks of an FDF file: frames inside frames, lists of strings, and the files that it includes.

use super::lexer::{Token, tokens};
use super::properties::{self, Property};
use std::collections::{BTreeMap, BTreeSet};

/// Of blocks inside each other.
const MAX_DEPTH: usize = 32;
/// The bytes of a name that a message quotes.
const MAX_QUOTED: usize = 60;

#[derive(Debug, Clone, PartialEq)]
pub struct SyntaxError {
    pub line: u32,
    pub message: String,
}

/// Its keys are in lower case.
#[derive(Debug, Clone, Default)]
pub struct DefinitionFile {
    /// Each with its line.
    pub includes: Vec<(String, u32)>,
    pub strings: BTreeMap<String, String>,
    /// Those that are inside no other. Of two with one name, the first counts.
    pub definitions: BTreeMap<String, Definition>,
    /// Of all its frames, however deep.
    pub names: BTreeSet<String>,
}

#[derive(Debug, Clone, Default)]
pub struct Definition {
    /// In upper case.
    pub kind: String,
    pub name: String,
    /// What it inherits from, and whether it takes that one's children too.
    pub base: Option<(String, bool)>,
    /// Whether it is in a simple frame's background layer.
    pub is_behind: bool,
    pub properties: Vec<Property>,
    pub children: Vec<Definition>,
}

struct Parser<'a> {
    rest: &'a [(Token<'a>, u32)],
    /// Of the last token taken.
    line: u32,
    file: DefinitionFile,
}

pub fn parse(text: &str) -> Result<DefinitionFile, SyntaxError> {
    let tokens = tokens(text)?;
    let mut parser = Parser { rest: &tokens, line: 1, file: DefinitionFile::default() };
    parser.top_level().map_err(|message| SyntaxError { line: parser.line, message })?;
    Ok(parser.file)
}

fn is_block(word: &str) -> bool {
    ["frame", "texture", "string"].iter().any(|block| word.eq_ignore_ascii_case(block))
}

fn unexpected(wanted: &str, found: Option<Token<'_>>) -> String {
    let found = match found {
        Some(Token::Word(word)) => format!("`{}`", &word[..word.floor_char_boundary(MAX_QUOTED)]),
        Some(Token::Quoted(_)) => "a string".into(),
        Some(Token::Open) => "`{`".into(),
        Some(Token::Close) => "`}`".into(),
        None => "the end of the file".into(),
    };
    format!("expected {wanted}, found {found}")
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Option<Token<'a>> {
        self.next_if(|_| true)
    }

    fn next_if(&mut self, is_wanted: impl FnOnce(Token<'a>) -> bool) -> Option<Token<'a>> {
        let (&(token, line), rest) = self.rest.split_first().filter(|((token, _), _)| is_wanted(*token))?;
        (self.line, self.rest) = (line, rest);
        Some(token)
    }

    fn keyword(&mut self, keyword: &str) -> bool {
        self.next_if(|token| matches!(token, Token::Word(word) if word.eq_ignore_ascii_case(keyword))).is_some()
    }

    fn quoted(&mut self, what: &str) -> Result<&'a str, String> {
        match self.next() {
            Some(Token::Quoted(text)) => Ok(text),
            other => Err(unexpected(&format!("{what} in quotes"), other)),
        }
    }

    fn open(&mut self) -> Result<(), String> {
        match self.next() {
            Some(Token::Open) => Ok(()),
            other => Err(unexpected("`{`", other)),
        }
    }

    fn top_level(&mut self) -> Result<(), String> {
        loop {
            if self.keyword("IncludeFile") {
                let path = self.quoted("a file's path")?;
                self.file.includes.push((path.into(), self.line));
            } else if self.keyword("StringList") {
                self.string_list()?;
            } else {
                match self.next() {
                    None => return Ok(()),
                    Some(Token::Word(word)) if is_block(word) => {
                        let definition = self.definition(word, 0)?;
                        self.file.definitions.entry(definition.name.to_lowercase()).or_insert(definition);
                    }
                    other => {
                        return Err(unexpected("`Frame`, `Texture`, `String`, `StringList` or `IncludeFile`", other));
                    }
                }
            }
        }
    }

    fn string_list(&mut self) -> Result<(), String> {
        self.open()?;
        loop {
            match self.next() {
                Some(Token::Close) => return Ok(()),
                Some(Token::Word(key)) => {
                    let text = self.quoted("its text")?;
                    self.file.strings.entry(key.to_lowercase()).or_insert_with(|| text.into());
                }
                other => return Err(unexpected("the name of a string or `}`", other)),
            }
        }
    }

    fn definition(&mut self, block: &str, depth: usize) -> Result<Definition, String> {
        let kind = if block.eq_ignore_ascii_case("frame") { self.quoted("the frame's type")? } else { block };
        let mut definition = Definition { kind: kind.to_uppercase(), ..Definition::default() };
        if let Some(Token::Quoted(name)) = self.next_if(|token| matches!(token, Token::Quoted(_))) {
            definition.name = name.into();
            self.file.names.insert(name.to_lowercase());
        }
        if self.keyword("INHERITS") {
            let takes_children = self.keyword("WITHCHILDREN");
            definition.base = Some((self.quoted("what it inherits from")?.into(), takes_children));
        }
        self.body(&mut definition, false, depth)?;
        Ok(definition)
    }

    fn body(&mut self, owner: &mut Definition, is_behind: bool, depth: usize) -> Result<(), String> {
        self.open()?;
        if depth >= MAX_DEPTH {
            return Err(format!("blocks may be at most {MAX_DEPTH} deep"));
        }
        let opened = self.line;
        loop {
            match self.next() {
                Some(Token::Close) => return Ok(()),
                Some(Token::Word(word)) if is_block(word) => {
                    owner.children.push(Definition { is_behind, ..self.definition(word, depth + 1)? });
                }
                Some(Token::Word(word)) if word.eq_ignore_ascii_case("layer") => {
                    let is_behind = self.quoted("the layer's name")?.eq_ignore_ascii_case("background");
                    self.body(owner, is_behind, depth + 1)?;
                }
                Some(Token::Word(name)) => {
                    let line = self.line;
                    let values: Vec<_> = std::iter::from_fn(|| self.next_if(properties::is_value)).collect();
                    let property = properties::read(name, &values).inspect_err(|_| self.line = line)?;
                    owner.properties.extend(property);
                }
                None => return Err(format!("the block that opens on line {opened} is never closed")),
                other => return Err(unexpected("a property, a frame or `}`", other)),
            }
        }
    }
}
