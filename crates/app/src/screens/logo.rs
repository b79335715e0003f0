//! The game's name, cut in strokes like an inscription.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, vec2};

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

/// Returns the area that it covers.
pub fn paint(painter: &Painter, top_middle: Pos2, height: f32) -> Rect {
    let unit = height / 10.0;
    let width = (NAME.iter().map(|(width, _)| width + SPACING).sum::<f32>() - SPACING) * unit;
    let area = Rect::from_min_size(top_middle - vec2(width / 2.0, 0.0), vec2(width, height));
    let mut mesh = Mesh::default();
    for (thickness, shadow) in [(1.15, true), (0.72, false)] {
        let mut left = area.left();
        for (index, (width, strokes)) in NAME.into_iter().enumerate() {
            let [top, bottom] = match index {
                _ if shadow => [[8, 4, 6]; 2],
                FIRST_BURNING.. => [[255, 226, 120], [216, 58, 20]],
                _ => [[244, 240, 226], [126, 132, 140]],
            }
            .map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
            let shade = |at: Pos2| top.lerp_to_gamma(bottom, ((at.y - area.top()) / height).clamp(0.0, 1.0));
            for pair in strokes.iter().flat_map(|stroke| stroke.windows(2)) {
                let [from, to] = [pair[0], pair[1]].map(|[x, y]| Pos2::new(left, area.top()) + vec2(x, y) * unit);
                chisel(&mut mesh, from, to, thickness * unit, shade);
            }
            left += (width + SPACING) * unit;
        }
    }
    painter.add(Shape::mesh(mesh));
    area
}

/// A stroke with pointed ends, and one face in shade.
fn chisel(mesh: &mut Mesh, from: Pos2, to: Pos2, half_width: f32, shade: impl Fn(Pos2) -> Color32) {
    let along = (to - from).normalized() * half_width;
    for side in [along.rot90(), -along.rot90()] {
        let light = if side.x + side.y < 0.0 { 0.0 } else { 0.22 };
        let first = mesh.vertices.len() as u32;
        for corner in [from - along, from + side + along * 0.2, to + side - along * 0.2, to + along] {
            mesh.colored_vertex(corner, shade(corner).lerp_to_gamma(Color32::BLACK, light));
        }
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|index| first + index));
    }
}
