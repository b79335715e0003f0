use super::*;
use gravefire_render::{GpuError, Graphics, Ground, HeightField};

#[test]
fn a_scene_looks_the_same_on_the_device_that_replaces_a_lost_one() {
    let (graphics, library) = (Graphics::default(), studio().library.clone());
    let open = || {
        let gpu = Gpu::headless().unwrap();
        graphics.set(&gpu, Canvas::FORMAT, Settings { shadow_size: 256, ..Settings::FAST });
        gpu
    };
    let (gpu, mut renderer) = (open(), graphics.renderer(&library));
    let view = Camera { distance: 400.0, yaw: 3.0, ..Camera::default() }.view(UVec2::splat(SIDE));
    let [mut known, mut new] = [2, 1].map(|texture| actor(square(vec![unshaded(texture)])));
    [&mut known, &mut new].into_iter().for_each(|actor| view.animate(actor, 0.0));
    let ground = Ground::new(&renderer, HeightField::flat(2000.0));
    let on_ground = |actor| Scene { ground: Some(&ground), ..scene(view, [actor]) };
    let before = renderer.picture(&on_ground(&known)).unwrap();
    assert!(before.pixels().any(|pixel| pixel.0 == QUARTERS[0]) && before.pixels().all(|it| it.0[..3] != GREY));

    gpu.destroy();
    // Even a model that must be uploaded first is an error, and no panic.
    assert!(matches!(renderer.picture(&on_ground(&new)), Err(GpuError::Device(cause)) if cause.contains("destroyed")));
    graphics.release();
    assert!(renderer.picture(&on_ground(&known)).is_err());
    open();
    assert!(renderer.picture(&on_ground(&known)).unwrap() == before);
}
