//! Trees and doodads: their models, the doodad table, and the list of what they stand in for.

mod man_made;
mod plants;
mod stones;
mod trees;

use super::{Recipes, add, add_table, lines};
use crate::art::kit::*;
use gravefire_base::Random;
use gravefire_formats::profile::{Profile, Section};

/// A model's name, its number of variations, and what builds one from that variation's random numbers.
type SceneryRecipe = (&'static str, u64, fn(&mut Random) -> Figure);

const DESIGNS: [&[SceneryRecipe]; 4] = [trees::DESIGNS, plants::DESIGNS, stones::DESIGNS, man_made::DESIGNS];

pub(super) fn add_to(recipes: &mut Recipes) {
    for &(name, variations, build) in DESIGNS.into_iter().flatten() {
        for variation in 0..variations {
            // As in the game's tables, a lone variation has no number.
            let number = if variations > 1 { variation.to_string() } else { String::new() };
            let make = move || build(&mut Random::new(variation)).bake(name).to_mdx();
            add(recipes, &format!("{}{number}.mdx", model(name)), make);
        }
    }
    let scenery = Profile::read(include_bytes!("../../../landscape/scenery.txt")).sections;
    add_table(recipes, r"Doodads\Doodads.slk", "doodID Name file numVar", scenery.iter().flat_map(doodads).collect());
    add(recipes, r"Gravefire\StandIns.txt", move || scenery.iter().map(stand_in).collect::<String>().into_bytes());
}

fn model(name: &str) -> String {
    format!(r"Gravefire\Scenery\{name}")
}

fn variations(name: &str) -> u64 {
    DESIGNS.into_iter().flatten().find(|design| design.0 == name).unwrap_or_else(|| panic!("no scenery {name}")).1
}

fn doodads(section: &Section) -> impl Iterator<Item = Vec<String>> {
    let name = &section.name;
    let row = move |id: &str| vec![id.to_owned(), name.clone(), model(name), variations(name).to_string()];
    lines(section, "Doodads").flatten().map(row)
}

fn stand_in(section: &Section) -> String {
    let list = |key| format!("{key}={}\r\n", lines(section, key).flatten().collect::<Vec<_>>().join(","));
    let lists = ["Words", "Tilesets", "Classes"].map(list).concat();
    format!("[{}]\r\nVariations={}\r\n{lists}\r\n", model(&section.name), variations(&section.name))
}

/// Something that stands still, and sinks away if it is destroyed.
fn fixture(shape: Shape) -> Figure {
    let mut figure = Figure::default();
    figure.joint(Body, Origin, [0, 0, 0]).put(Body, shape).clip(Clip::still("Stand", 1.0, &rest()));
    let death = Clip::keyed("Death", &[(0.0, &rest()), (0.8, &rest().stretch(Body, 1.1, 1.1, 0.1))]);
    figure.clip(death.fading(PartGroup::Main, &[(0.0, 1.0), (0.6, 1.0), (1.0, 0.0)]));
    figure
}

/// `count` things, turned every way and spread evenly within `radius` of the origin.
fn strewn(random: &mut Random, count: u16, radius: f32, thing: impl Fn(&mut Random) -> Shape) -> Shape {
    const GOLDEN_ANGLE: f32 = 137.5;
    let place = |index: u16| {
        let out = radius * ((f32::from(index) + random.fraction()) / f32::from(count)).sqrt();
        let placed = thing(random).scaled(random.between(0.75, 1.2)).yaw(random.between(0.0, 360.0)).at(out, 0, 0);
        placed.yaw(f32::from(index) * GOLDEN_ANGLE + random.between(-25.0, 25.0))
    };
    (0..count).map(place).sum()
}

/// A faceted ball, for foliage and stone.
fn lump(paint: Paint, radii: [f32; 3], random: &mut Random) -> Shape {
    let roughness = 0.15 * radii.into_iter().fold(f32::MAX, f32::min);
    ball(paint, if radii[0] > 36.0 { 7 } else { 5 }, radii).rough(roughness, random.next_u64())
}
