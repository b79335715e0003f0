//! The melee maps, judged from their files alone.

use super::{MELEE_MAPS, MeleeMap};
use crate::Starter;
use crate::art::kit::Vec2;
use crate::landscape::terrain_tools::{CELL, TILE, grid};
use gravefire_formats::FileSource;
use gravefire_formats::map::{DoodadFile, InfoFile, PathingFile, START_LOCATION, UnitFile, UnitRecord};

const BLOCKED: u8 = PathingFile::NO_WALKING | PathingFile::NO_BUILDING;

/// A map's pathing with its trees, shops and mines stamped in.
struct Field {
    side: u32,
    cells: Vec<u8>,
    trees: Vec<Vec2>,
    units: Vec<UnitRecord>,
}

fn file(map: &MeleeMap, name: &str) -> Vec<u8> {
    Starter.read(&format!(r"{}\war3map{name}", map.path).as_str().into()).unwrap().unwrap().bytes
}

fn place(unit: &UnitRecord) -> Vec2 {
    Vec2::new(unit.position.x, unit.position.y)
}

fn shops(map: &MeleeMap) -> impl Iterator<Item = Vec2> {
    map.plan.shops.iter().flat_map(|shop| map.plan.distinct_places(shop.1.into())).map(|at| at * TILE)
}

impl Field {
    fn of(map: &MeleeMap) -> Self {
        let PathingFile { size, cells } = PathingFile::parse(&file(map, ".wpm")).unwrap();
        let doodads = DoodadFile::parse(&file(map, ".doo")).unwrap().doodads;
        let trees = doodads.iter().filter(|doodad| doodad.id.0[1] == b'T' && doodad.id.0[0] != b'g');
        let trees = trees.map(|tree| Vec2::new(tree.position.x, tree.position.y)).collect();
        let units = UnitFile::parse(&file(map, "Units.doo")).unwrap().units;
        let mut field = Self { side: size[0], cells, trees, units };
        let mines = field.places(b"ngol");
        let stamps = field.trees.iter().map(|&at| (at, 4, BLOCKED));
        let stamps = stamps.chain(shops(map).map(|at| (at, 8, PathingFile::NO_WALKING)));
        let stamps = stamps.chain(mines.iter().flat_map(|&at| [(at, 8, BLOCKED), (at, 16, PathingFile::NO_BUILDING)]));
        for (at, side, bits) in stamps.collect::<Vec<_>>() {
            for step in grid(side, CELL) {
                let index = field.index(at + step);
                field.cells[index] |= bits;
            }
        }
        field
    }

    fn index(&self, at: Vec2) -> usize {
        (at / CELL + self.side as f32 / 2.0).floor().dot(Vec2::new(1.0, self.side as f32)) as usize
    }

    fn places(&self, id: &[u8; 4]) -> Vec<Vec2> {
        self.units.iter().filter(|unit| unit.id.0 == *id).map(place).collect()
    }

    fn allows(&self, at: Vec2, side: u32, forbidden: u8) -> bool {
        grid(side, CELL).all(|step| self.cells[self.index(at + step)] & forbidden == 0)
    }

    /// Where the largest unit can walk to, in steps of two cells.
    fn reached_from(&self, start: Vec2) -> Vec<Vec2> {
        let (mut reached, mut seen, mut next) = (vec![start], vec![false; self.cells.len()], 0);
        while let Some(&at) = reached.get(next) {
            for to in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|step| at + step * 2.0 * CELL) {
                if !std::mem::replace(&mut seen[self.index(to)], true) && self.allows(to, 4, PathingFile::NO_WALKING) {
                    reached.push(to);
                }
            }
            next += 1;
        }
        reached
    }
}

#[test]
fn maps_are_found_by_name_however_it_is_typed() {
    for typed in ["gallows-cross", "Gallows Cross", " GALLOWS_CROSS\r\n", "GallowsCross"] {
        assert_eq!(MeleeMap::named(typed).map(|map| map.players), Some(4), "{typed}");
    }
    assert!(MeleeMap::named("gallows").is_none() && MeleeMap::named("").is_none());
    for map in MELEE_MAPS {
        let info = InfoFile::parse(&file(map, ".w3i")).unwrap();
        assert!(info.is_melee() && info.players.len() == map.players as usize);
        assert_eq!(MeleeMap::named(&info.name).unwrap().path, map.path);
    }
}

#[test]
fn every_start_reaches_every_start_mine_shop_and_creep() {
    for map in MELEE_MAPS {
        let field = Field::of(map);
        let reached = field.reached_from(field.places(&START_LOCATION.0)[0]);
        assert!(field.units.len() > 60);
        for unit in &field.units {
            let reach = if unit.id.0 == *b"ngol" || shops(map).any(|at| at == place(unit)) { 200.0 } else { 50.0 };
            let is_reached = reached.iter().any(|at| at.distance(place(unit)) < reach);
            assert!(is_reached, "{}: {} at {}", map.name, unit.id, place(unit) / TILE);
        }
    }
}

#[test]
fn every_share_of_a_map_is_the_same() {
    for map in MELEE_MAPS {
        let field = Field::of(map);
        let turn = |at: Vec2| if map.players == 2 { -at } else { at.perp() };
        for at in grid(field.side, CELL) {
            assert_eq!(field.cells[field.index(at)], field.cells[field.index(turn(at))], "{}: {}", map.name, at / TILE);
            let is_mirrored = field.cells[field.index(at)] == field.cells[field.index(at.with_x(-at.x))];
            assert!(is_mirrored || map.players < 8, "{}: {}", map.name, at / TILE);
        }
        for unit in &field.units {
            let is_twin = |other: &UnitRecord| {
                (other.id, other.gold, &other.drops, place(other))
                    == (unit.id, unit.gold, &unit.drops, turn(place(unit)))
            };
            assert!(field.units.iter().any(is_twin), "{}: {}", map.name, unit.id);
        }
    }
}

#[test]
fn a_start_has_gold_wood_room_peace_and_a_rod_to_win() {
    for map in MELEE_MAPS {
        let field = Field::of(map);
        let start = field.places(&START_LOCATION.0)[0];
        let within = |places: &[Vec2], reach: f32| places.iter().filter(|at| at.distance(start) < reach).count();
        assert_eq!(
            [768.0, 800.0, 2500.0].map(|reach| within(&field.places(b"ngol"), reach)),
            [0, 1, 1],
            "{}",
            map.name
        );
        let trees = [900.0, 2000.0].map(|reach| within(&field.trees, reach));
        assert!(trees[0] >= 10 && trees[1] >= 200, "{}: {trees:?}", map.name);
        let plots = grid(24, TILE).filter(|&step| field.allows(start + Vec2::splat(4.0 * TILE) + step, 4, BLOCKED));
        assert!(plots.count() > 330, "{}", map.name);
        let creeps: Vec<_> = field.units.iter().filter(|unit| unit.owner == 12).collect();
        assert!(creeps.iter().all(|creep| place(creep).distance(start) > 2500.0), "{}", map.name);
        let rods = creeps.iter().filter(|creep| creep.drops.sets.concat().iter().any(|(item, _)| item.0 == *b"rnec"));
        assert_eq!(rods.count(), map.players as usize);
    }
}

#[test]
fn every_mine_has_room_for_a_hall_and_each_spare_one_a_guard() {
    for map in MELEE_MAPS {
        let field = Field::of(map);
        for (number, mine) in map.plan.mines.iter().enumerate() {
            let [at, hall] = [mine.at, mine.hall].map(|tiles| Vec2::from(tiles) * TILE);
            assert!(
                field.allows(hall, 16, BLOCKED) && (768.0..850.0).contains(&at.distance(hall)),
                "{}: {at}",
                map.name
            );
            let guards = field.units.iter().filter(|unit| unit.owner == 12 && place(unit).distance(at) < 800.0);
            assert_eq!(guards.count(), if number == 0 { 0 } else { 4 }, "{}: {at}", map.name);
        }
    }
}

#[test]
fn every_map_has_an_inn_and_a_trader_on_open_ground() {
    for map in MELEE_MAPS {
        let field = Field::of(map);
        assert!(!field.places(b"ntav").is_empty() && !field.places(b"ngme").is_empty(), "{}", map.name);
        for at in shops(map) {
            let is_empty =
                field.units.iter().all(|unit| place(unit) == at || (place(unit) - at).abs().max_element() > 200.0);
            assert!(is_empty && field.allows(at, 12, PathingFile::NO_BUILDING), "{}: {}", map.name, at / TILE);
        }
    }
}
