//! The game's name, cut in strokes like an inscription.

use egui::{Color32, Painter, Pos2, Rect, vec2};
use glam::{Vec2, Vec3};
use gravefire_client::theme::materials::{BLACK_IRON, BONE, Material};
use gravefire_client::theme::relief::{self, Orientation, Relief};

type Strokes = &'static [&'static [[f32; 2]]];

// On a grid 10 high, from the top left. Each letter begins with its width.
const G: (f32, Strokes) =
    (5.6, &[&[[5.4, 2.4], [3., 0.], [0., 3.], [0., 7.], [3., 10.], [5.4, 7.6], [5.4, 5.2]], &[[2.6, 5.4], [6., 5.4]]]);
const R: (f32, Strokes) =
    (5.0, &[&[[0., -0.4], [0., 10.4]], &[[0., 0.2], [2.4, 0.2], [4.6, 2.6], [1.4, 5.6], [5.2, 10.4]]]);
const A: (f32, Strokes) = (6.0, &[&[[-0.2, 10.4], [3., -0.2], [6.2, 10.4]], &[[0.6, 7.2], [5.4, 6.2]]]);
const V: (f32, Strokes) = (5.4, &[&[[-1., -0.4], [2.2, 10.2], [5.4, -0.4]]]);
const E: (f32, Strokes) = (4.4, &[&[[4.8, 0.2], [0., 0.2], [0., 9.8], [4.8, 9.8]], &[[0., 5.2], [3.8, 4.4]]]);
const F: (f32, Strokes) = (4.4, &[&[[4.8, 0.2], [0., 0.2], [0., 12.]], &[[0., 5.2], [3.8, 4.4]]]);
const I: (f32, Strokes) = (0.4, &[&[[0., -0.4], [0., 10.4]]]);
const NAME: [(f32, Strokes); 9] = [G, R, A, V, E, F, I, R, E];
const SPACING: f32 = 2.6;
/// The letters from this one on are of fire, and those before it of bone.
const FIRST_BURNING: usize = 5;

/// Points to a step of the grid.
const UNIT: f32 = 6.4;
const MARGIN: f32 = 26.0;

/// Returns the area of the letters.
pub fn paint(painter: &Painter, top_middle: Pos2) -> Rect {
    let size = vec2(NAME.iter().map(|(width, _)| width + SPACING).sum::<f32>() - SPACING, 10.0) * UNIT;
    let area = Rect::from_min_size((top_middle - vec2(size.x / 2.0, 0.0)).round(), size.round());
    let picture = area.expand(MARGIN);
    let texture = relief::texture(painter.ctx(), "logo", (picture.size().into(), Orientation::Plain), carve);
    painter.image(texture, picture, gravefire_client::theme::WHOLE, Color32::WHITE);
    area
}

fn carve(relief: &mut Relief) {
    let embers = Material { glow: 0.45, roughness: 1.4, gloss: 0.4, ..BONE.dyed(0xf0b040, 0xffe890) };
    let mut fire_begins = f32::MAX;
    for (half_width, is_backing) in [(1.4, true), (0.85, false)] {
        let mut left = MARGIN;
        for (index, (width, strokes)) in NAME.into_iter().enumerate() {
            let burns = index >= FIRST_BURNING;
            let face = if burns { embers } else { Material { roughness: 1.4, ..BONE.dyed(0xa8a490, 0xf0ecdc) } };
            for stroke in strokes.iter().rev() {
                let path: Vec<_> = stroke.iter().map(|&at| Vec2::new(left, MARGIN) + Vec2::from(at) * UNIT).collect();
                let (level, bevel, material) = if is_backing { (0.0, 2.0, BLACK_IRON) } else { (2.0, 9.0, face) };
                relief.level(level).slab(&outline(&path, half_width * UNIT), bevel, material);
            }
            if burns && is_backing {
                fire_begins = fire_begins.min(left - 1.4 * UNIT);
                relief.halo([left + width * UNIT / 2.0, MARGIN + 6.0 * UNIT], 40.0, 0x501400);
            }
            left += (width + SPACING) * UNIT;
        }
    }
    relief.stain(|at| {
        let foot = if at.x < fire_begins { Vec3::new(0.62, 0.66, 0.72) } else { Vec3::new(0.92, 0.26, 0.14) };
        Vec3::ONE.lerp(foot, ((at.y - MARGIN) / UNIT / 10.0 - 0.1).clamp(0.0, 1.0))
    });
}

/// Round a stroke, with mitred bends and pointed ends.
fn outline(path: &[Vec2], half_width: f32) -> Vec<[f32; 2]> {
    let side = |path: Vec<Vec2>| {
        let ways: Vec<_> = path.windows(2).map(|ends| (ends[1] - ends[0]).normalize()).collect();
        let mut corners = vec![path[0] - ways[0] * half_width * 1.3];
        for (place, &at) in path.iter().enumerate() {
            let (before, after) = (ways[place.saturating_sub(1)], ways[place.min(ways.len() - 1)]);
            let across = (before + after).normalize().perp();
            corners.push(at + across * half_width / across.dot(after.perp()).max(0.4));
        }
        corners
    };
    [side(path.to_vec()), side(path.iter().rev().copied().collect())].concat().into_iter().map(Into::into).collect()
}
