//! Names that are nearly ones that the game looks for.

use super::Finding;
use gravefire_animation::{FIRE_SLOTS, Rig, Words};

/// What follows `Sprite` in the names of points that are not for fire.
const OTHER_SPRITES: [&str; 5] = ["rallypoint", "eattree", "small", "medium", "large"];
const SEQUENCES: [&str; 7] = ["Decay Flesh", "Decay Bone", "Decay", "Dissipate", "Death", "Stand", "Birth"];

pub fn check(rig: &Rig, findings: &mut Vec<Finding>) {
    let model = rig.model();
    let mut near_miss = |what: &str, name: &str, cause: String| {
        findings.push(
            Finding::warning("near-miss-name", format!("{what} \"{name}\" {cause}"))
                .with_object(format!("{what} \"{name}\"")),
        );
    };
    for name in (0..model.attachments.len()).map(|index| rig.attachment_name(index)) {
        if let Some(meant) = meant_sprite(name) {
            near_miss("attachment point", name, format!("is never used; did you mean \"{}\"?", sprite_name(meant)));
        }
    }
    for slot in FIRE_SLOTS.into_iter().filter(|slot| rig.fire_slot(slot, false).is_none()) {
        let wanted = Words::new(&sprite_name(slot));
        if let Some(node) = model.nodes.iter().find(|node| Words::new(&node.name) == wanted) {
            near_miss("node", &node.name, "is not an attachment point, so it does not burn".to_owned());
        }
    }
    for sequence in &model.sequences {
        let (own, typed) = (Words::new(&sequence.name), letters(&sequence.name));
        let is_correct = SEQUENCES.iter().any(|name| Words::new(name) == own);
        let is_close = |name: &&&str| strsim::osa_distance(&typed, &letters(name)) <= name.len() / 5;
        if let Some(meant) = SEQUENCES.iter().find(is_close).filter(|_| !is_correct) {
            near_miss("sequence", &sequence.name, format!("is probably misspelled; did you mean \"{meant}\"?"));
        }
    }
}

/// The word of the Sprite point that a name seems to be meant for, unless it is spelled correctly.
fn meant_sprite(name: &str) -> Option<&'static str> {
    let all = Words::new(name);
    let words: Vec<&str> = all.iter().filter(|&word| word != "alternate").collect();
    let known = || FIRE_SLOTS.into_iter().chain(OTHER_SPRITES);
    if words.len() == 2 && all.contains("sprite") && known().any(|word| all.contains(word)) {
        return None;
    }
    let typed = letters(name).replace("alternate", "");
    let typed = typed.strip_suffix("ref").unwrap_or(&typed);
    let distance = |word: &str| strsim::osa_distance(typed, &format!("sprite{word}"));
    let misspelled = known().min_by_key(|word| distance(word)).filter(|word| distance(word) <= 2);
    let numbered = || {
        let number: usize = name.chars().filter(char::is_ascii_digit).collect::<String>().parse().ok()?;
        FIRE_SLOTS.get(number.checked_sub(1)?).copied().filter(|_| all.contains("sprite"))
    };
    let wrong_words =
        || FIRE_SLOTS.into_iter().find(|slot| all.contains(slot) && (words.len() == 1 || all.contains("sprite")));
    wrong_words().or_else(numbered).or(misspelled)
}

fn sprite_name(word: &str) -> String {
    format!("Sprite {}{} Ref", word[..1].to_uppercase(), &word[1..])
}

fn letters(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphabetic()).flat_map(char::to_lowercase).collect()
}
