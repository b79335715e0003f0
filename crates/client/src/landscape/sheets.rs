//! Tile and cliff images of any size, brought to the one layout that the renderer takes.

use glam::{UVec2, Vec3};
use image::imageops::{FilterType, crop_imm, replace, resize};
use image::{Rgba, RgbaImage};

/// Pixels along the side of a cell.
const CELL: u32 = 128;
const SIZE: UVec2 = UVec2::new(8 * CELL, 4 * CELL);

/// Whether a tile image has a right half, with sixteen more whole tiles.
pub fn is_extended(image: &RgbaImage) -> bool {
    image.width() > image.height()
}

pub fn from_tile_image(image: RgbaImage) -> RgbaImage {
    if UVec2::from(image.dimensions()) == SIZE {
        return image;
    }
    let cells = UVec2::new(if is_extended(&image) { 8 } else { 4 }, 4);
    let size = UVec2::from(image.dimensions());
    let mut sheet = RgbaImage::new(SIZE.x, SIZE.y);
    // Cell by cell, so that none bleeds into the next.
    super::grid(cells).for_each(|cell| copy(&image, cell * size / cells, size / cells, &mut sheet, cell));
    sheet
}

/// The middle of the image, which is bare rock, as cell 0. Cliff models use all of it, which goes in the right block.
pub fn from_cliff_image(image: &RgbaImage, has_models: bool) -> RgbaImage {
    let size = UVec2::from(image.dimensions());
    let mut sheet = RgbaImage::new(SIZE.x, SIZE.y);
    copy(image, size / 4, size / 2, &mut sheet, UVec2::ZERO);
    if has_models {
        replace(&mut sheet, &resize(image, 4 * CELL, 4 * CELL, FilterType::Triangle), (4 * CELL).into(), 0);
    }
    sheet
}

fn copy(image: &RgbaImage, corner: UVec2, size: UVec2, sheet: &mut RgbaImage, cell: UVec2) {
    let part = crop_imm(image, corner.x, corner.y, size.x.max(1), size.y.max(1)).to_image();
    replace(sheet, &resize(&part, CELL, CELL, FilterType::Triangle), (cell.x * CELL).into(), (cell.y * CELL).into());
}

/// One colour, with plain soft edges.
pub fn plain([red, green, blue]: [u8; 3]) -> RgbaImage {
    RgbaImage::from_fn(SIZE.x, SIZE.y, |x, y| {
        let corners = y / CELL * 4 + x / CELL;
        let [east, south] = [x, y].map(|at| (at % CELL) as f32 / CELL as f32);
        let covers = |bit: u32| (corners >> bit & 1) as f32;
        let along = |first| covers(first) * east + covers(first + 1) * (1.0 - east);
        let cover = along(0) * south + along(2) * (1.0 - south);
        Rgba([red, green, blue, ((cover * 3.0 - 1.0) * 255.0) as u8])
    })
}

/// Of cell 0.
pub fn average(sheet: &RgbaImage) -> Vec3 {
    let sum: Vec3 = super::grid(UVec2::splat(CELL)).map(|at| color(sheet[(at.x, at.y)])).sum();
    sum / (CELL * CELL) as f32
}

fn color(Rgba([red, green, blue, _]): Rgba<u8>) -> Vec3 {
    Vec3::from([red, green, blue].map(f32::from)) / 255.0
}
