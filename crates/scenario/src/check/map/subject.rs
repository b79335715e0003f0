//! The map under examination, and which of the values in its tables are its own doing.

use super::Finding;
use gravefire_base::ObjectId;
use gravefire_data::map::{LoadedMap, Map, is_stand_in};
use gravefire_data::tables::Record;
use gravefire_data::{FileStack, ObjectKind, Origin, Tables};
use gravefire_formats::{FileError, GamePath};
use gravefire_starter::Starter;
use std::cmp::Ordering;
use std::collections::BTreeSet;

/// The first version of a map's info that only the editors of patch 1.31 and later write.
const NEWER_INFO_VERSION: u32 = 28;
/// A file that the classic patches lack.
const NEWER_TABLE: &str = r"Units\UnitSkin.txt";

pub struct Subject<'a> {
    pub map: &'a Map,
    pub files: &'a FileStack,
    pub tables: &'a Tables,
    /// The game's files and tables, without the map.
    pub game: FileStack,
    pub stock: Tables,
    /// Every id and path that the game's tables name, some of which lead nowhere there too. Paths have no extension.
    stock_words: BTreeSet<String>,
    /// `Greater` if the game is from patch 1.31 on and the map from before it, and `Less` for the reverse.
    game_patch: Ordering,
}

/// A unit type, ability or other row that the map makes or changes.
#[derive(Clone, Copy)]
pub struct Object<'a> {
    pub kind: ObjectKind,
    pub id: ObjectId,
    pub record: &'a Record,
}

impl<'a> Subject<'a> {
    pub fn new(map: &'a Map, loaded: &'a LoadedMap) -> Result<Self, FileError> {
        let below = loaded.files.layers().iter().filter(|layer| layer.name() != map.files().name());
        let game = below.cloned().fold(FileStack::default(), FileStack::with);
        let stock = Tables::load(&game)?;
        let mut stock_words = BTreeSet::new();
        for (_, record) in ObjectKind::ALL.into_iter().flat_map(|kind| stock.all(kind)) {
            let names = record.fields().filter(|(_, field)| field.text.len() >= size_of::<ObjectId>());
            stock_words.extend(names.flat_map(|(name, _)| record.words(name)).filter_map(comparable));
        }
        let game_patch = game_has(&game, NEWER_TABLE).cmp(&(map.info.version >= NEWER_INFO_VERSION));
        Ok(Self { map, files: &loaded.files, tables: &loaded.tables, game, stock, stock_words, game_patch })
    }

    pub fn is_own(&self, origin: &Origin) -> bool {
        origin.layer.as_deref() == Some(self.map.files().name())
    }

    pub fn objects(&self, kind: ObjectKind) -> impl Iterator<Item = Object<'a>> {
        let is_own = |record: &Record| {
            self.is_own(record.origin()) || record.fields().any(|(_, field)| self.is_own(&field.origin))
        };
        let objects = self.tables.all(kind).map(move |(id, record)| Object { kind, id, record });
        objects.filter(move |object| is_own(object.record))
    }

    /// An optimised map stores whole rows, so a value that it sets may still be the game's own.
    pub fn changes(&self, object: Object, field: &str) -> bool {
        let code = object.record.id("code").ok().flatten().filter(|_| object.kind == ObjectKind::Ability);
        let mut originals = [object.id].into_iter().chain(code).filter_map(|id| self.stock.get(object.kind, id));
        object.record.field(field).is_some_and(|field| self.is_own(&field.origin))
            && originals.next().is_none_or(|original| !original.words(field).eq(object.record.words(field)))
    }

    /// Whether the game's own tables name this id or file, so that a map which does too has only copied it.
    pub fn is_named_by_stock(&self, word: &str) -> bool {
        comparable(word).is_some_and(|word| self.stock_words.contains(&word))
    }

    /// Whether the user's own game has this file and is not older than the map, so that what is missing beside the
    /// file is truly missing.
    pub fn can_judge_by(&self, path: &str) -> bool {
        game_has(&self.game, path) && self.game_patch != Ordering::Less
    }

    /// Whether the field is in a copy of a stock row from an older patch than the game's, and so may name what has
    /// since been removed.
    pub fn is_from_older_patch(&self, object: Object, field: &str) -> bool {
        let is_whole_row = object.record.field(field).is_some_and(|field| !field.origin.file.starts_with("war3map"));
        self.game_patch == Ordering::Greater && is_whole_row && self.stock.get(object.kind, object.id).is_some()
    }
}

fn game_has(game: &FileStack, path: &str) -> bool {
    let mut layers = game.layers().iter().filter(|layer| layer.name() != Starter::NAME);
    layers.any(|layer| matches!(layer.read(&path.into()), Ok(Some(_))))
}

/// An id as it is, and a path in lower case and without its extension.
fn comparable(word: &str) -> Option<String> {
    if word.contains(['\\', '/']) {
        Some(GamePath::new(word).with_extension("").key().to_owned())
    } else {
        (word.len() == size_of::<ObjectId>()).then(|| word.to_owned())
    }
}

impl Object<'_> {
    /// Such as `unit h000 (Guard)`.
    pub fn title(&self) -> String {
        let Self { kind, id, record } = self;
        let is_named = !is_stand_in(record) || record.field("Name").is_some_and(|field| field.origin.layer.is_some());
        match record.sentence("Name").filter(|name| is_named && !name.starts_with("WESTRING_")) {
            Some(name) => format!("{} {id} ({})", kind.word(), name.chars().take(40).collect::<String>().trim()),
            None => format!("{} {id}", kind.word()),
        }
    }

    /// The finding as one about a field of this object, which its message then starts by naming.
    pub fn finding(&self, field: &str, finding: Finding) -> Finding {
        let message = format!("{}, field {field}: {}", self.title(), finding.message);
        let origin = self.record.field(field).map_or(self.record.origin(), |field| &field.origin);
        let finding = Finding { message, kind: Some(self.kind.word()), ..finding };
        finding.with_object(self.id).with_field(field).with_origin(origin)
    }

    pub fn has_ability(&self, id: &str) -> bool {
        self.record.words("abilList").any(|word| word == id)
    }

    /// Locust makes a unit that cannot be selected or hurt, which is how maps make their invisible helpers.
    pub fn is_dummy(&self) -> bool {
        self.has_ability("Aloc")
    }
}
