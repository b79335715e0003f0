use super::*;
use glam::Vec4;
use gravefire_animation::placement;
use gravefire_formats::model::{ParticleEmitter, Track};
use gravefire_render::{
    Bar, Circle, FogMap, GpuError, Ground, Haze, HeightField, Lighting, Mote, Prop, Props, Splat, Statistics,
};

fn statistics(scene: &Scene) -> Statistics {
    let studio = &mut *studio();
    studio.renderer.draw(scene, Canvas::new(&studio.gpu, scene.view.size).unwrap().view())
}

fn overhead() -> View {
    Camera { distance: 600.0, pitch: 1.5, ..Camera::default() }.view(UVec2::splat(2 * SIDE))
}

fn brightness(color: [u8; 3]) -> f32 {
    color.into_iter().map(f32::from).sum()
}

#[test]
fn draws_grow_with_kinds_of_model_and_what_is_off_screen_costs_nothing() {
    let (view, template) = (front(2000.0), actor(square(vec![unshaded(3), unshaded(0)])));
    let at = |index: u32| placement(Vec3::Y * if index < 300 { index as f32 } else { 9000.0 }, 0.0, 1.0);
    let mut crowd: Vec<Actor> = vec![template; 400];
    for (index, actor) in (0..).zip(&mut crowd) {
        actor.transform = at(index);
        view.animate(actor, 0.1);
    }
    let wanted = Statistics { draws: 2, instances: 600, quads: 0 };
    assert_eq!(statistics(&scene(view, &crowd)), wanted);
    let copies: Vec<Prop> = (0..400).map(|index| Prop { transform: at(index), tint: Vec4::ONE }).collect();
    assert_eq!(
        statistics(&Scene { props: vec![Props { actor: &crowd[0], copies: &copies }], ..scene(view, []) }),
        wanted
    );
}

#[test]
fn a_crowd_shared_among_threads_keeps_each_pose_with_its_owner() {
    let mut model = square(vec![unshaded(3)]);
    model.nodes[0].translation = Track::linear([(0, Vec3::ZERO), (2000, Vec3::Z * 2000.0)]);
    let (view, template) = (front(1200.0), actor(model));
    let mut crowd = vec![template; 300];
    for (index, actor) in (0u16..).zip(&mut crowd) {
        let (column, row) = (f32::from(index % 20), f32::from(index / 20));
        actor.transform = placement(Vec3::new(0.0, column * 110.0 - 1045.0, -900.0), 0.0, 1.0);
        actor.team_color = if index % 3 == 0 { Vec3::X } else { Vec3::Z };
        actor.play("stand", gravefire_animation::Playback::Once, row * 0.11);
        actor.advance(0.0, view.orientation);
    }
    let picture = Picture::of(&scene(view, &crowd));
    for index in 0u16..300 {
        let (right, up) = (f32::from(index % 20) * 110.0 - 1045.0, f32::from(index / 20) * 110.0 - 900.0);
        picture.expect(right, up, if index % 3 == 0 { RED } else { BLUE });
    }
}

#[test]
fn a_speck_is_posed_less_often_and_keeps_time() {
    let mut model = square(vec![unshaded(0)]);
    model.nodes[0].translation = Track::linear([(0, Vec3::ZERO), (2000, Vec3::Z * 20.0)]);
    for (reach, poses) in [(100.0, 60..=60), (1000.0, 10..=20)] {
        let (view, mut actor) = (front(reach), actor(model.clone()));
        let height = |_| {
            view.animate(&mut actor, 1.0 / 60.0);
            actor.pose().unwrap().average(&[0]).0[2].w
        };
        let mut heights: Vec<f32> = (0..60).map(height).collect();
        heights.dedup();
        assert!(poses.contains(&heights.len()) && heights[heights.len() - 1] > 9.0, "{heights:?}");
    }
}

#[test]
fn particles_that_cover_the_screen_too_often_are_thinned_out() {
    for (size, drawn) in [(1.0, 4000..=4000), (500.0, 59..=60)] {
        let flood = ParticleEmitter { emission_rate: 1e9.into(), sizes: [size; 3], ..ParticleEmitter::default() };
        let (mut actor, view) = (actor(Model { emitters: vec![flood], ..empty() }), front(100.0));
        view.animate(&mut actor, 0.1);
        let quads = statistics(&scene(view, [&actor])).quads;
        assert!(drawn.contains(&quads), "{quads}");
    }
}

#[test]
fn a_model_is_lit_by_the_sun_and_shades_the_ground_away_from_it() {
    let (view, ground) = (overhead(), Ground::new(&studio().renderer, HeightField::flat(2000.0)));
    let mut roof = actor(square(vec![Layer { texture: 1.into(), ..Layer::default() }]));
    roof.transform = glam::Affine3A::from_rotation_translation(
        glam::Quat::from_rotation_y(-std::f32::consts::FRAC_PI_2),
        Vec3::Z * 100.0,
    );
    view.animate(&mut roof, 0.0);
    let under_sun = |toward_sun: Vec3| {
        let mut scene = Scene { ground: Some(&ground), ..scene(view, [&roof]) };
        scene.lighting.toward_sun = toward_sun;
        Picture::of(&scene)
    };
    let [from_west, from_east, low] =
        [Vec3::new(-1.3, 0.0, 1.0), Vec3::new(1.3, 0.0, 1.0), Vec3::new(9.0, 0.0, 1.0)].map(under_sun);
    let ratio = |a: &Picture, b: &Picture, point: Vec3| brightness(a.at(point)) / brightness(b.at(point));
    assert!(ratio(&from_west, &from_east, Vec3::X * 130.0) < 0.75);
    assert!(ratio(&from_east, &from_west, Vec3::X * -130.0) < 0.75);
    // Out of the shadow only the hummocks differ, and they even out.
    let beside = (-20..20).map(|x| ratio(&from_east, &from_west, Vec3::new(x as f32 * 10.0, 130.0, 0.0)));
    let beside: Vec<f32> = beside.collect();
    assert!((beside.iter().sum::<f32>() / 40.0 - 1.0).abs() < 0.12, "{beside:?}");
    assert!(beside.iter().any(|ratio| (ratio - 1.0).abs() > 0.05), "{beside:?}");
    assert!(ratio(&low, &from_east, Vec3::Z * 100.0) < 0.8);
}

#[test]
fn a_circle_follows_a_slope_and_a_bar_fills_from_the_left() {
    let slope = HeightField::new(Vec2::splat(-512.0), 128.0, UVec2::splat(8), |point| point.x * 0.5);
    let ground = Ground::new(&studio().renderer, slope);
    let circle = Circle { centre: Vec3::ZERO, radius: 120.0, color: Vec4::new(0.0, 0.0, 1.0, 1.0) };
    let color = Vec4::new(1.0, 0.0, 0.0, 1.0);
    // It is under the ground, and must show all the same.
    let bar = Bar { anchor: Vec3::Z * -50.0, offset: Vec2::ZERO, size: Vec2::new(42.0, 8.0), fraction: 0.25, color };
    let picture =
        Picture::of(&Scene { ground: Some(&ground), circles: vec![circle], bars: vec![bar], ..scene(overhead(), []) });
    for x in [-120.0, 120.0] {
        assert!(picture.at(Vec3::new(x, 0.0, x * 0.5 + 2.5))[2] > 180, "at {x}");
    }
    let filled = picture.pixels(|[red, _, _]| red > 240);
    assert_eq!(filled.len(), 10 * 6);
    assert!(filled.iter().all(|(place, _)| place.x < SIDE as f32 - 9.0));
}

#[test]
fn an_impossible_size_is_an_error() {
    let gpu = studio().gpu.clone();
    for size in [UVec2::new(0, 10), UVec2::new(100_000, 10)] {
        assert!(matches!(Canvas::new(&gpu, size), Err(GpuError::Size { .. })));
    }
}

#[test]
fn a_splat_follows_uneven_ground_and_shows_its_part_of_an_image() {
    let hills = HeightField::new(Vec2::splat(-512.0), 128.0, UVec2::splat(8), |at| (at.x * at.y / 9000.0).sin() * 30.0);
    let (ground, image) = (Ground::new(&studio().renderer, hills), "Atlas.tga".into());
    let whole = Splat {
        image: &image,
        part: [Vec2::ZERO, Vec2::ONE],
        filter: Default::default(),
        color: Vec4::ONE,
        centre: Vec2::new(30.0, 10.0),
        half_side: 200.0,
        turn: 0.0,
        layer: 0,
    };
    let quarters = |splats| {
        let lighting = Lighting { sun: Vec3::ZERO, sky: Vec3::ONE, bounce: Vec3::ONE, ..Lighting::default() };
        let view = Camera { distance: 1200.0, ..overhead().camera }.view(overhead().size);
        let picture = Picture::of(&Scene { ground: Some(&ground), splats, lighting, ..scene(view, []) });
        [(-100.0, 100.0), (100.0, 100.0), (-100.0, -100.0), (100.0, -100.0), (-240.0, 100.0)].map(|offset| {
            let point = whole.centre + Vec2::from(offset);
            let color = picture.at(point.extend(ground.height_at(point)));
            [RED, GREEN, BLUE].into_iter().find(|&known| near(color, known))
        })
    };
    assert_eq!(quarters(vec![whole]), [Some(RED), Some(GREEN), Some(BLUE), None, None]);
    let turned = Splat { turn: std::f32::consts::FRAC_PI_2, ..whole };
    assert_eq!(quarters(vec![turned]), [Some(GREEN), None, Some(RED), Some(BLUE), None]);
    let over = Splat { part: [Vec2::new(0.0, 0.5), Vec2::new(0.5, 1.0)], layer: 1, ..whole };
    assert_eq!(quarters(vec![over, whole]), [Some(BLUE), Some(BLUE), Some(BLUE), Some(BLUE), None]);
}

#[test]
fn a_beam_adds_its_light_along_its_path_and_repeats_its_image() {
    let (path, image) = (vec![Vec3::Y * -80.0, Vec3::ZERO, Vec3::Y * 80.0], "Atlas.tga".into());
    let plain =
        gravefire_render::Beam { path, width: 80.0, image: None, repeats: [0.0, 2.0], color: Vec3::X.extend(1.0) };
    let draw = |beam| Picture::of(&Scene { beams: vec![beam], ..scene(front(100.0), []) });
    let picture = draw(plain.clone());
    let [core, glow, beside, beyond] =
        [(40.0, 0.0), (40.0, 16.0), (40.0, 50.0), (90.0, 0.0)].map(|(y, z)| picture.at(Vec3::new(0.0, y, z)));
    assert!(core.iter().all(|&channel| channel > 220), "{core:?}");
    assert!(glow[0] > 170 && glow[1..] == GREY[1..], "{glow:?}");
    assert_eq!([beside, beyond], [GREY; 2]);
    let picture = draw(gravefire_render::Beam { image: Some(&image), color: Vec4::ONE, ..plain });
    let reds =
        [-60.0, -20.0, 20.0, 60.0].map(|y| [20.0, -20.0].iter().any(|&z| picture.at(Vec3::new(0.0, y, z))[0] > 200));
    assert_eq!(reds, [true, false, true, false]);
}

#[test]
fn haze_thickens_with_depth_and_a_mote_is_a_soft_streak() {
    let (view, mut wall) = (front(100.0), actor(square(vec![unshaded(0)])));
    view.animate(&mut wall, 0.0);
    let hazy = |start, end| Scene { haze: Some(Haze { color: Vec3::X, start, end }), ..scene(view, [&wall]) };
    Picture::of(&hazy(1100.0, 2000.0)).expect(0.0, 0.0, WHITE);
    Picture::of(&hazy(500.0, 1500.0)).expect(0.0, 0.0, [255, 128, 128]);
    Picture::of(&hazy(900.0, 900.0)).expect(0.0, 0.0, RED);
    let mote = Mote { centre: Vec3::ZERO, radius: 30.0, stretch: Vec3::Z * 60.0, color: Vec4::ONE, is_additive: false };
    let picture = Picture::of(&Scene { motes: vec![mote], ..scene(view, []) });
    let [middle, above, beside] = [Vec3::ZERO, Vec3::Z * 45.0, Vec3::Y * 45.0].map(|it| brightness(picture.at(it)));
    assert!(middle > above + 50.0 && above > beside + 50.0 && beside == brightness(GREY), "{middle} {above} {beside}");
}

#[test]
fn on_blight_a_green_prop_withers_and_an_actor_does_not() {
    let (view, mut board) = (front(100.0), actor(square(vec![unshaded(2)])));
    view.animate(&mut board, 0.0);
    let blight = gravefire_render::SheetCell::new(0, 0);
    let fog_map = Some(FogMap { origin: Vec2::ZERO, spacing: 128.0, size: UVec2::ONE, points: &[[255; 2]], blight });
    Picture::of(&Scene { fog_map, ..scene(view, [&board]) }).expect(25.0, 25.0, GREEN);
    let copies = [Prop { transform: board.transform, tint: Vec4::ONE }];
    let prop =
        Picture::of(&Scene { fog_map, props: vec![Props { actor: &board, copies: &copies }], ..scene(view, []) });
    prop.expect(25.0, 25.0, [189, 153, 112]);
    prop.expect(-25.0, 25.0, RED);
}
