//! What a JASS file declares. No function's body is looked at.

use std::collections::BTreeMap;

pub struct Signature {
    /// Each with its type and its name.
    pub parameters: Vec<(String, String)>,
    returns: String,
}

impl Signature {
    pub fn has_types_of(&self, other: &Self) -> bool {
        self.returns == other.returns
            && self.parameters.iter().map(|it| &it.0).eq(other.parameters.iter().map(|it| &it.0))
    }
}

#[derive(Default)]
pub struct Declarations {
    pub functions: BTreeMap<String, Signature>,
    /// Each with what stands before its name, such as `constant integer` or `unit array`.
    pub variables: BTreeMap<String, String>,
}

impl Declarations {
    pub fn read(text: &str) -> Self {
        let (mut found, mut is_in_globals) = (Self::default(), false);
        for line in text.lines() {
            let head = line.split(['/', '=']).next().unwrap_or_default().replace(',', " ");
            match head.split_whitespace().collect::<Vec<_>>()[..] {
                ["globals"] => is_in_globals = true,
                ["endglobals"] => is_in_globals = false,
                [ref kind @ .., name] if is_in_globals => _ = found.variables.insert(name.into(), kind.join(" ")),
                ["function", name, "takes", ref parameters @ .., "returns", returns] => {
                    let parameters = parameters.chunks_exact(2).map(|it| (it[0].into(), it[1].into())).collect();
                    found.functions.insert(name.into(), Signature { parameters, returns: returns.into() });
                }
                _ => {}
            }
        }
        found
    }
}
