//! The numbers of the economy's abilities. A unit type keeps a copy of its own, for clients and bots to read.

use super::harvest::{HARVEST, WISP_HARVEST};
use super::repair::REPAIR;
use gravefire_base::{Millis, ObjectId, STEP};
use gravefire_data::Problem;
use gravefire_data::economy::{Harvest, Mine, Repair, UnitEconomy};
use gravefire_data::rules::{LevelFields, TargetMask};

/// The most workers that one mine takes at once.
const MAX_MINERS: u32 = 64;

/// Notes in a type's economy what one of its ability rows makes of it.
pub fn read_role(
    economy: &mut UnitEconomy,
    row: ObjectId,
    code: ObjectId,
    fields: LevelFields<'_>,
) -> Result<(), Problem> {
    match &code.0 {
        _ if HARVEST.codes().chain(WISP_HARVEST.codes()).any(|it| it == code) => {
            economy.harvest = Some(read_harvest(row, code, fields)?)
        }
        _ if REPAIR.codes().any(|it| it == code) => economy.repair = Some(read_repair(row, fields)?),
        b"Agld" | b"Abgm" => economy.mine = Some(read_mine(code, fields)?),
        b"Aegm" => (economy.mine, economy.stands_on_mine) = (Some(read_mine(code, fields)?), true),
        b"ARal" => economy.has_rally = true,
        b"Arev" => economy.revives = true,
        b"Artn" => {
            economy.takes_gold |= fields.record.flag(&fields.column("DataA"))?;
            economy.takes_lumber |= fields.record.flag(&fields.column("DataB"))?;
        }
        _ => {}
    }
    Ok(())
}

pub(super) fn read_harvest(row: ObjectId, code: ObjectId, fields: LevelFields<'_>) -> Result<Harvest, Problem> {
    let (count, on_ring) = (|stem| fields.record.count(&fields.column(stem)), &code.0 == b"Aaha");
    let tends_trees = &code.0 == b"Awha";
    Ok(Harvest {
        row,
        tends_trees,
        gold_capacity: if &code.0 == b"Ahar" { count("DataC")? } else { 0 },
        on_ring,
        lumber_capacity: match &code.0 {
            b"Aaha" => 0,
            b"Awha" => count("DataA")?,
            _ => count("DataB")?,
        },
        lumber_per_chop: count("DataA")?.max(1),
        chop_time: fields.record.time(&fields.column("Dur"))?.max(STEP),
        search_radius: size(fields, if tends_trees { "Rng" } else { "Area" })?,
    })
}

pub(super) fn read_repair(row: ObjectId, fields: LevelFields<'_>) -> Result<Repair, Problem> {
    Ok(Repair {
        row,
        targets: TargetMask::read(fields.record, &fields.column("targs"))?,
        range: size(fields, "Rng")?,
        naval_range: size(fields, "DataE")?,
        cost_ratio: size(fields, "DataA")?,
        time_ratio: size(fields, "DataB")?,
        helper_cost: size(fields, "DataC")?,
        helper_pace: size(fields, "DataD")?,
    })
}

pub(super) fn read_mine(code: ObjectId, fields: LevelFields<'_>) -> Result<Mine, Problem> {
    let amount = fields.record.count(&fields.column("DataA"))?;
    let time = fields.record.time(&fields.column("DataB"))?.max(STEP);
    let capacity = fields.record.count(&fields.column("DataC"))?.clamp(1, MAX_MINERS);
    let is_entangled = &code.0 == b"Aegm";
    Ok(if &code.0 == b"Abgm" {
        // The row gives the yield of a full ring.
        let load_time = Millis(time.0.saturating_mul(capacity.into()));
        Mine { gold: 0, capacity, load_time, ring: Some((size(fields, "DataD")?, amount)), is_entangled }
    } else {
        Mine { gold: if is_entangled { 0 } else { amount }, capacity, load_time: time, ring: None, is_entangled }
    })
}

fn size(fields: LevelFields<'_>, stem: &str) -> Result<f32, Problem> {
    Ok(fields.record.amount(&fields.column(stem))?.max(0.0))
}
