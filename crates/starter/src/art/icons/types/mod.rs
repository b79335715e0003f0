//! Units and buildings.

pub mod creeps;
pub mod dwellings;
pub mod human;
pub mod neutral;
pub mod night_elf;
pub mod orc;
pub mod undead;

use super::*;

/// They are also shown larger, as the portrait of the selected unit.
const SIDE: u32 = 2 * BUTTON;

fn bust(name: &str, reach: u16, backdrop: u32) -> RgbaImage {
    let figure = model(name);
    let face = figure.place(Head, figure.standing()) + Vec3::new(6.0, 0.0, f32::from(reach) * 0.4);
    let shape = figure.posed(figure.standing(), |_| true).moved(-face).yaw(-22).pitch(8);
    portrait(&shape, SIDE, reach.into(), backdrop, livery(backdrop))
}

/// The front of a winged body, from above. Its wings run off the edges, as it would be tiny if they all showed.
fn swooping(name: &str, look: usize, reach: u16, backdrop: u32) -> RgbaImage {
    let model = model(name);
    let figure = model.looks().nth(look).expect("the model has that look");
    let middle = figure.place(Neck, figure.standing()) + Vec3::Z * f32::from(reach) * 0.25;
    let shape = figure.posed(figure.standing(), |_| true).moved(-middle).yaw(-38).pitch(34);
    portrait(&shape, SIDE, reach.into(), backdrop, livery(backdrop))
}

fn whole(name: &str, backdrop: u32) -> RgbaImage {
    upgraded(name, 0, backdrop)
}

fn upgraded(name: &str, times: usize, backdrop: u32) -> RgbaImage {
    let model = model(name);
    let figure = model.looks().nth(times).expect("the model has that upgrade");
    let shape = figure.posed(figure.standing(), |_| true).yaw(-32).pitch(22);
    let (low, high) = shape.bounds();
    let size = high - low;
    portrait(&shape.moved(-(low + high) / 2.0), SIDE, size.y.max(size.z) * 0.5, backdrop, livery(backdrop))
}
