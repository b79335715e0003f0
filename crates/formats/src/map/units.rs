//! `war3mapUnits.doo`: the units, items and start locations placed in the editor.

use super::bytes::{Reader, Writer};
use super::placement::{CLASSIC_VERSION, Drops, OptionalParts, PATCH_3_VERSION, read_choices, write_choices};
use super::{Choices, MAX_CHOICES, MAX_UNITS, Result};
use gravefire_base::{ObjectId, Vec2};

/// The id of the marker for a player's start.
pub const START_LOCATION: ObjectId = ObjectId::new(b"sloc");
/// The ids of placements whose type comes from their `choices` or their `group`.
pub const RANDOM_UNIT: ObjectId = ObjectId::new(b"uDNR");
pub const RANDOM_BUILDING: ObjectId = ObjectId::new(b"bDNR");
pub const RANDOM_ITEM: ObjectId = ObjectId::new(b"iDNR");

#[derive(Debug, Clone, Default, PartialEq)]
pub struct UnitFile {
    pub units: Vec<UnitRecord>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct UnitRecord {
    pub id: ObjectId,
    /// The type whose looks it has, in maps of patch 1.32 and later.
    pub skin: Option<ObjectId>,
    pub position: Vec2,
    /// Radians.
    pub facing: f32,
    /// As stored: neutral hostile and passive are 12 and 15 in older maps, 24 and 27 in newer ones.
    pub owner: u32,
    pub life_percent: Option<u32>,
    pub mana: Option<u32>,
    /// What it holds, if it is a gold mine.
    pub gold: u32,
    /// -1 is the type's own range, and -2 a creep camp's short one.
    pub acquisition_range: f32,
    pub hero_level: u32,
    /// Strength, agility and intelligence. 0 is the type's own.
    pub hero_attributes: [u32; 3],
    /// Each item with its slot, counted from 0.
    pub inventory: Vec<(u32, ObjectId)>,
    /// Those of its abilities that the map's maker changed.
    pub abilities: Vec<AbilitySetting>,
    /// What a random unit or item may be. `YYU3` asks for any creep of level 3, and `YiI3` for any permanent item.
    pub choices: Choices,
    /// In place of `choices`.
    pub group: Option<GroupColumn>,
    pub drops: Drops,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AbilitySetting {
    pub id: ObjectId,
    /// Whether it starts switched on or on autocast.
    pub active: bool,
    /// How many levels of a hero's skill are learned. 0 for other abilities.
    pub level: u32,
}

/// A place in one of the random groups of the map's info.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GroupColumn {
    pub group: u32,
    /// Counted from 0.
    pub column: u32,
}

/// The parts that a record may or may not have.
#[derive(Clone, Copy)]
struct Layout {
    parts: OptionalParts,
    item_table: bool,
    hero_attributes: bool,
    colour_and_number: bool,
}

/// A level in three bytes (-1 for any) and an item class (0 for any), spelled as lists of choices spell them.
fn request(placed: ObjectId, packed: u32) -> Option<ObjectId> {
    let [level, _, _, class] = packed.to_le_bytes();
    let (level, class) = (b'0'.wrapping_add(level), if class == 0 { b'Y' } else { b'h'.wrapping_add(class) });
    match placed {
        RANDOM_ITEM => Some(ObjectId([b'Y', class, b'I', level])),
        RANDOM_UNIT => Some(ObjectId([b'Y', b'Y', b'U', level])),
        _ => None,
    }
}

impl UnitRecord {
    /// As the editor places it: facing south, with its type's own life, mana and range.
    pub fn new(id: ObjectId, owner: u32, position: Vec2) -> Self {
        Self {
            id,
            skin: None,
            position,
            facing: 1.5 * std::f32::consts::PI,
            owner,
            life_percent: None,
            mana: None,
            gold: 12_500,
            acquisition_range: -1.0,
            hero_level: 1,
            hero_attributes: [0; 3],
            inventory: Vec::new(),
            abilities: Vec::new(),
            choices: Vec::new(),
            group: None,
            drops: Drops::default(),
        }
    }

    /// Items are placed in the same file. The editor gives every unit a level, and no item.
    pub fn is_item(&self) -> bool {
        self.hero_level == 0
    }

    fn read(reader: &mut Reader, layout: Layout) -> Result<Self> {
        let (id, _variation) = (reader.id("id")?, reader.word("variation")?);
        let [x, y, _height, facing, _, _, _] = reader.reals("position and scale")?;
        let skin = layout.parts.read_after_scale(reader)?;
        reader.byte("flags")?;
        let mut unit = Self { skin, facing, ..Self::new(id, reader.word("owner")?, Vec2::new(x, y)) };
        reader.bytes(2, "owner")?;
        unit.life_percent = reader.integer("life")?.try_into().ok();
        unit.mana = reader.integer("mana")?.try_into().ok();
        unit.drops = Drops::read(reader, layout.item_table)?;
        (unit.gold, unit.acquisition_range) = (reader.word("gold")?, reader.real("acquisition range")?);
        unit.hero_level = reader.word("hero level")?;
        if layout.hero_attributes {
            unit.hero_attributes = [reader.word("strength")?, reader.word("agility")?, reader.word("intelligence")?];
        }
        unit.inventory = reader.list("items", MAX_CHOICES, |reader| Ok((reader.word("slot")?, reader.id("id")?)))?;
        unit.abilities = reader.list("abilities", MAX_CHOICES, |reader| {
            let (id, active) = (reader.id("id")?, reader.word("active")? != 0);
            Ok(AbilitySetting { id, active, level: reader.word("level")? })
        })?;
        match reader.integer("random kind")? {
            0 => unit.choices.extend(request(id, reader.word("random level")?).map(|request| (request, 100))),
            1 => unit.group = Some(GroupColumn { group: reader.word("group")?, column: reader.word("column")? }),
            2 => unit.choices = read_choices(reader)?,
            _ => {}
        }
        reader.bytes(12 * usize::from(layout.colour_and_number), "colour and way gate")?;
        layout.parts.skip_end_of_record(reader)?;
        Ok(unit)
    }

    fn write(&self, writer: &mut Writer, parts: OptionalParts, editor_number: u32) {
        writer.bytes(&self.id.0).word(0).reals(&[self.position.x, self.position.y, 0.0, self.facing, 1.0, 1.0, 1.0]);
        parts.write_after_scale(writer, self.skin.unwrap_or(self.id));
        writer.bytes(&[2]).word(self.owner).zeros(2);
        self.drops.write(writer.word(self.life_percent.unwrap_or(u32::MAX)).word(self.mana.unwrap_or(u32::MAX)));
        writer.word(self.gold).reals(&[self.acquisition_range]).word(self.hero_level);
        self.hero_attributes.into_iter().fold(&mut *writer, Writer::word);
        writer.list(&self.inventory, |writer, (slot, id)| _ = writer.word(*slot).bytes(&id.0));
        writer.list(&self.abilities, |writer, ability| {
            writer.bytes(&ability.id.0).word(ability.active.into()).word(ability.level);
        });
        match self.group {
            Some(GroupColumn { group, column }) => _ = writer.word(1).word(group).word(column),
            None if self.choices.is_empty() => _ = writer.word(0).word(1),
            None => write_choices(writer.word(2), &self.choices),
        }
        parts.write_end_of_record(writer.integer(-1).integer(-1).word(editor_number));
    }
}

impl UnitFile {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader(bytes);
        reader.signature(b"W3do")?;
        let (version, subversion) = (reader.word("version")?, reader.word("subversion")?);
        let layout = |subversion: u32, parts| Layout {
            parts,
            item_table: subversion >= 11,
            hero_attributes: subversion >= 10,
            colour_and_number: version >= 7 && subversion >= 8,
        };
        let parts = OptionalParts::candidates(version, reader).into_iter();
        let mut layouts: Vec<Layout> = parts.clone().map(|parts| layout(subversion, parts)).collect();
        // Descriptions of version 13 disagree on whether its subversion 9 lacks anything.
        if version > CLASSIC_VERSION && subversion < 11 {
            layouts.extend(parts.map(|parts| layout(11, parts)));
        }
        reader.best_layout(&layouts, |reader, layout| {
            let units = reader.list("units", MAX_UNITS, |reader| UnitRecord::read(reader, layout))?;
            layout.parts.check_end(reader)?;
            Ok(Self { units })
        })
    }

    /// In [`CLASSIC_VERSION`], with skin ids if any unit has one.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_bytes_in(CLASSIC_VERSION)
    }

    /// `version` is [`CLASSIC_VERSION`] or [`PATCH_3_VERSION`].
    pub fn to_bytes_in(&self, version: u32) -> Vec<u8> {
        let has_skin = version >= PATCH_3_VERSION || self.units.iter().any(|unit| unit.skin.is_some());
        self.write(version, OptionalParts::of_version(version, has_skin))
    }

    pub(super) fn write(&self, version: u32, parts: OptionalParts) -> Vec<u8> {
        let mut writer = Writer::default();
        writer.bytes(b"W3do").word(version).word(11).word(self.units.len() as u32);
        (0..).zip(&self.units).for_each(|(number, unit)| unit.write(&mut writer, parts, number));
        writer.0
    }
}
