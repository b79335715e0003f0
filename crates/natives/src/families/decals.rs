//! Lightning, and the images and ubersplats that lie on the ground.

use super::display::{Name, WHITE, rgba};
use super::pool::{Key, pooled};
use crate::prelude::*;
use gravefire_protocol::screen::{Image, Lightning, Splat};

pooled!(Lightning, "lightning", lightning, 4096);
pooled!(Image, "image", images, 16384);
pooled!(Splat, "ubersplat", splats, 4096);

type Bolt = Key<Lightning>;

fn on_ground(cx: &Call<'_>, x: f32, y: f32) -> [f32; 3] {
    [x, y, cx.world.board().terrain.height_at(Vec2::new(x, y))]
}

fn add_bolt(cx: &mut Call<'_>, kind: Name, needs_sight: bool, ends: [[f32; 3]; 2]) -> Option<Bolt> {
    Key::create(cx, Lightning { id: 0, kind: kind.0, ends, colour: [1.0; 4], shows_in_fog: !needs_sight }, true)
}

fn move_bolt(cx: &mut Call<'_>, bolt: &Bolt, needs_sight: bool, ends: [[f32; 3]; 2]) -> bool {
    bolt.get(cx).map(|it| (it.ends, it.shows_in_fog) = (ends, !needs_sight)).is_some()
}

natives! {
    lane AddLightning(cx, kind: Name, needs_sight: bool, x1: f32, y1: f32, x2: f32, y2: f32) -> Bolt {
        add_bolt(cx, kind, needs_sight, [on_ground(cx, x1, y1), on_ground(cx, x2, y2)])?
    }
    lane AddLightningEx(
        cx, kind: Name, needs_sight: bool, x1: f32, y1: f32, z1: f32, x2: f32, y2: f32, z2: f32,
    ) -> Bolt {
        add_bolt(cx, kind, needs_sight, [[x1, y1, z1], [x2, y2, z2]])?
    }
    lane MoveLightning(cx, bolt: Bolt, needs_sight: bool, x1: f32, y1: f32, x2: f32, y2: f32) -> bool {
        move_bolt(cx, &bolt, needs_sight, [on_ground(cx, x1, y1), on_ground(cx, x2, y2)])
    }
    lane MoveLightningEx(
        cx, bolt: Bolt, needs_sight: bool, x1: f32, y1: f32, z1: f32, x2: f32, y2: f32, z2: f32,
    ) -> bool {
        move_bolt(cx, &bolt, needs_sight, [[x1, y1, z1], [x2, y2, z2]])
    }
    lane DestroyLightning(cx, bolt: Bolt) -> bool { bolt.destroy(cx).is_some() }
    lane SetLightningColor(cx, bolt: Bolt, r: f32, g: f32, b: f32, a: f32) -> bool {
        bolt.get(cx).map(|it| it.colour = [r, g, b, a].map(|part| part.clamp(0.0, 1.0))).is_some()
    }
    lane GetLightningColorR(cx, bolt: Bolt) -> f32 { bolt.get(cx)?.colour[0] }
    lane GetLightningColorG(cx, bolt: Bolt) -> f32 { bolt.get(cx)?.colour[1] }
    lane GetLightningColorB(cx, bolt: Bolt) -> f32 { bolt.get(cx)?.colour[2] }
    lane GetLightningColorA(cx, bolt: Bolt) -> f32 { bolt.get(cx)?.colour[3] }

    /// As in the game, it is not drawn until that is asked for. So it is with an ubersplat.
    lane CreateImage(
        cx, file: Name, width: f32, depth: f32, _: f32, x: f32, y: f32, _: f32, origin_x: f32, origin_y: f32, _: f32,
        layer: i32,
    ) -> Key<Image> {
        let (size, at, origin) = (Vec2::new(width, depth), Vec2::new(x, y), Vec2::new(origin_x, origin_y));
        Key::create(cx, Image { texture: file.0, size, at, origin, layer, colour: WHITE, ..Image::default() }, false)?
    }
    lane DestroyImage(cx, image: Key<Image>) { image.destroy(cx)? }
    lane ShowImage(cx, image: Key<Image>, is_shown: bool) { image.show(cx, is_shown)? }
    lane SetImageRenderAlways(cx, image: Key<Image>, flag: bool) { image.slot(cx)?.is_drawn = flag }
    lane SetImageRender(cx, image: Key<Image>, flag: bool) { image.slot(cx)?.is_drawn = flag }
    lane SetImagePosition(cx, image: Key<Image>, x: f32, y: f32, _: f32) { image.get(cx)?.at = Vec2::new(x, y) }
    lane SetImageConstantHeight(cx, image: Key<Image>, flag: bool, height: f32) {
        image.get(cx)?.height = flag.then_some(height)
    }
    lane SetImageColor(cx, image: Key<Image>, r: i32, g: i32, b: i32, a: i32) {
        image.get(cx)?.colour = rgba(r, g, b, a)
    }
    lane SetImageAboveWater(cx, image: Key<Image>, flag: bool, uses_alpha: bool) {
        image.get(cx).map(|it| (it.is_above_water, it.uses_water_alpha) = (flag, uses_alpha))?
    }
    lane SetImageType(cx, image: Key<Image>, layer: i32) { image.get(cx)?.layer = layer }

    lane CreateUbersplat(
        cx, x: f32, y: f32, kind: Name, r: i32, g: i32, b: i32, a: i32, is_paused: bool, skips_birth: bool,
    ) -> Key<Splat> {
        let (at, colour, since) = (Vec2::new(x, y), rgba(r, g, b, a), cx.world.time());
        Key::create(
            cx,
            Splat { id: 0, kind: kind.0, at, colour, is_paused, skips_birth, since, finished: None },
            false,
        )?
    }
    lane DestroyUbersplat(cx, splat: Key<Splat>) { splat.destroy(cx)? }
    lane ShowUbersplat(cx, splat: Key<Splat>, is_shown: bool) { splat.show(cx, is_shown)? }
    lane SetUbersplatRenderAlways(cx, splat: Key<Splat>, flag: bool) { splat.slot(cx)?.is_drawn = flag }
    lane SetUbersplatRender(cx, splat: Key<Splat>, flag: bool) { splat.slot(cx)?.is_drawn = flag }
    lane FinishUbersplat(cx, splat: Key<Splat>) { splat.get(cx)?.finished = Some(cx.world.time()) }
    lane ResetUbersplat(cx, splat: Key<Splat>) {
        let now = cx.world.time();
        splat.get(cx).map(|it| (it.since, it.finished) = (now, None))?
    }
}
