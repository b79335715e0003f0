//! Buildings, made of pieces that go up one after another and come down together.

use gravefire_base::Random;

use crate::art::kit::*;

/// What stands round a building while it goes up.
#[derive(Clone, Copy)]
pub enum Site {
    Scaffold,
    /// A ring of standing stones, and a curtain of this light.
    Ritual(Paint),
}

pub struct Structure {
    figure: Figure,
    /// Half the width of the ground that it covers.
    reach: f32,
    pieces: u8,
    /// Degrees by which the whole design is turned.
    yaw: f32,
    /// Pieces that move in Stand, and how: each gets the angle of the loop.
    motions: Vec<(Joint, Motion)>,
}

type Motion = fn(Joint, f32) -> Pose;

const SLOTS: [&str; 6] = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];

impl Structure {
    pub fn new(reach: u16) -> Self {
        Self { figure: Figure::default(), reach: reach.into(), pieces: 0, yaw: 0.0, motions: Vec::new() }
    }

    /// Turns everything that is added afterwards, so that the camera sees two walls.
    pub fn turned(self, degrees: i16) -> Self {
        Self { yaw: degrees.into(), ..self }
    }

    fn spot(&self, place: Vec2) -> Vec2 {
        Vec2::from_angle(self.yaw.to_radians()).rotate(place)
    }

    /// Adds the next piece to be built. The shape stands on the origin, which goes to `foot`.
    pub fn piece(&mut self, foot: [i32; 3], shape: Shape) -> &mut Self {
        let (piece, foot) = (Part(self.pieces), point(foot));
        let foot = self.spot(foot.truncate()).extend(foot.z);
        self.figure.joint(piece, Origin, foot.to_array()).put(piece, shape.yaw(self.yaw));
        self.pieces += 1;
        self
    }

    /// The last piece swings to and fro, like a flag.
    pub fn waving(&mut self) -> &mut Self {
        self.moving(|joint, angle| rest().turn(joint, 0, 0, 14.0 * angle.sin() + 6.0 * (3.0 * angle).sin()))
    }

    /// The last piece floats and turns.
    pub fn hovering(&mut self) -> &mut Self {
        self.moving(|joint, angle| rest().turn(joint, 0, 0, angle.to_degrees()).shift(joint, 0, 0, 5.0 * angle.sin()))
    }

    pub fn bobbing(&mut self) -> &mut Self {
        self.moving(|joint, angle| rest().turn(joint, 0, 4.0 * angle.cos(), 0).shift(joint, 0, 0, 5.0 * angle.sin()))
    }

    fn moving(&mut self, motion: Motion) -> &mut Self {
        self.motions.push((Part(self.pieces - 1), motion));
        self
    }

    /// Runs while the building stands.
    pub fn spray(&mut self, spray: Spray) -> &mut Self {
        self.figure.spray(spray.during("Stand", 0.0, 1.0));
        self
    }

    /// The spots over which it burns, from `Sprite First` to `Sprite Sixth`. Each fire sits on whatever is highest
    /// there, leaving out pieces that move.
    pub fn burns_at(&mut self, slots: [[i32; 2]; 6]) -> &mut Self {
        let fabric = self.figure.posed(&rest(), |joint| self.motions.iter().all(|(moving, _)| *moving != joint));
        for (name, [x, y]) in SLOTS.into_iter().zip(slots) {
            let spot = self.spot(Vec2::new(x as f32, y as f32));
            let height = fabric.top(spot).unwrap_or_else(|| panic!("nothing is under Sprite {name}"));
            self.figure.point(&format!("Sprite {name}"), Origin, [spot.x, spot.y, height + 1.0]);
        }
        self
    }

    /// Adds the four sequences. `death` is the type's time; the rubble is of `stone` and `wood`.
    pub fn finish(self, site: Site, death: f32, [stone, wood]: [Paint; 2]) -> Figure {
        let Self { mut figure, reach, pieces, motions, yaw } = self;
        let height = figure.bounds().1.z;
        figure.point("Origin", Origin, [0, 0, 0]).point("Overhead", Origin, [0.0, 0.0, height + 10.0]);
        let feet: Vec<Vec3> = (0..pieces).map(|piece| figure.place(Part(piece), &rest())).collect();
        figure.clip(Clip::cycle("Stand", 6.0, |angle| {
            motions.iter().fold(rest(), |pose, (joint, motion)| pose + motion(*joint, angle))
        }));

        figure.put_in(Stage::Site, Origin, site.shape(reach, height).yaw(yaw));
        let rising = |part: f32| {
            (0..pieces).fold(rest(), |pose, piece| match part * f32::from(pieces) - f32::from(piece) {
                ..=0.0 => pose.scale(Part(piece), 0),
                grown => pose.stretch(Part(piece), 1, 1, grown.min(1.0)),
            })
        };
        figure.clip(Clip::sampled("Birth", 60.0, pieces * 6, rising).fading(Stage::Site, &[(0.0, 1.0)]));

        let rubble = rubble(reach, stone, wood);
        let depth = rubble.bounds().1.z + 2.0;
        figure.joint(Remains, Origin, [0, 0, 0]).put_in(Stage::Remains, Remains, rubble);
        let collapse = |part: f32| {
            let heap = rest().shift(Remains, 0, 0, -depth * (1.0 - ease(part * 1.6)));
            (0..pieces).zip(&feet).fold(heap, |pose, (piece, foot)| {
                let random = |axis| speckle(piece.into(), axis) - 0.5;
                // The highest pieces give way first.
                let fallen = ((part - 0.2 * (1.0 - foot.z / height)) / 0.72).clamp(0.0, 1.0).powi(2);
                let lean = fallen.sqrt() * (8.0 + 90.0 * foot.z / height);
                let pose = pose.turn(Part(piece), lean * random(0), lean * random(1), lean * random(2));
                let pose = pose.shift(Part(piece), 0, 0, -(foot.z + reach * 0.3) * fallen);
                pose.stretch(Part(piece), 1.0 - 0.3 * fallen, 1.0 - 0.3 * fallen, 1.0 - 0.8 * fallen)
            })
        };
        let falling =
            Clip::sampled("Death", death, 12, collapse).only(Stage::Remains).tinted(Vec3::ONE, Vec3::splat(0.35));
        figure.clip(falling.fading(Stage::Whole, &[(0.0, 1.0), (0.92, 1.0), (1.0, 0.0)]));
        let buried = rest().shift(Remains, 0, 0, -depth);
        figure.clip(Clip::keyed("Decay", &[(0.0, &rest()), (24.0, &rest()), (30.0, &buried)]).only(Stage::Remains));

        let puffs = |colour| Spray::matter(Sprite::Smoke, [colour; 3]).across(reach * 1.4).on(Origin, [0, 0, 30]);
        let dust = puffs(0x94866f).flow(50.0 / death, 1.7).thrown(reach * 0.6, 70, 0).opacities([0, 190, 0], 0.2);
        let chips =
            Spray::matter(Sprite::Chip, [0x807468; 3]).flow(50.0 / death, 1.0).thrown(320, 40, 700).radii([8, 9, 6]);
        let smoulder = puffs(0x38343a).flow(5, 2.6).thrown(45, 12, 0).opacities([0, 130, 0], 0.3).radii([12, 30, 44]);
        figure.spray(dust.radii([0.25, 0.5, 0.7].map(|size| size * reach)).during("Death", 0.1, 0.9));
        figure.spray(chips.across(reach).on(Origin, [0.0, 0.0, height * 0.3]).during("Death", 0.0, 0.7));
        figure.spray(smoulder.during("Decay", 0.0, 0.35));
        figure
    }
}

impl Site {
    fn shape(self, reach: f32, height: f32) -> Shape {
        match self {
            Self::Scaffold => {
                let (edge, top) = (reach * 0.94, height * 0.36);
                let pole = |y: f32| beam(Wood, [edge, y, -10.0], [edge, y, top + 14.0], 7);
                let brace = beam(Timber, [edge, -edge, 5.0], [edge, 0.0, top], 5);
                let side = pole(-edge) + pole(0.0) + brace + block(Wood, 16, edge * 2.0, 4).at(edge, 0, top);
                let timber = block(Wood, 12, reach * 0.7, 9).row(3, [15, 0, 0]).yaw(20).at(reach * 0.6, reach * 0.4, 0);
                let pennant = plate(Team, 4, &[[0, 0], [34, 10], [0, 22]]).at(edge, -edge, top + 12.0);
                (side + pennant).around(4) + timber + cone(Earth, 10, reach * 1.15, 4).rough(1, 1)
            }
            Self::Ritual(light) => {
                let stone = tiers(Basalt, &[[-8, 20, 20], [44, 13, 13], [58, 0, 0]])
                    + tiers(Team, &[[22, 18, 18], [34, 17, 17]]);
                let curtain = shell(light, 12, &[[reach * 0.85, 2.0], [reach * 0.95, height * 0.5]]);
                stone.pitch(-10).at(reach, 0, 0).around(6) + curtain + cone(Ash, 12, reach, 4)
            }
        }
    }
}

fn rubble(reach: f32, stone: Paint, wood: Paint) -> Shape {
    let mut random = Random::new(reach as u64);
    let size = 6.0 + reach * 0.09;
    let mut scatter = |count: u64, shape: &dyn Fn(u64) -> Shape| -> Shape {
        let mut place = |index| {
            let thing = shape(index).scaled(random.between(0.7, 1.3)).yaw(random.between(0.0, 360.0));
            let out = random.fraction().sqrt();
            thing.at(reach * 0.75 * out, 0, size * (1.0 - out)).yaw(index as f32 * 137.5)
        };
        (0..count).map(&mut place).sum()
    };
    let heap = lathe(Ash, 9, &[[reach, 0.0], [reach * 0.6, size * 0.6], [0.0, size * 1.3]]).rough(size * 0.2, 1);
    let stones =
        scatter(10 + reach as u64 / 12, &|seed| block(stone, size * 1.5, size, size).rough(size * 0.2, seed).roll(20));
    let spars = scatter(7, &|_| beam(wood, [-2.0 * size, 0.0, 0.0], [1.5 * size, 0.0, 1.8 * size], size * 0.5));
    let rags = scatter(4, &|_| block(Team, size * 1.6, size * 1.2, 3).pitch(-25).up(size * 0.6));
    heap + stones + spars + rags
}
