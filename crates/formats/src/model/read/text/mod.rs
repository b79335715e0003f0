//! MDL text, as editors save it. It is translated to MDX, so that both forms meet the same checks.
//!
//! The `wc3` crate has a reader too, but it refuses the files of every classic editor, from `NumGeosets` on.

mod fields;
mod records;
mod syntax;

use super::{Defect, DefectKind, ModelError};
use std::collections::BTreeSet;
use syntax::{Statement, Token};

/// Every word that some editor writes, used here or not. Any other is probably a typing mistake.
const VOCABULARY: &str = include_str!("vocabulary.txt");
const MAX_UNKNOWN_WORDS: usize = 20;

pub struct Translation {
    pub mdx: Vec<u8>,
    pub version: u32,
    pub defects: Vec<Defect>,
}

pub fn is_mdl(bytes: &[u8]) -> bool {
    let text = crate::text::decode(&bytes[..bytes.len().min(1 << 16)]);
    let first = crate::text::lines(&text).map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"));
    first
        .and_then(|line| line.strip_prefix("Version"))
        .is_some_and(|rest| matches!(rest.trim().chars().next(), None | Some('{')))
}

pub fn translate(bytes: &[u8]) -> Result<Translation, ModelError> {
    if !is_mdl(bytes) {
        let cause = if bytes.is_empty() { "it is empty" } else { "it starts with neither MDLX nor a Version block" };
        return Err(ModelError(format!("not an MDX or MDL model: {cause}")));
    }
    let text = crate::text::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let tokens = syntax::tokens(&text)?;
    let file = Statement { block: &tokens, ..Statement::default() };
    if !file.has("Model") {
        return Err(ModelError("truncated: it has no Model block".to_owned()));
    }
    let mdx = records::encode(file).map_err(|(entry, cause)| {
        ModelError(format!("line {}: {} {cause}", syntax::line_of(&text, entry.word), entry.word))
    })?;
    let version = file.get("Version").get("FormatVersion").number().map_or(800, |version| version as u32);
    Ok(Translation { mdx, version, defects: unknown_words(&text, &tokens) })
}

fn unknown_words(text: &str, tokens: &[Token]) -> Vec<Defect> {
    let mut seen: BTreeSet<String> = VOCABULARY.split_whitespace().map(str::to_lowercase).collect();
    let words = tokens.iter().filter_map(|token| if let Token::Word(word) = token { Some(*word) } else { None });
    let unknown = words.filter(|word| !word.starts_with("Num") && seen.insert(word.to_lowercase()));
    let report = |word| {
        let suggestion = gravefire_base::did_you_mean(word, VOCABULARY.split_whitespace());
        let message = format!(
            "line {}: `{word:.40}` means nothing in MDL, and is ignored{suggestion}",
            syntax::line_of(text, word)
        );
        Defect { kind: DefectKind::UnknownWord, message }
    };
    unknown.take(MAX_UNKNOWN_WORDS).map(report).collect()
}
