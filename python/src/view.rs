use crate::arguments::{id_number, object_id, point};
use gravefire::{ObjectId, Vec2};
use pyo3::prelude::*;

type Point = (f32, f32);

fn pair(point: Vec2) -> Point {
    (point.x, point.y)
}

fn text(id: ObjectId) -> String {
    id.to_string()
}

/// Declares each field beside the way to read it.
macro_rules! unit_fields {
    ($unit:ident; $($name:ident: $type:ty = $value:expr,)* ; $($same:ident: $same_type:ty,)*) => {
        #[pyclass(module = "gravefire", frozen, get_all)]
        pub struct Unit {
            $(pub $name: $type,)*
            $($same: $same_type,)*
        }

        impl From<gravefire::Unit<'_>> for Unit {
            fn from($unit: gravefire::Unit<'_>) -> Self {
                Self { $($name: $value,)* $($same: $unit.$same(),)* }
            }
        }
    };
}

unit_fields! {
    unit;
    id: u64 = id_number(unit.id()),
    kind: String = text(unit.kind()),
    position: Point = pair(unit.position()),
    casting: Option<String> = unit.casting().map(text),
    autocast: Option<String> = unit.autocast().map(text),
    items: Vec<String> = unit.items().map(text).collect(),
    order: Option<String> = unit.order().map(str::to_owned),
    working_mine: Option<u64> = unit.working_mine().map(id_number),
    queue: Vec<String> = unit.queue().map(text).collect(),
    ;
    owner: u8,
    is_own: bool,
    is_ally: bool,
    is_enemy: bool,
    is_creep: bool,
    is_building: bool,
    is_finished: bool,
    is_worker: bool,
    is_flying: bool,
    is_summoned: bool,
    is_remembered: bool,
    is_inside: bool,
    is_stunned: bool,
    is_invulnerable: bool,
    is_reserved: bool,
    fire: u8,
    decay: f32,
    facing: f32,
    life: f32,
    max_life: f32,
    mana: f32,
    max_mana: f32,
    damage: f32,
    range: f32,
    armor: f32,
    speed: f32,
    hero_level: Option<u32>,
    gold_left: Option<u32>,
}

#[pymethods]
impl Unit {
    fn __repr__(&self) -> String {
        let (x, y) = self.position;
        format!("<Unit {} {} of player {} at ({x:.0}, {y:.0})>", self.id, self.kind, self.owner)
    }
}

#[pyclass(module = "gravefire", frozen, get_all)]
pub struct Tree {
    pub id: u32,
    position: Point,
}

#[pyclass(module = "gravefire", frozen, get_all)]
pub struct Item {
    pub id: u32,
    kind: String,
    position: Point,
}

#[pyclass(module = "gravefire", frozen)]
pub struct View(pub gravefire::View);

#[pymethods]
impl View {
    #[getter]
    fn player(&self) -> u8 {
        self.0.player()
    }

    #[getter]
    fn seconds(&self) -> f64 {
        self.0.seconds()
    }

    #[getter]
    fn is_day(&self) -> bool {
        self.0.is_day()
    }

    #[getter]
    fn gold(&self) -> u32 {
        self.0.gold()
    }

    #[getter]
    fn lumber(&self) -> u32 {
        self.0.lumber()
    }

    #[getter]
    fn food_used(&self) -> u32 {
        self.0.food_used()
    }

    #[getter]
    fn food_made(&self) -> u32 {
        self.0.food_made()
    }

    #[getter]
    fn bounds(&self) -> (Point, Point) {
        let (low, high) = self.0.bounds();
        (pair(low), pair(high))
    }

    fn owned(&self, #[pyo3(from_py_with = object_id)] id: ObjectId) -> u32 {
        self.0.owned(id)
    }

    fn units(&self) -> Vec<Unit> {
        self.0.units().map(Unit::from).collect()
    }

    fn corpses(&self) -> Vec<Unit> {
        self.0.corpses().map(Unit::from).collect()
    }

    fn fallen_heroes(&self) -> Vec<Unit> {
        self.0.fallen_heroes().map(Unit::from).collect()
    }

    fn trees(&self) -> Vec<Tree> {
        self.0.trees().map(|(id, at)| Tree { id, position: pair(at) }).collect()
    }

    fn items(&self) -> Vec<Item> {
        self.0.items().map(|(id, kind, at)| Item { id, kind: text(kind), position: pair(at) }).collect()
    }

    fn starts(&self) -> Vec<Point> {
        self.0.starts().map(pair).collect()
    }

    fn sees(&self, #[pyo3(from_py_with = point)] at: Vec2) -> bool {
        self.0.sees(at)
    }

    fn has_explored(&self, #[pyo3(from_py_with = point)] at: Vec2) -> bool {
        self.0.has_explored(at)
    }

    fn is_blighted(&self, #[pyo3(from_py_with = point)] at: Vec2) -> bool {
        self.0.is_blighted(at)
    }

    fn is_walkable(&self, #[pyo3(from_py_with = point)] at: Vec2) -> bool {
        self.0.is_walkable(at)
    }

    fn height(&self, #[pyo3(from_py_with = point)] at: Vec2) -> f32 {
        self.0.height(at)
    }

    fn is_site_for(
        &self,
        #[pyo3(from_py_with = object_id)] kind: ObjectId,
        #[pyo3(from_py_with = point)] at: Vec2,
    ) -> bool {
        self.0.is_site_for(kind, at)
    }
}
