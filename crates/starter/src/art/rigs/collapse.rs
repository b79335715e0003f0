//! A building's Death and Decay.

use gravefire_base::Random;

use crate::art::kit::*;

/// Brings down the first `pieces` parts of a building in `seconds`, and leaves rubble. `debris` paints the stumps of
/// wall, the stones and the spars.
pub fn collapse(figure: &mut Figure, pieces: u8, reach: f32, seconds: f32, debris: [Paint; 3]) {
    let (height, rubble) = (figure.bounds().1.z, rubble(reach, debris));
    let buried = rest().shift(Remains, 0, 0, -rubble.bounds().1.z - 2.0);
    figure.joint(Remains, Origin, [0, 0, 0]).put_in(PartGroup::Remains, Remains, rubble);
    let tumble = |piece: u8, part: f32| {
        let (joint, foot) = (Part(piece), figure.place(Part(piece), &rest()).z);
        // The highest pieces give way first.
        let time = ((part - 0.2 * (1.0 - foot / height)) / 0.72).clamp(0.0, 1.0);
        let lean = |axis| time * (8.0 + 90.0 * foot / height) * (cell_random(piece.into(), axis) - 0.5);
        let (fallen, width) = (time * time, 1.0 - 0.3 * time * time);
        let pose = rest().turn(joint, lean(0), lean(1), lean(2)).shift(joint, 0, 0, -(foot + reach * 0.3) * fallen);
        pose.stretch(joint, width, width, 1.0 - 0.8 * fallen)
    };
    let falling = |part: f32| {
        let heap = buried.towards(&rest(), ease(part * 1.6));
        (0..pieces).fold(heap, |pose, piece| pose + tumble(piece, part))
    };
    let death =
        Clip::sampled("Death", seconds, 12, falling).only(PartGroup::Remains).tinted(Vec3::ONE, Vec3::splat(0.35));
    figure.clip(death.fading(PartGroup::Main, &[(0.0, 1.0), (0.92, 1.0), (1.0, 0.0)]));
    figure.clip(Clip::keyed("Decay", &[(0.0, &rest()), (24.0, &rest()), (30.0, &buried)]).only(PartGroup::Remains));

    let puffs = |colour| Emitter::blended(Sprite::Smoke, [colour; 3]).on(Origin, [0, 0, 30]);
    let dust = puffs(0xa89a84).rate(44.0 / seconds, 1.7).thrown(reach * 0.6, 75, 0).opacities([0, 180, 0], 0.2);
    let dust = dust.across(reach * 1.7).radii([0.25, 0.5, 0.7].map(|size| size * reach));
    let chips = Emitter::blended(Sprite::Chip, [0x807468; 3]).rate(50.0 / seconds, 1.0).thrown(320, 40, 700);
    let chips = chips.radii([9, 11, 7]).across(reach).on(Origin, [0.0, 0.0, height * 0.3]);
    let smoulder = puffs(0x58545a).rate(7, 2.6).thrown(48, 12, 0).opacities([0, 100, 0], 0.3).radii([14, 32, 48]);
    figure.emitter(dust.during("Death", 0.05, 0.9)).emitter(chips.during("Death", 0.0, 0.7));
    figure.emitter(smoulder.across(reach * 0.6).during("Decay", 0.0, 0.35));
}

fn rubble(reach: f32, [wall, stone, wood]: [Paint; 3]) -> Shape {
    let mut random = Random::new(reach as u64);
    let size = 6.0 + reach * 0.09;
    let mut scatter = |count: u64, shape: &dyn Fn(u64) -> Shape| -> Shape {
        let place = |index| {
            let thing = shape(index).scaled(random.between(0.7, 1.3)).yaw(random.between(0.0, 360.0));
            let out = ((index + 1) as f32 / count as f32).sqrt();
            thing.at(reach * 0.72 * out, 0, size * (1.0 - out)).yaw(index as f32 * 137.5)
        };
        (0..count).map(place).sum()
    };
    let mounds = scatter(9, &|seed| cone(Ash, 6, reach * 0.42, size * 0.9).rough(size * 0.3, seed).up(-size * 0.3));
    let lump = |seed| block(stone, size * 1.1, size * 0.8, size * 0.9).rough(size * 0.2, seed).roll(20);
    let stones = scatter(10 + reach as u64 / 12, &lump);
    let spars = scatter(7, &|_| beam(wood, [-2.0, 0.0, 0.0], [1.5, 0.0, 1.8], 0.45).scaled(size));
    let rags = scatter(4, &|_| block(Team, size * 1.6, size * 1.2, 3).pitch(-25).up(size * 0.7));
    let stump = |(turn, tall): (i32, f32)| {
        let outline = [[-1.8, -0.5], [2.0, -0.5], [1.8, 0.8], [-0.3, 1.9 * tall], [-1.7, 2.2 * tall]];
        prism(wall, 0.7, &outline).scaled(size).at(reach * 0.62, 0, 0).yaw(turn)
    };
    let stumps = [(40, 0.7), (140, 1.3), (205, 1.5), (295, 0.9)].into_iter().map(stump).sum();
    cone(Ash, 7, reach * 0.7, size * 1.2) + mounds + stones + spars + rags + stumps
}
