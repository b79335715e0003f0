//! Backdrops and textures, and what is drawn in place of those that the data lacks.

use super::super::boards::icon_name;
use crate::colors::team_color;
use crate::hud::icons::{Icons, WHOLE};
use crate::theme;
use egui::epaint::Vertex;
use egui::{Color32, Mesh, Painter, Rect, Shape, TextureId, Vec2, pos2, vec2};
use gravefire_protocol::screen::{FrameBorder, FrameClass, UiFrame};

/// Of a repeating texture, along one side. Past that the copies are stretched.
const MAX_COPIES: f32 = 8.0;

#[derive(Clone, Copy)]
pub enum Fill {
    Texture(TextureId),
    Plain(Color32),
}

/// Maps use the game's squares of plain colour for bars and shades, and those need no install.
pub fn fill_of(icons: &mut Icons, painter: &Painter, frame: &UiFrame) -> Option<Fill> {
    let file = frame.texture.as_ref()?;
    icons.find(painter, file).map(Fill::Texture).or_else(|| {
        Some(Fill::Plain(match &*icon_name(file).to_ascii_lowercase() {
            "black32" | "black_mask" => Color32::BLACK,
            "white" | "white_mask" => Color32::WHITE,
            name => theme::color(team_color(name.strip_prefix("teamcolor")?.parse().ok()?)),
        }))
    })
}

pub fn tint_of(frame: &UiFrame) -> Option<Color32> {
    frame.tint.map(|[red, green, blue, alpha]| Color32::from_rgba_unmultiplied(red, green, blue, alpha))
}

/// How our own interface draws the ground of a frame of this class.
pub fn draw_own_look(painter: &Painter, area: Rect, class: FrameClass, is_lit: bool) {
    /// Any smaller has no room for a panel's ornaments.
    const SMALLEST_PANEL: f32 = 40.0;
    match class {
        FrameClass::Button | FrameClass::TextButton | FrameClass::PopupMenu => theme::plate(painter, area, is_lit),
        FrameClass::Group | FrameClass::Picture if area.size().min_elem() >= SMALLEST_PANEL => {
            theme::panel(painter, area)
        }
        _ => {
            painter.rect_filled(area, 3, theme::WELL);
            theme::outline(painter, area, 1.5, if is_lit { theme::GOLD } else { theme::BRONZE });
        }
    }
}

/// `owner` is the class of the control that it is the backdrop of, and whether that is lit. `unit` is in points.
pub fn draw(icons: &mut Icons, painter: &Painter, frame: &UiFrame, area: Rect, unit: f32, owner: (FrameClass, bool)) {
    let border = frame.border.as_ref().filter(|border| !border.texture.is_empty());
    let edge = border.and_then(|border| icons.find(painter, &border.texture));
    let [right, top, bottom, left] = frame.border.as_ref().map_or([0.0; 4], |it| it.insets.map(|inset| inset * unit));
    let inside = Rect::from_min_max(area.min + vec2(left, top), area.max - vec2(right, bottom));
    let fill = fill_of(icons, painter, frame);
    match (fill, &frame.texture) {
        (Some(fill), _) if inside.is_positive() && inside.is_finite() => draw_fill(painter, frame, fill, inside, unit),
        (Some(_), _) | (None, None) => {}
        (None, Some(_)) if edge.is_some() => _ = painter.rect_filled(inside.intersect(area), 0, theme::PANEL),
        (None, Some(_)) if border.is_some() || owner.0.is_input() || owner.0 == FrameClass::TextButton => {
            return draw_own_look(painter, area, owner.0, owner.1);
        }
        (None, Some(file)) => draw_missing_icon(icons, painter, file, area),
    }
    match (border, edge) {
        (Some(border), Some(edge)) => draw_border(painter, border, edge, area, unit),
        (Some(_), None) => theme::outline(painter, area, 1.5, theme::BRONZE),
        (None, _) => {}
    }
}

/// An icon keeps its place. Anything larger might hide the battle.
fn draw_missing_icon(icons: &mut Icons, painter: &Painter, file: &str, area: Rect) {
    let name = icon_name(file);
    let is_clear = name.is_empty() || ["blank", "transparent"].iter().any(|it| name.to_ascii_lowercase().contains(it));
    if !is_clear && area.size().max_elem() < 100f32.min(area.size().min_elem() * 1.5) {
        let capitals: String = name.chars().filter(char::is_ascii_uppercase).flat_map(|it| [it, ' ']).collect();
        icons.draw(painter, area, None, &capitals);
    }
}

pub fn draw_fill(painter: &Painter, frame: &UiFrame, fill: Fill, area: Rect, unit: f32) {
    let tint = tint_of(frame).unwrap_or(Color32::WHITE);
    let tint = if frame.is_additive { tint.additive() } else { tint };
    let texture = match fill {
        Fill::Plain(color) => {
            painter.rect_filled(area, 0, color * tint);
            return;
        }
        Fill::Texture(texture) => texture,
    };
    let mut mesh = Mesh::with_texture(texture);
    match frame.tile_size.filter(|&side| side > 0.0) {
        Some(side) => {
            let tile = Vec2::splat(side * unit).max(area.size() / MAX_COPIES);
            for place in tiles(area, tile) {
                mesh.add_rect_with_uv(place, Rect::from_min_size(WHOLE.min, place.size() / tile), tint);
            }
        }
        None => {
            let part = |[left, right, top, bottom]: [f32; 4]| Rect::from_min_max(pos2(left, top), pos2(right, bottom));
            mesh.add_rect_with_uv(area, frame.coordinates.map_or(WHOLE, part), tint);
        }
    }
    painter.add(Shape::mesh(mesh));
}

/// The last of each row and column is cut short.
fn tiles(area: Rect, tile: Vec2) -> impl Iterator<Item = Rect> {
    let [columns, rows] = [0, 1].map(|axis| (area.size()[axis] / tile[axis]).ceil().min(MAX_COPIES) as u32);
    let corner = move |place: u32| area.min + vec2((place % columns) as f32, (place / columns) as f32) * tile;
    (0..columns * rows).map(move |place| Rect::from_min_size(corner(place), tile).intersect(area))
}

fn draw_border(painter: &Painter, border: &FrameBorder, texture: TextureId, area: Rect, unit: f32) {
    /// Keeps the filter from reaching into the next square, as a share of one.
    const MARGIN: f32 = 0.02;
    let side = (border.thickness * unit).min(area.size().min_elem() / 2.0).max(0.0);
    let inside = area.shrink(side);
    let xs = [area.left(), inside.left(), inside.right(), area.right()];
    let ys = [area.top(), inside.top(), inside.bottom(), area.bottom()];
    // The column and the row of each of the texture's squares.
    let cells = [(0, 1), (2, 1), (1, 0), (1, 2), (0, 0), (2, 0), (0, 2), (2, 2)];
    let mut mesh = Mesh::with_texture(texture);
    for (square, (column, row)) in cells.into_iter().enumerate().filter(|(it, _)| border.omitted >> it & 1 == 0) {
        let piece = Rect::from_min_max(pos2(xs[column], ys[row]), pos2(xs[column + 1], ys[row + 1]));
        let tile = Vec2::splat(side).max(piece.size() / MAX_COPIES);
        for place in tiles(piece, tile).filter(Rect::is_positive) {
            let first = mesh.vertices.len() as u32;
            mesh.vertices.extend(theme::corners(place).map(|pos| {
                let share = (pos - place.min) / tile;
                // The top and bottom edges are stored on their sides.
                let share = if column == 1 { share.yx() } else { share };
                let across = square as f32 + MARGIN + share.x * (1.0 - 2.0 * MARGIN);
                Vertex { pos, uv: pos2(across / 8.0, share.y), color: Color32::WHITE }
            }));
            mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        }
    }
    painter.add(Shape::mesh(mesh));
}
