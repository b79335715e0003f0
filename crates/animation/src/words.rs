//! Names as sets of words.

/// The words that say what kind of animation a sequence is. The rest only choose among that kind.
const FAMILIES: [&str; 11] =
    ["birth", "death", "decay", "dissipate", "stand", "walk", "attack", "morph", "sleep", "spell", "portrait"];

/// The words of a name, without regard to order, letter case, spacing, numbers or `Ref` (F9).
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Words(Vec<String>);

impl Words {
    pub fn new(name: &str) -> Self {
        let mut words: Vec<String> = split(name).collect();
        words.sort();
        words.dedup();
        Self(words)
    }

    pub fn contains(&self, word: &str) -> bool {
        self.iter().any(|own| own == word)
    }

    /// In lower case and alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn shared_with(&self, other: &Self) -> usize {
        self.iter().filter(|word| other.contains(word)).count()
    }

    pub(crate) fn with(&self, word: &str) -> Self {
        Self::new(&format!("{} {word}", self.0.join(" ")))
    }
}

fn split(name: &str) -> impl Iterator<Item = String> {
    let words = name.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase);
    // Stock models say `Decay Bones` as well as `Decay Bone`.
    words
        .filter(|word| !word.is_empty() && word != "ref")
        .map(|word| if word == "bones" { "bone".into() } else { word })
}

/// The sequences that answer `request` equally well: within its family, those with the most words in common with it,
/// and of them those with the fewest others.
pub(crate) fn best_sequences(sequences: &[Words], request: &str) -> Vec<usize> {
    let family = split(request).find(|word| FAMILIES.contains(&word.as_str())).or_else(|| split(request).next());
    let Some(family) = family else { return Vec::new() };
    let wanted = Words::new(request);
    let score = |words: &Words| {
        let shared = words.shared_with(&wanted);
        let right_form = words.contains("alternate") == wanted.contains("alternate");
        words.contains(&family).then_some((shared, std::cmp::Reverse(words.len() - shared), right_form))
    };
    let Some(best) = sequences.iter().filter_map(score).max() else { return Vec::new() };
    (0..sequences.len()).filter(|&index| score(&sequences[index]) == Some(best)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen<'a>(names: &[&'a str], request: &str) -> Vec<&'a str> {
        let words: Vec<Words> = names.iter().map(|name| Words::new(name)).collect();
        best_sequences(&words, request).into_iter().map(|index| names[index]).collect()
    }

    #[test]
    fn spelling_does_not_matter() {
        for name in ["Sprite Second Ref ", "sprite  second", " Second Sprite REF", "Sprite Second Ref01"] {
            assert_eq!(Words::new(name), Words::new("sprite,second"), "{name}");
        }
        assert_ne!(Words::new("SpriteSecond"), Words::new("sprite second"));
    }

    #[test]
    fn the_exact_set_wins_with_all_its_variations() {
        assert_eq!(chosen(&["Stand Ready", "Stand - 2", "stand", "Walk"], "stand"), ["Stand - 2", "stand"]);
        assert_eq!(chosen(&["decay flesh", "Decay", "Decay BONE"], "decay bone"), ["Decay BONE"]);
        assert_eq!(chosen(&["Decay Flesh", "Decay Bones"], "decay bone"), ["Decay Bones"]);
        let forms = ["Dissipate", "Alternate Dissipate", "Decay Bone", "Decay Alternate Bone "];
        assert_eq!(chosen(&forms, "dissipate alternate"), ["Alternate Dissipate"]);
        assert_eq!(chosen(&forms, "decay bone"), ["Decay Bone"]);
    }

    #[test]
    fn a_missing_word_falls_back_within_the_family_only() {
        assert_eq!(chosen(&["Decay Swim", "Decay", "Death"], "decay flesh"), ["Decay"]);
        assert_eq!(chosen(&["Spell Slam", "Attack Slam Two", "Attack"], "attack,slam"), ["Attack Slam Two"]);
        assert_eq!(chosen(&["Decay Bone", "Decay Alternate"], "decay bone alternate"), ["Decay Alternate"]);
        assert_eq!(chosen(&["Death", "Bone"], "decay bone"), [""; 0]);
        assert_eq!(chosen(&["Stand"], ""), [""; 0]);
    }
}
