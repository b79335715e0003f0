//! Buildings, made of pieces that go up one after another and come down together.

use super::collapse::collapse;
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
    /// How many of the first pieces are there before it is begun.
    kept: u8,
    /// Degrees by which the whole design is turned.
    yaw: f32,
    /// Pieces that move in Stand, and how: each gets the angle of the loop.
    motions: Vec<(Joint, Motion)>,
}

type Motion = fn(Joint, f32) -> Pose;

pub(super) const SLOTS: [&str; 6] = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];

impl Structure {
    pub fn new(reach: u16) -> Self {
        Self { figure: Figure::default(), reach: reach.into(), pieces: 0, kept: 0, yaw: 0.0, motions: Vec::new() }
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

    /// The pieces so far already stand when Birth begins: this is an upgrade, or is built over something.
    pub fn already_stands(&mut self) -> &mut Self {
        self.kept = self.pieces;
        self
    }

    /// The last piece turns about its forward axis, like a wheel seen from the side.
    pub fn spinning(&mut self) -> &mut Self {
        self.moving(|joint, angle| rest().turn(joint, 0, angle.to_degrees(), 0))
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
    pub fn emitter(&mut self, emitter: Emitter) -> &mut Self {
        self.works(emitter.during("Stand", 0.0, 1.0))
    }

    /// Runs while it trains or researches, when its moving pieces also move faster.
    pub fn works(&mut self, emitter: Emitter) -> &mut Self {
        self.figure.emitter(emitter.during("Stand Work", 0.0, 1.0));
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

    /// Adds the sequences. `death` is the type's time, and `debris` is as for [`collapse`].
    pub fn finish(self, site: Site, death: f32, debris: [Paint; 3]) -> Figure {
        let Self { mut figure, reach, pieces, kept, motions, yaw } = self;
        let height = figure.bounds().1.z;
        figure.point("Origin", Origin, [0, 0, 0]).point("Overhead", Origin, [0.0, 0.0, height + 10.0]);

        let idle = |angle| motions.iter().fold(rest(), |pose, (joint, motion)| pose + motion(*joint, angle));
        figure.clip(Clip::cycle("Stand", 6.0, idle)).clip(Clip::cycle("Stand Work", 2.0, idle));

        figure.put_in(PartGroup::Site, Origin, site.shape(reach, height).yaw(yaw));
        let rising = |part: f32| {
            (kept..pieces).fold(rest(), |pose, piece| match part * f32::from(pieces - kept) - f32::from(piece - kept) {
                ..=0.0 => pose.scale(Part(piece), 0),
                grown => pose.stretch(Part(piece), 1, 1, grown.min(1.0)),
            })
        };
        figure.clip(Clip::sampled("Birth", 60.0, (pieces - kept) * 6, rising).with(PartGroup::Site));

        collapse(&mut figure, pieces, reach, death, debris);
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
