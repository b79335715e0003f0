//! Chooses other art for a prop whose own is missing, from the list that the starter set brings.

use super::shading::is_tree;
use gravefire_data::board::Prop;
use gravefire_formats::profile::{Profile, Section, items};
use gravefire_formats::{FileSource, GamePath};

const LIST: &str = r"Gravefire\StandIns.txt";

/// Empty without the starter set.
pub struct StandIns(Vec<Section>);

/// A model, less the number of its variation.
#[derive(Clone, Copy)]
pub struct StandIn<'a>(&'a Section);

impl StandIns {
    pub fn load(files: &dyn FileSource, warnings: &mut Vec<String>) -> Self {
        let file = files.read(&LIST.into()).map_err(|error| warnings.push(error.to_string())).ok().flatten();
        Self(file.map(|file| Profile::read(&file.bytes).sections).unwrap_or_default())
    }

    /// By a word in the prop's file names or its name. A tree with no known word gets the tileset's usual tree.
    pub fn by_name(&self, prop: &Prop, tileset: char) -> Option<StandIn<'_>> {
        let texture = prop.kind.texture.as_ref().filter(|_| is_tree(prop)).map(|(_, path)| path);
        let files: Vec<&str> = [texture, prop.model.as_ref()].into_iter().flatten().map(GamePath::file_name).collect();
        let by_words = |text: String| {
            let text = text.to_ascii_lowercase();
            self.find("Words", |word| text.contains(word))
        };
        let by_tileset = |letter: char| self.find("Tilesets", |known| known.starts_with(letter));
        match prop.model {
            // A stock id starts with the letter of its tileset.
            None if is_tree(prop) => by_tileset(prop.kind.id.0[0].into()),
            _ => by_words(files.join(" ")).or_else(|| by_words(prop.kind.name.clone())),
        }
        .or_else(|| by_tileset(tileset).or_else(|| by_tileset('L')).filter(|_| is_tree(prop)))
    }

    /// By the second letter of its id, which in the stock tables tells a plant from a rock.
    pub fn guess(&self, prop: &Prop) -> Option<StandIn<'_>> {
        let class = if prop.footprint.is_some() { 'R' } else { prop.kind.id.0[1].into() };
        [class, '*'].into_iter().find_map(|class| self.find("Classes", |known| known.starts_with(class)))
    }

    fn find(&self, key: &str, fits: impl Fn(&str) -> bool) -> Option<StandIn<'_>> {
        self.0.iter().map(StandIn).find(|stand_in| stand_in.values(key).any(&fits))
    }
}

impl StandIn<'_> {
    pub fn model(&self, variation: u32) -> GamePath {
        match self.values("Variations").next().and_then(|count| count.parse::<u32>().ok()) {
            Some(count @ 2..) => GamePath::model(&format!("{}{}", self.0.name, variation % count)),
            _ => GamePath::model(&self.0.name),
        }
    }

    fn values(&self, key: &str) -> impl Iterator<Item = &str> {
        let entries = self.0.entries.iter().filter(move |entry| entry.key == key);
        entries.flat_map(|entry| items(&entry.value)).filter(|value| !value.is_empty())
    }
}
