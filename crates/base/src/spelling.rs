//! Suggestions for mistyped names.

/// The known name closest to `typed`, ignoring letter case. The first wins a tie.
pub fn nearest_spelling<S: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    // The distance is quadratic in length, and no name worth suggesting is this long.
    let typed: String = typed.chars().take(64).collect();
    let lower = typed.to_lowercase();
    known.into_iter().min_by_key(|name| {
        let name = name.as_ref();
        (strsim::osa_distance(&lower, &name.to_lowercase()), strsim::osa_distance(&typed, name))
    })
}

/// The end of an error message that suggests the nearest known name, or nothing when none is known.
pub fn did_you_mean<S: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = S>) -> String {
    nearest_spelling(typed, known).map_or_else(String::new, |name| format!("; did you mean `{}`?", name.as_ref()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn swapped_letters_and_wrong_case_find_the_name() {
        assert_eq!(nearest_spelling("fhoo", ["hhou", "hfoo", "hpea"]), Some("hfoo"));
        assert_eq!(did_you_mean("HPAL", ["hpea", "Hpal"]), "; did you mean `Hpal`?");
        assert_eq!(did_you_mean("x", [""; 0]), "");
    }
}
