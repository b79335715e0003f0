//! The end of `war3map.w3i`: upgrade and tech availability, random unit groups and item tables.

use super::bytes::{Reader, Writer};
use super::{Choices, MAX_CHOICES, Result};
use gravefire_base::ObjectId;

/// Entries in each of the four lists. The editor writes one for each id, and the stock game has under 3,000 ids.
const MAX_ENTRIES: u32 = 10_000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TechAndTables {
    pub upgrades: Vec<UpgradeSetting>,
    pub disabled_tech: Vec<DisabledTech>,
    pub random_groups: Vec<RandomGroup>,
    pub item_tables: Vec<ItemTable>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UpgradeSetting {
    /// One bit for each player number.
    pub players: u32,
    pub id: ObjectId,
    /// Counted from 0.
    pub level: u32,
    pub availability: Availability,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Availability {
    Unavailable = 0,
    Available = 1,
    Researched = 2,
}

/// A unit type, item or ability that some players cannot make or use.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DisabledTech {
    /// One bit for each player number.
    pub players: u32,
    pub id: ObjectId,
}

/// One row is picked for the whole group, and each random unit or item that refers to the group takes one column of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RandomGroup {
    /// What placed units refer to. Deleting a group in the editor leaves a gap in the numbers.
    pub number: u32,
    /// A chance in percent, and an id for each column. An id of zeros places nothing.
    pub rows: Vec<(u32, Vec<ObjectId>)>,
}

/// Drops that several units or destructables share.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ItemTable {
    pub number: u32,
    pub sets: Vec<Choices>,
}

impl TechAndTables {
    /// Keeps the lists that come before a fault.
    pub(super) fn read(&mut self, reader: &mut Reader, version: u32) -> Result<()> {
        self.upgrades = optional_list(reader, "upgrade settings", |reader| {
            let (players, id, level) = (reader.word("players")?, reader.id("id")?, reader.word("level")?);
            let availability = match reader.word("availability")? {
                0 => Availability::Unavailable,
                2 => Availability::Researched,
                _ => Availability::Available,
            };
            Ok(UpgradeSetting { players, id, level, availability })
        })?;
        self.disabled_tech = optional_list(reader, "tech settings", |reader| {
            Ok(DisabledTech { players: reader.word("players")?, id: reader.id("id")? })
        })?;
        if version >= 12 {
            self.random_groups = optional_list(reader, "random groups", read_group)?;
        }
        if version >= 24 {
            self.item_tables = optional_list(reader, "item tables", read_item_table)?;
        }
        Ok(())
    }

    pub(super) fn write(&self, writer: &mut Writer, version: u32) {
        writer.list(&self.upgrades, |writer, upgrade| {
            writer.word(upgrade.players).bytes(&upgrade.id.0).word(upgrade.level).word(upgrade.availability as u32);
        });
        writer.list(&self.disabled_tech, |writer, tech| _ = writer.word(tech.players).bytes(&tech.id.0));
        if version >= 12 {
            writer.list(&self.random_groups, |writer, group| {
                let columns = group.rows.first().map_or(0, |(_, ids)| ids.len());
                writer.word(group.number).text("").word(columns as u32).zeros(4 * columns);
                writer.list(&group.rows, |writer, (chance, ids)| {
                    ids.iter().fold(writer.word(*chance), |writer, id| writer.bytes(&id.0));
                });
            });
        }
        if version >= 24 {
            writer.list(&self.item_tables, |writer, table| {
                writer.word(table.number).text("").list(&table.sets, |writer, set| {
                    writer.list(set, |writer, (id, chance)| _ = writer.word(*chance).bytes(&id.0));
                });
            });
        }
    }
}

/// The game never reads these lists, so protectors end the file before one of them, often with a last byte of 255.
fn optional_list<T>(reader: &mut Reader, things: &str, read: impl FnMut(&mut Reader) -> Result<T>) -> Result<Vec<T>> {
    if reader.0.len() < 4 { Ok(Vec::new()) } else { reader.list(things, MAX_ENTRIES, read) }
}

fn read_group(reader: &mut Reader) -> Result<RandomGroup> {
    let (number, _name) = (reader.word("number")?, reader.text("name")?);
    let columns = reader.count("columns", MAX_CHOICES)?;
    reader.bytes(4 * columns as usize, "column kinds")?;
    let rows = reader.list("rows", MAX_CHOICES, |reader| {
        Ok((reader.word("chance")?, (0..columns).map(|_| reader.id("id")).collect::<Result<_>>()?))
    })?;
    Ok(RandomGroup { number, rows })
}

fn read_item_table(reader: &mut Reader) -> Result<ItemTable> {
    let (number, _name) = (reader.word("number")?, reader.text("name")?);
    // The placement files have the id first, and this one the chance.
    let choice = |reader: &mut Reader| {
        let chance = reader.word("chance")?;
        Ok((reader.id("item")?, chance))
    };
    let sets = reader.list("item sets", MAX_CHOICES, |reader| reader.list("items", MAX_CHOICES, choice))?;
    Ok(ItemTable { number, sets })
}
