//! What sets the members of a family apart: what each holds, and what it wears.

use super::anatomy::shag;
use super::row::Row;
use crate::art::{kit::*, props::*, rigs::*};

#[derive(Clone, Copy)]
pub enum Weapon {
    Claws,
    Club,
    Mace,
    Maul,
    Pick,
    Anchor,
    Hatchets,
    GreatAxe,
    /// With a round shield.
    Sabre,
    Knives,
    Glaive,
    Trident,
    Javelin,
    /// With a javelin.
    Net,
    Whip,
    Bow,
    /// With a light of this colour.
    Staff(Paint),
}

#[derive(Clone, Copy)]
pub enum Garb {
    Bare,
    /// A quiver and a short cloak.
    Hunter,
    /// Spiked iron on the shoulders.
    Warrior,
    /// A robe of this cloth.
    Robed(Paint),
    /// A robe, and a fan of feathers.
    Shaman(Paint),
    /// Gold on the shoulders and the head, and a long cloak.
    Chief,
}

fn spear(length: i32) -> Shape {
    let head = blade(Steel, &[[0, -2], [7, 6], [0, 26], [-7, 6]]).yaw(-50);
    haft(Wood, 26, length) + head.up(length) + cone(Team, 4, 5, 10).up(length - 10)
}

fn knife() -> Shape {
    (haft(Timber, 7, 6) + blade(Steel, &[[-3, 6], [5, 6], [8, 20], [2, 36], [-2, 20]])).yaw(-35)
}

impl Weapon {
    /// What the right and the left hand hold.
    fn shapes(self) -> [Shape; 2] {
        let right = |shape| [shape, Shape::default()];
        match self {
            Self::Claws => [(); 2].map(|()| horn(Bone, 2.8, 19).roll(180).yaw(180).up(-3).row(3, [0, 5, 0])),
            Self::Club => {
                let wood = lathe(Leather, 6, &[[3, -9], [4, 14], [10, 41], [7, 50]]).rough(0.8, 4);
                right(wood + cone(Stone, 3, 3, 10).pitch(80).at(7, 0, 38).around(5))
            }
            Self::Mace => {
                let head = ball(Iron, 5, [8, 8, 8]) + cone(Steel, 3, 3, 14).pitch(80).around(4);
                right(haft(Wood, 8, 30) + head.up(34))
            }
            Self::Maul => {
                let head = block(Stone, 28, 16, 17).rough(1, 2) + block(Gold, 6, 18, 19).up(-1);
                right(haft(Timber, 12, 36) + head.up(32))
            }
            Self::Pick => {
                let head = tube(Steel, 4, &[[-20, 0, 29, 0], [0, 0, 37, 5], [24, 0, 27, 0]]);
                right((haft(Wood, 9, 38) + head).yaw(-35))
            }
            Self::Anchor => {
                let stock = beam(Rust, [0, -10, 11], [0, 10, 11], 4);
                right((haft(Iron, 10, 46) + stock + crescent(Iron).stretched(3, 2, 1.5).roll(180).up(38)).yaw(50))
            }
            Self::Hatchets => [axe(Steel).yaw(-35), axe(Steel).scaled(0.8).pitch(50)],
            Self::GreatAxe => {
                let bit = blade(Steel, &[[0, 36], [17, 24], [24, 41], [17, 58], [0, 46]]);
                right((haft(Timber, 14, 52) + bit.around(2)).yaw(-50))
            }
            Self::Sabre => {
                let edge = blade(Steel, &[[-3, 8], [4, 8], [10, 34], [-4, 56], [-2, 34]]);
                let shield = lathe(Timber, 7, &[[17, -1], [17, 2]]) + cone(Team, 7, 14, 4).up(2);
                let boss = cone(Steel, 4, 5, 9).up(3);
                [
                    (haft(Gold, 8, 8) + block(Gold, 16, 5, 3).up(6) + edge).yaw(-35),
                    (shield + boss).pitch(90).at(6, 0, 0),
                ]
            }
            Self::Knives => [knife(), knife().pitch(70)],
            Self::Glaive => {
                let edge = blade(Steel, &[[-3, 36], [10, 40], [13, 60], [-2, 82], [0, 58], [-9, 50]]);
                right((haft(Soot, 26, 42) + edge + ball(Gold, 4, [6, 6, 6]).up(36)).yaw(-45))
            }
            Self::Trident => {
                let tine = tube(Gold, 3, &[[0, 0, 42, 3], [0, 11, 48, 3], [0, 11, 68, 0]]);
                right(haft(Timber, 24, 44) + tine.mirrored() + cone(Gold, 3, 4, 32).up(42))
            }
            Self::Javelin => right(spear(36)),
            Self::Net => {
                let cord = tube(Straw, 3, &[[0, 0, 0, 1], [10, 0, -14, 1], [12, 0, -26, 1]]);
                let weight = ball(Iron, 4, [3, 3, 3]).at(12, 0, -27);
                [spear(36), (cord + weight).around(5) + shell(Straw, 5, &[[11, -16], [10, -12]])]
            }
            Self::Whip => {
                let lash = [[0, 0, 12, 2], [4, 0, 34, 2], [18, -6, 40, 2], [24, -14, 24, 2], [36, -10, 12, 0]];
                right(haft(Soot, 6, 13) + tube(Ember, 3, &lash))
            }
            Self::Bow => {
                let stave =
                    tube(Bone, 4, &[[-14, 0, -34, 1], [1, 0, -21, 3], [5, 0, 0, 4], [1, 0, 21, 3], [-14, 0, 34, 1]]);
                let arrow = beam(Wood, [0, 0, -4], [0, 0, 30], 2) + cone(Steel, 3, 3, 8).up(30);
                [arrow, (stave + beam(Linen, [-14, 0, -33], [-14, 0, 33], 1.4)).yaw(35)]
            }
            Self::Staff(light) => {
                let prong = horn(Bone, 2.6, 22).yaw(180).pitch(36).up(42).around(3);
                right(haft(Timber, 30, 44) + prong + ball(light, 5, [7, 7, 8]).up(57))
            }
        }
    }

    /// How it is held, and how it strikes. A long one leans outward, or it would point at the camera.
    fn grip(self, stance: Pose) -> (Pose, Gesture) {
        let loose = stance.clone().turn(Arm(Left), -10, 22, 0).pitch(Forearm(Left), -38);
        match self {
            Self::Claws => (reaching(stance), Gesture::Rake),
            Self::Hatchets | Self::Sabre | Self::Knives => (stance, Gesture::Chop),
            Self::Bow => (stance.turn(Arm(Left), -30, 30, 0).turn(Hand(Left), 6, -12, 0), Gesture::Shoot),
            Self::Staff(_) => (loose.turn(Hand(Right), 0, -22, 0), Gesture::Hurl),
            Self::GreatAxe | Self::Glaive | Self::Maul | Self::Anchor => {
                (loose.turn(Hand(Right), 36, -40, 0), Gesture::Chop)
            }
            Self::Trident | Self::Javelin | Self::Net => (loose.turn(Hand(Right), 6, -28, 0), Gesture::Thrust),
            _ => (loose, Gesture::Chop),
        }
    }
}

/// Both hands held out, empty.
pub fn reaching(stance: Pose) -> Pose {
    let reach = |pose: Pose, side| pose.turn(Arm(side), -20, 28, 0).pitch(Forearm(side), -52).pitch(Hand(side), -55);
    [Left, Right].into_iter().fold(stance, reach)
}

impl Garb {
    /// Call it once the head is on. Only something with two legs gets the skirt of a robe.
    fn dress(self, figure: &mut Figure, frame: Frame) {
        let (size, width, torso) = (frame.shoulders / 20.0, frame.shoulders as i32, frame.torso as i32);
        let head = (frame.shoulders / 17.0).min(1.0);
        let neck = figure.place(Head, &rest());
        let scalp = figure.posed(&rest(), |joint| joint == Head).top(neck.truncate() + Vec2::new(3.0, 5.5) * head);
        let scalp = scalp.map_or(0.0, |height| height - neck.z);
        let back = |shape: Shape| shape.at(-0.25 * frame.shoulders, 0, 0);
        match self {
            Self::Bare => {}
            Self::Hunter => {
                let flights = cone(Linen, 3, 3, 16).at(2.5, 0, 16).around(3);
                let quiver = (lathe(Leather, 5, &[[4, -14], [6, 16]]) + flights).roll(28).scaled(size);
                figure.put(Chest, quiver.at(-0.95 * frame.shoulders, 0, torso * 3 / 4));
                figure.put(Cape, back(cape(Team, width, torso * 3 / 4, 7)));
                figure.put(Arm(Left), pauldron(Leather, width * 3 / 5));
            }
            Self::Warrior => {
                let spike = cone(Steel, 4, 3.4, 14).roll(-30).at(0, 4, 5).scaled(size);
                figure.pair(Arm, pauldron(Iron, width * 2 / 3) + spike);
            }
            Self::Robed(cloth) => {
                if !figure.has(Thigh(Left, 1)) && figure.has(Thigh(Left, 0)) {
                    let hem = [-0.72, 1.1, 1.15, -0.1];
                    let skirt = loft(cloth, 7, &[hem, [0.0, 0.9, 1.0, 0.0], [0.3, 0.6, 0.7, 0.0]]);
                    figure.put(Body, skirt.stretched(frame.shoulders, frame.shoulders, frame.leg));
                }
                let mantle = loft(cloth, 7, &[[-11, 19, 27, -1], [-2, 15, 22, -1], [3, 8, 10, 0]]);
                let hem = loft(Team, 7, &[[-14, 21, 29, -1], [-8, 19, 27, -1]]);
                figure.put(Chest, (mantle + hem).scaled(size).up(torso));
                figure.put(Cape, back(cape(Team, width * 3 / 4, torso, 5)));
            }
            Self::Shaman(cloth) => {
                Self::Robed(cloth).dress(figure, frame);
                let feather = |(lean, paint)| plate(paint, 3, &[[0, 0], [5, 20], [0, 31], [-5, 20]]).roll(lean);
                let fan = [(-56, Linen), (-28, cloth), (0, Linen), (28, cloth), (56, Linen)].map(feather);
                figure.put(Head, fan.into_iter().sum::<Shape>().pitch(-24).at(-5, 0, scalp - 7.0));
            }
            Self::Chief => {
                let points = cone(Gold, 3, 4, 13).pitch(14).at(9, 0, 3).around(5);
                figure.put(Head, (lathe(Gold, 5, &[[10, -3], [11, 4]]) + points).scaled(head).at(2, 0, scalp - 2.0));
                let tusk = horn(Bone, 3.4, 17).yaw(90).roll(-20).at(0, 5, 5).scaled(size);
                figure.pair(Arm, pauldron(Gold, width * 2 / 3) + tusk);
                figure.put(Cape, back(cape(Team, width + 3, torso * 3 / 2, 8)));
                figure.put(Cape, shag(Linen, [width / 2, width * 9 / 10, width / 3]).at(-3, 0, 0));
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Gear(pub Weapon, pub Garb);

impl Gear {
    /// Puts it on an upper body. Gives the stance that holds it, and the way to strike with it.
    pub fn put_on(self, figure: &mut Figure, frame: Frame, stance: Pose) -> (Pose, Gesture) {
        let Self(weapon, garb) = self;
        garb.dress(figure, frame);
        let [right, left] = weapon.shapes().map(|shape| shape.scaled((frame.arm / 34.0).clamp(0.85, 1.5)));
        figure.put(Hand(Right), right).put(Hand(Left), left);
        weapon.grip(stance)
    }

    pub fn on_walker(self, row: &Row, mut unit: Biped, frame: Frame) -> Figure {
        let stance = unit.stance.clone();
        let (stance, gesture) = self.put_on(&mut unit, frame, stance);
        unit.stance = stance;
        row.walker(unit, gesture)
    }

    pub fn on_floater(self, row: &Row, mut unit: Biped, frame: Frame) -> Figure {
        let stance = unit.stance.clone();
        let (stance, gesture) = self.put_on(&mut unit, frame, stance);
        unit.stance = stance;
        row.floater(unit, gesture)
    }

    /// For a rider, or for a trunk that grows from a beast.
    pub fn on_beast(self, row: &Row, mut unit: Beast, frame: Frame, lag: f32) -> Figure {
        let (stance, gesture) = self.put_on(&mut unit, frame, Frame::guard().pitch(Head, -12));
        unit.stance = stance;
        row.beast(unit, gesture, lag)
    }
}
