use super::*;
use gravefire_animation::placement;
use gravefire_render::{Ground, HeightField, Outskirts, Prop, Props};

fn outskirts(props: Vec<Props>) -> Option<Outskirts> {
    Some(Outskirts { mist: Vec3::X, zenith: Vec3::Z, props })
}

#[test]
fn from_a_corner_every_camera_sees_land_up_to_the_mist_and_sky_over_it() {
    let hills =
        HeightField::new(Vec2::splat(-1024.0), 128.0, UVec2::new(16, 24), |at| (at.x * at.y / 9e4).sin() * 40.0);
    let ground = Ground::new(&studio().renderer, hills);
    let picture = |camera: Camera, size: [u32; 2]| {
        let view = Camera { target: Vec3::new(1024.0, 2048.0, 0.0), ..camera }.view(size.into());
        Picture::of(&Scene { ground: Some(&ground), outskirts: outskirts(Vec::new()), ..scene(view, []) })
    };
    for (distance, yaw, size) in [(600.0, 1.6, [64, 128]), (4200.0, 1.6, [128, 72]), (2000.0, 4.0, [256, 72])] {
        let picture = picture(Camera { distance, yaw, ..Camera::default() }, size);
        assert_eq!(picture.pixels(|[red, green, blue]| green < 12 || red > 200 || blue > green), [], "{distance}");
    }
    let level = picture(Camera { pitch: 0.1, ..Camera::default() }, [SIDE; 2]);
    let horizon = level.view.project(level.view.position + Vec3::Y * 1e5).unwrap().y as u32;
    assert!(level.image[(64, horizon + 1)][0] > 240 && level.image[(64, SIDE - 1)][1] > 30);
    assert!((0..SIDE).any(|x| level.image[(x, 0)][2] > 150));
}

#[test]
fn a_prop_is_repeated_dimly_across_the_edge() {
    let ground = Ground::new(&studio().renderer, HeightField::flat(4000.0));
    let camera = Camera { target: Vec3::Y * 2000.0, yaw: std::f32::consts::PI, ..Camera::default() };
    let (view, mut board) = (camera.view(UVec2::splat(SIDE)), actor(square(vec![unshaded(0)])));
    board.advance(0.0, view.orientation);
    let copies = [Prop { transform: placement(Vec3::new(0.0, 1700.0, 100.0), 0.0, 1.0), tint: glam::Vec4::ONE }];
    let outskirts = outskirts(vec![Props { actor: &board, copies: &copies }]);
    let picture = Picture::of(&Scene { ground: Some(&ground), outskirts, ..scene(view, []) });
    picture.expect(2300.0, 100.0, [144; 3]);
    assert!(picture.at(Vec3::new(0.0, 1700.0, 100.0))[2] < 100, "the map's own props are not the outskirts' to draw");
}
