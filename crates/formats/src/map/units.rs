//! `war3mapUnits.doo`: the units, items and start locations placed in the editor.

use super::bytes::{Reader, Writer};
use super::{MAX_UNITS, Result};
use gravefire_base::{ObjectId, Vec2};

/// The id of the marker for a player's start.
pub const START_LOCATION: ObjectId = ObjectId::new(b"sloc");
/// The id of an item that is drawn from its `choices`.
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
    /// For a random item, or a random unit with its own list: each choice, and its chance in percent.
    pub choices: Vec<(ObjectId, u32)>,
    /// It drops at most one item of each set, by these chances in percent.
    pub drops: Vec<Vec<(ObjectId, u32)>>,
}

/// The parts that a record may or may not have.
#[derive(Clone, Copy)]
struct Layout {
    skin: bool,
    item_table: bool,
    hero_attributes: bool,
    colour_and_number: bool,
}

/// A level in three bytes (-1 for any) and a class (0 for any), spelled as a drop spells them: `YiI2`.
fn item_request(packed: u32) -> ObjectId {
    let [level, _, _, class] = packed.to_le_bytes();
    ObjectId([b'Y', if class == 0 { b'Y' } else { b'h'.wrapping_add(class) }, b'I', b'0'.wrapping_add(level)])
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
            choices: Vec::new(),
            drops: Vec::new(),
        }
    }

    /// Items are placed in the same file. The editor gives every unit a level, and no item.
    pub fn is_item(&self) -> bool {
        self.hero_level == 0
    }

    fn read(reader: &mut Reader, layout: Layout) -> Result<Self> {
        let (id, _variation) = (reader.id("id")?, reader.word("variation")?);
        let [x, y, _height, facing, _, _, _] = reader.reals("position and scale")?;
        let skin = layout.skin.then(|| reader.id("skin")).transpose()?;
        reader.byte("flags")?;
        let owner = reader.word("owner")?;
        reader.bytes(2, "owner")?;
        let life_percent = reader.integer("life")?.try_into().ok();
        let mana = reader.integer("mana")?.try_into().ok();
        reader.bytes(4 * usize::from(layout.item_table), "item table")?;
        let drops = reader.item_sets()?;
        let (gold, acquisition_range) = (reader.word("gold")?, reader.real("acquisition range")?);
        let hero_level = reader.word("hero level")?;
        reader.bytes(12 * usize::from(layout.hero_attributes), "hero attributes")?;
        reader.skip_list("inventory", 8)?;
        reader.skip_list("abilities", 12)?;
        let mut choices = Vec::new();
        match reader.integer("random kind")? {
            0 if id == RANDOM_ITEM => choices.push((item_request(reader.word("random level")?), 100)),
            0 => _ = reader.bytes(4, "random level")?,
            1 => _ = reader.bytes(8, "random group")?,
            2 => choices = reader.list("choices", 1000, |reader| Ok((reader.id("id")?, reader.word("chance")?)))?,
            _ => {}
        }
        reader.bytes(12 * usize::from(layout.colour_and_number), "colour and way gate")?;
        let position = Vec2::new(x, y);
        Ok(Self {
            id,
            skin,
            position,
            facing,
            owner,
            life_percent,
            mana,
            gold,
            acquisition_range,
            hero_level,
            choices,
            drops,
        })
    }

    fn write(&self, writer: &mut Writer, has_skin: bool, editor_number: u32) {
        writer.bytes(&self.id.0).word(0).reals(&[self.position.x, self.position.y, 0.0, self.facing, 1.0, 1.0, 1.0]);
        if has_skin {
            writer.bytes(&self.skin.unwrap_or(self.id).0);
        }
        writer.bytes(&[2]).word(self.owner).zeros(2);
        writer.word(self.life_percent.unwrap_or(u32::MAX)).word(self.mana.unwrap_or(u32::MAX)).integer(-1);
        writer.list(&self.drops, |writer, set| {
            writer.list(set, |writer, (id, chance)| _ = writer.bytes(&id.0).word(*chance));
        });
        // No hero attributes, inventory or abilities.
        writer.word(self.gold).reals(&[self.acquisition_range]).word(self.hero_level).zeros(20);
        if self.choices.is_empty() {
            writer.word(0).word(1);
        } else {
            writer.word(2).list(&self.choices, |writer, (id, chance)| _ = writer.bytes(&id.0).word(*chance));
        }
        writer.integer(-1).integer(-1).word(editor_number);
    }
}

impl UnitFile {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader(bytes);
        reader.signature(b"W3do")?;
        let (version, subversion) = (reader.word("version")?, reader.word("subversion")?);
        let layouts = reader.skin_guesses().map(|skin| Layout {
            skin,
            item_table: subversion >= 11,
            hero_attributes: subversion >= 10,
            colour_and_number: version >= 7 && subversion >= 8,
        });
        let read =
            |reader: &mut Reader, layout| reader.list("units", MAX_UNITS, |reader| UnitRecord::read(reader, layout));
        Ok(Self { units: reader.best_layout(&layouts, read)? })
    }

    /// With skin ids if any unit has one.
    pub fn to_bytes(&self) -> Vec<u8> {
        let has_skin = self.units.iter().any(|unit| unit.skin.is_some());
        let mut writer = Writer::default();
        writer.bytes(b"W3do").word(8).word(11).word(self.units.len() as u32);
        (0..).zip(&self.units).for_each(|(number, unit)| unit.write(&mut writer, has_skin, number));
        writer.0
    }
}
