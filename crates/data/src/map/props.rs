//! A map's doodads and destructables as the board's props.

use super::some_of;
use super::stand_ins::StandIns;
use crate::board::{Destructable, Prop, PropType};
use crate::footprint::Footprint;
use crate::rules::Traits;
use crate::tables::Record;
use crate::terrain::Pathing;
use crate::{ObjectKind, Problem, Tables, Terrain};
use gravefire_base::{ObjectId, Vec2};
use gravefire_formats::GamePath;
use gravefire_formats::map::{Choices, DoodadFile, DoodadRecord};
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

/// No stock type has over 10.
const MAX_VARIATIONS: u32 = 100;
/// The game's own limit. Each variation gets a copy of the path.
const MAX_PATH: usize = 260;
/// The cells that all footprints together may cover. A map full of trees comes to a few million.
const MAX_STAMPED_CELLS: usize = 50_000_000;

/// A type, with what all props of it share.
struct PropTemplate {
    kind: Arc<PropType>,
    models: Vec<GamePath>,
    footprint: Option<Arc<Footprint>>,
    /// By quarter turns anticlockwise from facing south.
    turned: [OnceCell<Arc<Footprint>>; 4],
    /// Units walk on it: its footprint replaces the pathing of what lies below.
    is_bridge: bool,
}

/// The props, and the item sets of those that drop something, by index.
///
/// `has_pathing` says that the terrain's pathing came from the editor, which stamps doodads but not destructables.
pub fn place(
    file: &DoodadFile,
    terrain: &mut Terrain,
    has_pathing: bool,
    tables: &mut Tables,
    stand_ins: &mut StandIns,
    warnings: &mut Vec<String>,
) -> (Vec<Prop>, BTreeMap<u32, Vec<Choices>>) {
    let mut drops = BTreeMap::new();
    let mut templates: BTreeMap<ObjectId, PropTemplate> = BTreeMap::new();
    let (mut props, mut problems, mut stamped_cells) = (Vec::new(), Vec::new(), 0);
    for record in &file.doodads {
        let is_finite = record.scale.iter().chain([&record.height, &record.facing]).all(|number| number.is_finite());
        if !is_finite || !terrain.contains(record.position) {
            continue;
        }
        if let Entry::Vacant(entry) = templates.entry(record.id) {
            let kind = stand_ins.ensure_prop(tables, record.id);
            let Some(row) = tables.get(kind, record.id) else { continue };
            entry.insert(PropTemplate::read(record.id, kind, row, tables, &mut problems));
        }
        let template = &templates[&record.id];
        let mut prop = template.place(record);
        stamped_cells += prop.footprint.as_ref().map_or(0, |footprint| footprint.cells.len());
        if stamped_cells > MAX_STAMPED_CELLS {
            warnings.push(format!(
                "its footprints pass the limit of {MAX_STAMPED_CELLS} cells, so later doodads are left out"
            ));
            return (props, drops);
        }
        if prop.kind.destructable.is_none() {
            if let Some(footprint) = prop.footprint.take().filter(|_| !has_pathing) {
                terrain.stamp(&footprint, prop.position, |ground, own| ground | own);
            }
        } else if let Some(deck) = prop.footprint.as_ref().filter(|_| template.is_bridge && prop.life_fraction > 0.0) {
            terrain.stamp(deck, prop.position, |ground, own| {
                if own.is_empty() || own.contains(Pathing::NO_WALK) { ground } else { ground - Pathing::NO_WALK }
            });
        }
        if prop.kind.destructable.is_some() && !record.drops.sets.is_empty() {
            drops.insert(props.len() as u32, record.drops.sets.clone());
        }
        props.push(prop);
    }
    if props.len() < file.doodads.len() {
        warnings.push(format!("{} doodads lie off the map and are left out", file.doodads.len() - props.len()));
    }
    if !problems.is_empty() {
        warnings.push(format!("these values are taken as blank: {}", some_of(problems)));
    }
    (props, drops)
}

impl Prop {
    /// A whole destructable of a type that the tables have, facing south.
    pub fn destructable(tables: &Tables, id: ObjectId, position: Vec2, height: f32) -> Option<Result<Self, Problem>> {
        Self::posed(tables, id, (position, height), (-FRAC_PI_2, 1.0, 0))
    }

    /// The same with a facing, a scale and a variation.
    pub fn posed(
        tables: &Tables,
        id: ObjectId,
        (position, height): (Vec2, f32),
        (facing, scale, variation): (f32, f32, u32),
    ) -> Option<Result<Self, Problem>> {
        let (record, mut problems) = (tables.get(ObjectKind::Destructable, id)?, Vec::new());
        let template = PropTemplate::read(id, ObjectKind::Destructable, record, tables, &mut problems);
        let placed = DoodadRecord { height, facing, scale: [scale; 3], variation, ..DoodadRecord::new(id, position) };
        Some(problems.pop().map_or_else(|| Ok(template.place(&placed)), Err))
    }
}

impl PropTemplate {
    fn read(id: ObjectId, kind: ObjectKind, record: &Record, tables: &Tables, problems: &mut Vec<Problem>) -> Self {
        let mut amount = |field: &str| record.amount(field).map_err(|problem| problems.push(problem)).unwrap_or(0.0);
        let [life, occlusion, variations, texture_id, radius, walkable] =
            ["HP", "occH", "numVar", "texID", "radius", "walkable"].map(&mut amount);
        let destructable = (kind == ObjectKind::Destructable).then(|| Destructable {
            max_life: life.max(1.0),
            class: Traits::read(record, "targType")
                .map_err(|problem| problems.push(problem))
                .unwrap_or(Traits::DECORATION),
            blocks_sight: occlusion > 0.0,
        });
        let texture = record.word("texFile").filter(|_| texture_id >= 1.0).map(|file| {
            let path = GamePath::new(file);
            (texture_id as u32, if path.extension().is_some() { path } else { path.with_extension("blp") })
        });
        let model = record.model("file").filter(|model| model.key().len() <= MAX_PATH);
        let hidden = record.word("category") == Some("P") && destructable.is_some()
            || model
                .as_ref()
                .is_some_and(|model| model.key().contains("invisibleplatform") || model.key().contains("losblocker"));
        let models = match (model, (variations as u32).min(MAX_VARIATIONS)) {
            (Some(model), count @ 2..) => {
                let stem = &model.as_str()[..model.as_str().len() - ".mdx".len()];
                (0..count).map(|variation| GamePath::model(&format!("{stem}{variation}"))).collect()
            }
            (model, _) => model.into_iter().collect(),
        };
        // With no texture to say where its rails are, a floor must not block by its radius.
        let footprint = tables.footprints.of(record, if walkable > 0.0 { 0.0 } else { radius });
        Self {
            is_bridge: walkable > 0.0 && record.word("targType") == Some("bridge"),
            kind: Arc::new(PropType { id, name: name(id, record), destructable, texture, hidden }),
            models,
            footprint: footprint.filter(|footprint| !footprint.cells.is_empty()),
            turned: Default::default(),
        }
    }

    fn place(&self, record: &DoodadRecord) -> Prop {
        let quarter_turns = Prop::quarter_turns(record.facing);
        let turned = |footprint: &Arc<Footprint>| {
            self.turned[quarter_turns].get_or_init(|| Arc::new(footprint.turned(quarter_turns as u32))).clone()
        };
        let is_dead = record.life_percent == 0 && self.kind.destructable.is_some();
        Prop {
            kind: self.kind.clone(),
            model: self.models.get(record.variation as usize % self.models.len().max(1)).cloned(),
            position: record.position,
            height: record.height,
            facing: record.facing,
            scale: record.scale,
            footprint: self.footprint.as_ref().filter(|_| !is_dead).map(turned),
            life_fraction: if self.kind.destructable.is_some() {
                f32::from(record.life_percent.min(100)) / 100.0
            } else {
                1.0
            },
        }
    }
}

/// Stock names are keys into the editor's strings, and the comment beside them says the same.
fn name(id: ObjectId, record: &Record) -> String {
    let own = record.sentence("Name").filter(|name| !name.starts_with("WESTRING_"));
    own.or_else(|| record.sentence("comment")).unwrap_or_else(|| id.to_string())
}
