//! Locations, rects and regions.

use crate::prelude::*;
use gravefire_data::terrain::CELL;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub low: Vec2,
    pub high: Vec2,
}

impl Rect {
    /// From any two opposite corners.
    pub fn between(one: Vec2, other: Vec2) -> Self {
        Self {
            low: Vec2::new(one.x.min(other.x), one.y.min(other.y)),
            high: Vec2::new(one.x.max(other.x), one.y.max(other.y)),
        }
    }

    pub fn centre(self) -> Vec2 {
        self.low * 0.5 + self.high * 0.5
    }

    pub fn contains(self, at: Vec2) -> bool {
        (self.low.x..=self.high.x).contains(&at.x) && (self.low.y..=self.high.y).contains(&at.y)
    }

    fn moved_to(self, centre: Vec2) -> Self {
        let half = self.high * 0.5 - self.low * 0.5;
        Self { low: centre - half, high: centre + half }
    }

    /// Grown to whole pathing cells. One that ends on a cell's edge takes in that cell too, as in the game.
    fn in_cells(self) -> Self {
        let corner = |at: Vec2| Vec2::new((at.x / CELL).floor(), (at.y / CELL).floor()) * CELL;
        Self { low: corner(self.low), high: corner(self.high) + Vec2::new(CELL, CELL) }
    }
}

/// The rects that were added and cleared, in order. The last that covers a point decides.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Region(Vec<(Rect, bool)>);

impl Region {
    /// Round all that it holds, and maybe more. `None` if it is empty.
    pub fn bounds(&self) -> Option<Rect> {
        let added = self.0.iter().filter(|&&(_, is_added)| is_added).map(|&(rect, _)| rect);
        added.reduce(|one, other| Rect { low: Rect::between(one.low, other.low).low, high: Rect::between(one.high, other.high).high })
    }

    /// A rect of which nothing has been cleared, if one is at hand.
    pub fn solid_part(&self) -> Option<Rect> {
        self.0.last().and_then(|&(rect, is_added)| is_added.then_some(rect))
    }

    pub fn contains(&self, at: Vec2) -> bool {
        let covers =
            |rect: Rect| (rect.low.x..rect.high.x).contains(&at.x) && (rect.low.y..rect.high.y).contains(&at.y);
        self.0.iter().rev().find(|&&(rect, _)| covers(rect)).is_some_and(|&(_, is_added)| is_added)
    }
}

fn edit(cx: &mut Call<'_>, region: Id<Region>, rect: Rect, is_added: bool) -> Option<()> {
    const MAX_PARTS: usize = 4096;
    cx.lane.events.regions.reshape(region);
    let (rect, parts) = (rect.in_cells(), &mut cx.get(region)?.0);
    parts.retain(|&(old, _)| !(rect.contains(old.low) && rect.contains(old.high)));
    parts.extend((is_added || !parts.is_empty()).then_some((rect, is_added)));
    let count = parts.len();
    cx.spend(count / 4);
    if count > MAX_PARTS {
        cx.get(region)?.0.pop();
        return cx.fail(format!("a region has more than {MAX_PARTS} parts"));
    }
    Some(())
}

fn cell(at: Vec2) -> Rect {
    Rect { low: at, high: at }
}

/// The height of the ground, or of the water over it.
pub fn surface(world: &Store, at: Vec2) -> f32 {
    let terrain = &world.board().terrain;
    terrain.height_at(at).max(terrain.nearest_corner(at).water.unwrap_or(f32::MIN))
}

natives! {
    lane Location(_, x: f32, y: f32) -> Vec2 { Vec2::new(x, y) }
    lane RemoveLocation(cx, location: Id<Vec2>) { cx.destroy(location) }
    lane MoveLocation(cx, location: Id<Vec2>, x: f32, y: f32) { *cx.get(location)? = Vec2::new(x, y) }
    lane GetLocationX(_, at: Vec2) -> f32 { at.x }
    lane GetLocationY(_, at: Vec2) -> f32 { at.y }
    lane GetLocationZ(cx, at: Vec2) -> f32 where partial = "bridges are left out" { surface(cx.world, at) }

    lane Rect(_, left: f32, bottom: f32, right: f32, top: f32) -> Rect {
        Rect::between(Vec2::new(left, bottom), Vec2::new(right, top))
    }
    lane RectFromLoc(_, low: Vec2, high: Vec2) -> Rect { Rect::between(low, high) }
    lane RemoveRect(cx, rect: Id<Rect>) { cx.destroy(rect) }
    lane SetRect(cx, rect: Id<Rect>, left: f32, bottom: f32, right: f32, top: f32) {
        *cx.get(rect)? = Rect::between(Vec2::new(left, bottom), Vec2::new(right, top))
    }
    lane SetRectFromLoc(cx, rect: Id<Rect>, low: Vec2, high: Vec2) { *cx.get(rect)? = Rect::between(low, high) }
    lane MoveRectTo(cx, rect: Id<Rect>, x: f32, y: f32) {
        cx.get(rect).map(|rect| *rect = rect.moved_to(Vec2::new(x, y)))?
    }
    lane MoveRectToLoc(cx, rect: Id<Rect>, at: Vec2) { cx.get(rect).map(|rect| *rect = rect.moved_to(at))? }
    lane GetRectCenterX(_, rect: Rect) -> f32 { rect.centre().x }
    lane GetRectCenterY(_, rect: Rect) -> f32 { rect.centre().y }
    lane GetRectMinX(_, rect: Rect) -> f32 { rect.low.x }
    lane GetRectMinY(_, rect: Rect) -> f32 { rect.low.y }
    lane GetRectMaxX(_, rect: Rect) -> f32 { rect.high.x }
    lane GetRectMaxY(_, rect: Rect) -> f32 { rect.high.y }
    lane GetWorldBounds(cx) -> Rect {
        let terrain = &cx.world.board().terrain;
        Rect::between(terrain.origin, terrain.corner_position(terrain.corners.len() - 1))
    }

    lane CreateRegion(cx) -> Id<Region> { cx.create(Region::default()) }
    lane RemoveRegion(cx, region: Id<Region>) {
        cx.lane.events.forget_region(region);
        cx.destroy(region)
    }
    lane RegionAddRect(cx, region: Id<Region>, rect: Rect) { edit(cx, region, rect, true)? }
    lane RegionClearRect(cx, region: Id<Region>, rect: Rect) { edit(cx, region, rect, false)? }
    lane RegionAddCell(cx, region: Id<Region>, x: f32, y: f32) { edit(cx, region, cell(Vec2::new(x, y)), true)? }
    lane RegionClearCell(cx, region: Id<Region>, x: f32, y: f32) { edit(cx, region, cell(Vec2::new(x, y)), false)? }
    lane RegionAddCellAtLoc(cx, region: Id<Region>, at: Vec2) { edit(cx, region, cell(at), true)? }
    lane RegionClearCellAtLoc(cx, region: Id<Region>, at: Vec2) { edit(cx, region, cell(at), false)? }
    lane IsPointInRegion(cx, region: Id<Region>, x: f32, y: f32) -> bool { cx.read(region)?.contains(Vec2::new(x, y)) }
    lane IsLocationInRegion(cx, region: Id<Region>, at: Vec2) -> bool { cx.read(region)?.contains(at) }
    lane IsUnitInRegion(cx, region: Id<Region>, unit: UnitId) -> bool {
        let at = cx.world.position(cx.world.unit(unit)?);
        cx.read(region)?.contains(at)
    }
}
