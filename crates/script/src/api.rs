//! What a host offers to scripts: types of handle, natives and constants. Both languages are bound from it.

use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Type {
    Nothing,
    Boolean,
    Integer,
    Real,
    String,
    Code,
    /// By its place among the types of handle. The first is `handle` itself.
    Handle(u16),
    /// That of the word `null`.
    Null,
}

impl Type {
    pub(crate) const PLAIN: [(&str, Self); 6] = [
        ("nothing", Self::Nothing),
        ("boolean", Self::Boolean),
        ("integer", Self::Integer),
        ("real", Self::Real),
        ("string", Self::String),
        ("code", Self::Code),
    ];
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Native {
    pub name: String,
    pub parameters: Vec<Type>,
    pub returns: Type,
    /// Whether a handle that it returns is a bare number, such as a player's colour. Lua sees 0 as a value, not `nil`.
    pub returns_enum: bool,
    /// For the host, to keep what it has found under the name. A save holds only the name.
    #[serde(skip)]
    pub link: OnceLock<usize>,
}

#[derive(Debug, Clone)]
pub struct HandleType {
    pub name: String,
    pub parent: Option<u16>,
    pub is_enum: bool,
}

#[derive(Debug, Clone)]
pub struct Constant {
    pub name: String,
    pub kind: Type,
    pub bits: u32,
}

#[derive(Debug, Clone)]
pub struct Api {
    pub types: Vec<HandleType>,
    pub natives: Vec<Native>,
    pub constants: Vec<Constant>,
}

impl Api {
    /// Reads one declaration from each line, after any that it names:
    ///
    /// ```text
    /// type unit widget
    /// enum race handle
    /// native GetUnitRace unit -> race
    /// constant race RACE_HUMAN 1
    /// ```
    pub fn parse(text: &str) -> Result<Self, String> {
        let root = HandleType { name: "handle".into(), parent: None, is_enum: false };
        let mut api = Self { types: vec![root], natives: Vec::new(), constants: Vec::new() };
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            api.declare(&line.split_whitespace().collect::<Vec<_>>()).ok_or_else(|| format!("cannot read `{line}`"))?;
        }
        Ok(api)
    }

    fn declare(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            [word @ ("type" | "enum"), name, parent] => {
                let Type::Handle(parent) = self.type_named(parent)? else { return None };
                self.types.push(HandleType { name: name.into(), parent: Some(parent), is_enum: word == "enum" });
            }
            ["native", name, ref rest @ ..] => {
                let (parameters, returns) = match *rest {
                    [ref parameters @ .., "->", returns] => (parameters, self.type_named(returns)?),
                    _ => (rest, Type::Nothing),
                };
                let parameters = parameters.iter().map(|word| self.type_named(word)).collect::<Option<_>>()?;
                let returns_enum = self.is_enum(returns);
                self.natives.push(Native {
                    name: name.into(),
                    parameters,
                    returns,
                    returns_enum,
                    link: OnceLock::new(),
                });
            }
            ["constant", kind, name, value] => {
                let kind = self.type_named(kind)?;
                let bits = match (kind, value.as_bytes()) {
                    (Type::Real, _) => value.parse::<f32>().ok()?.to_bits(),
                    (_, &[b'\'', a, b, c, d, b'\'']) => u32::from_be_bytes([a, b, c, d]),
                    _ => value.parse::<i32>().ok()? as u32,
                };
                self.constants.push(Constant { name: name.into(), kind, bits });
            }
            _ => return None,
        }
        Some(())
    }

    pub fn type_named(&self, name: &str) -> Option<Type> {
        let plain = Type::PLAIN.into_iter().find(|&(own, _)| own == name).map(|(_, kind)| kind);
        plain.or_else(|| Some(Type::Handle(self.types.iter().position(|kind| kind.name == name)? as u16)))
    }

    pub fn is_enum(&self, kind: Type) -> bool {
        matches!(kind, Type::Handle(place) if self.types.get(usize::from(place)).is_some_and(|it| it.is_enum))
    }
}
