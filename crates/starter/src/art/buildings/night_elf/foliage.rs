//! Pieces of living tree.

use crate::art::kit::*;

/// A mass of leaves, centred on the origin.
pub fn clump(leaves: Paint, radius: i32, seed: u64) -> Shape {
    ball(leaves, 7, [radius, radius, radius * 7 / 10]).rough(radius / 7, seed)
}

/// Brows, eyes, a nose and a mouth, about 60 across. It faces forward and a little up, towards the camera.
pub fn bark_face(eyes: Paint) -> Shape {
    let side = tube(Timber, 4, &[[10, 2, 14, 6], [9, 18, 23, 7], [0, 36, 24, 2]])
        + ball(Soot, 5, [7, 12, 10]).at(4, 16, 9)
        + ball(eyes, 4, [6, 9, 7]).at(9, 16, 9);
    let nose = tube(Wood, 4, &[[6, 0, 14, 4], [17, 0, -10, 9], [12, 0, -17, 0]]);
    (side.mirrored() + nose + ball(Soot, 6, [9, 20, 8]).at(3, 0, -27)).pitch(-14)
}

/// Hangs from the origin.
pub fn lantern(light: Paint, drop: i32) -> Shape {
    beam(Gold, [0, 0, 0], [0, 0, -drop], 2) + (cone(Gold, 5, 10, 9).up(5) + ball(light, 5, [8, 8, 11]).up(-3)).up(-drop)
}

/// Great leaves in the team's colour, which lie in a ring and droop by so many degrees.
pub fn team_leaves(count: u16, from: i32, length: i32, droop: i32) -> Shape {
    let leaf = plate(Team, 3, &[[0, 0], [5, 8], [0, 20], [-5, 8]]).scaled(f64::from(length) / 20.0);
    leaf.pitch(90 + droop).at(from, 0, 0).around(count)
}

/// A slim tree that leans forward, with its crown at `height`.
pub fn young_tree(leaves: Paint, height: i32) -> Shape {
    let trunk =
        tube(Timber, 5, &[[0, 0, -8, 15], [-5, 2, height / 3, 9], [4, -2, height * 2 / 3, 8], [14, 0, height, 5]]);
    trunk + clump(leaves, 34, height as u64).at(14, 0, height) + clump(leaves, 22, 2).at(0, 20, height - 22)
}
