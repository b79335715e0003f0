//! One object's fields, and readers that name the object and the field when a value is unusable.

use crate::{Origin, Problem};
use gravefire_base::{Millis, ObjectId, did_you_mean};
use gravefire_formats::{GamePath, profile, text};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Fields that name one file, whose name may hold a comma.
const FILE_FIELDS: [&str; 10] = [
    "file",
    "portrait",
    "pathtex",
    "pathtexdeath",
    "texfile",
    "art",
    "unart",
    "researchart",
    "buffart",
    "scorescreenicon",
];
const ART_EXTENSIONS: [&str; 5] = ["mdl", "mdx", "blp", "tga", "dds"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    /// Empty for every kind of blank.
    pub text: Box<str>,
    pub origin: Arc<Origin>,
}

/// Field names ignore letter case. Readers give `None` for a field that is blank or absent.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub(super) name: String,
    pub(super) origin: Arc<Origin>,
    fields: BTreeMap<Arc<str>, Field>,
}

impl Record {
    pub(crate) fn new(name: String, origin: Arc<Origin>) -> Self {
        Self { name, origin, fields: BTreeMap::new() }
    }

    /// The file that first defined the object.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn set(&mut self, name: &str, value: &str, origin: Arc<Origin>) {
        self.set_lower_case(name.to_ascii_lowercase().into(), value, origin);
    }

    pub(super) fn set_lower_case(&mut self, name: Arc<str>, value: &str, origin: Arc<Origin>) {
        let text = if text::is_blank(value) { "" } else { value.trim() };
        self.fields.insert(name, Field { text: text.into(), origin });
    }

    /// Forgets the icons, models and sounds of an ability or a buff that came from this layer.
    pub(super) fn forget_art_from(&mut self, layer: &str) {
        let is_art = |name: &str| {
            name.ends_with("art")
                || ["attach", "effectsound", "lightningeffect", "missilearc"].iter().any(|part| name.contains(part))
        };
        self.fields.retain(|name, field| field.origin.layer.as_deref() != Some(layer) || !is_art(name));
    }

    /// By lower-case name.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &Field)> {
        self.fields.iter().map(|(name, field)| (&**name, field))
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.get(name.to_ascii_lowercase().as_str())
    }

    pub fn problem(&self, field: &str, cause: impl Into<String>) -> Problem {
        let origin = self.field(field).map_or(&self.origin, |field| &field.origin).clone();
        Problem { origin, object: self.name.clone(), field: field.to_owned(), cause: cause.into() }
    }

    /// The items of a comma-separated field, blank ones included so that positions hold.
    pub fn items(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        let whole = self.field(name).map(|field| &*field.text).filter(|whole| !whole.is_empty());
        let file = whole.filter(|whole| is_one_file(name, whole));
        file.into_iter().chain(whole.filter(|_| file.is_none()).into_iter().flat_map(profile::items))
    }

    /// The items of a comma-separated field that are not blank. Quotes round several do not make them one, unless
    /// the field names files.
    pub fn words(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        let keeps_commas = is_file_field(name) || name.eq_ignore_ascii_case("missileart");
        let split = self.items(name).flat_map(move |item| item.split(move |letter| letter == ',' && !keeps_commas));
        split.map(str::trim).filter(|word| !text::is_blank(word))
    }

    /// The first item: a profile gives one for each level.
    pub fn word(&self, name: &str) -> Option<&str> {
        self.items(name).next().filter(|word| !text::is_blank(word))
    }

    /// Text for people to read, in which a comma outside quotes is only a comma.
    pub fn sentence(&self, name: &str) -> Option<String> {
        let whole = &*self.field(name).filter(|field| !field.text.is_empty())?.text;
        let plain = text::without_markup(if whole.starts_with('"') { self.word(name)? } else { whole });
        Some(plain.replace(text::is_direction_mark, ""))
    }

    pub fn model(&self, name: &str) -> Option<GamePath> {
        self.word(name).map(GamePath::model)
    }

    /// The whole field as one value.
    fn scalar(&self, name: &str) -> Option<&str> {
        self.field(name).map(|field| field.text.trim_matches('"').trim()).filter(|value| !text::is_blank(value))
    }

    fn parse_number(&self, name: &str, value: &str) -> Result<f64, Problem> {
        match value.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(number.clamp(f32::MIN.into(), f32::MAX.into())),
            // Some map tools store a small number as that one byte, and the game takes it.
            _ if matches!(value.as_bytes(), [1..=8]) => Ok(value.as_bytes()[0].into()),
            _ if value.eq_ignore_ascii_case("true") => Ok(1.0),
            _ if value.eq_ignore_ascii_case("false") || value == "." => Ok(0.0),
            _ if value.replacen(',', ".", 1).parse::<f64>().is_ok() => {
                Err(self.problem(name, format!("`{value}` is not a number; write decimals with a point")))
            }
            _ => Err(self.problem(name, format!("`{value}` is not a number"))),
        }
    }

    fn exact_number(&self, name: &str) -> Result<Option<f64>, Problem> {
        self.scalar(name).map(|value| self.parse_number(name, value)).transpose()
    }

    pub fn number(&self, name: &str) -> Result<Option<f32>, Problem> {
        Ok(self.exact_number(name)?.map(|number| number as f32))
    }

    pub fn numbers(&self, name: &str) -> Result<Vec<f32>, Problem> {
        self.words(name).map(|value| Ok(self.parse_number(name, value)? as f32)).collect()
    }

    /// Blank counts as zero, as it does throughout the game's tables.
    pub fn amount(&self, name: &str) -> Result<f32, Problem> {
        Ok(self.number(name)?.unwrap_or(0.0))
    }

    /// A whole number of things. Blank or negative is none.
    pub fn count(&self, name: &str) -> Result<u32, Problem> {
        Ok(self.exact_number(name)?.unwrap_or(0.0) as u32)
    }

    /// Blank or negative is no time.
    pub fn time(&self, name: &str) -> Result<Millis, Problem> {
        Ok(Millis::from_seconds(self.exact_number(name)?.unwrap_or(0.0)))
    }

    pub fn flag(&self, name: &str) -> Result<bool, Problem> {
        Ok(self.amount(name)? != 0.0)
    }

    pub fn id(&self, name: &str) -> Result<Option<ObjectId>, Problem> {
        // Spreadsheets and map optimisers fill unused id cells with a zero.
        let value = self.scalar(name).filter(|&value| value != "0");
        value.map(|value| value.parse().map_err(|error| self.problem(name, format!("{error}")))).transpose()
    }

    pub fn ids(&self, name: &str) -> Result<Vec<ObjectId>, Problem> {
        // The game passes over a mistyped entry in its lists, so real maps have them. `check` reports those.
        let is_from_game_file = self.field(name).is_some_and(|field| field.origin.layer.is_some());
        let words =
            self.words(name).filter(|&word| word != "0" && (!is_from_game_file || word.parse::<ObjectId>().is_ok()));
        words.map(|word| word.parse().map_err(|error| self.problem(name, format!("{error}")))).collect()
    }

    /// The value paired with the field's word, in any letter case.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, Problem> {
        self.scalar(name).map(|word| self.choose(name, word, choices)).transpose()
    }

    pub(crate) fn choose<T: Copy>(&self, name: &str, word: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
        choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|&(_, value)| value).ok_or_else(|| {
            let hint = did_you_mean(word, choices.iter().map(|(known, _)| known));
            self.problem(name, format!("unknown word `{word}`{hint}"))
        })
    }
}

fn is_file_field(name: &str) -> bool {
    FILE_FIELDS.iter().any(|field| field.eq_ignore_ascii_case(name))
}

/// Whether the commas in `value` are part of a file's name. An upgrade lists an icon for each level in such a field,
/// and there the first comma follows an extension or nothing.
fn is_one_file(name: &str, value: &str) -> bool {
    value.split_once(',').is_some_and(|(first, rest)| {
        let is_whole_path = || GamePath::new(first).extension().is_some_and(|end| ART_EXTENSIONS.contains(&end));
        is_file_field(name) && !value.contains('"') && !text::is_blank(first) && !rest.is_empty() && !is_whole_path()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_in_the_name_of_a_file_is_no_separator() {
        let words = |field: &str, value: &str| {
            let origin = Arc::new(Origin::new("test", None));
            let mut record = Record::new("unit h000".into(), origin.clone());
            record.set(field, value, origin);
            assert_eq!(record.word(field), record.words(field).next());
            record.words(field).collect::<Vec<_>>().join("|")
        };
        assert_eq!(words("file", "hut, small.mdl"), "hut, small.mdl");
        assert_eq!(words("file", r"v1.5,old\hut"), r"v1.5,old\hut");
        assert_eq!(words("pathTex", "a,b,c.tga"), "a,b,c.tga");
        assert_eq!(words("Art", "\"a, b.blp\",c.blp"), "a, b.blp|c.blp");
        assert_eq!(words("Missileart", "\"a, b.mdl\",c"), "a, b.mdl|c");
        assert_eq!(words("Art", "a.blp,b.blp"), "a.blp|b.blp");
        assert_eq!(words("Targetart", "a,b"), "a|b");
    }
}
