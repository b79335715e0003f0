use super::*;
use glam::Quat;
use gravefire_animation::{Notice, placement};
use gravefire_formats::model::{
    Animated, FilterMode, GeosetAnimation, NodeFlags, SkinWeights, TextureAnimation, Track,
};
use std::f32::consts::{FRAC_PI_2, PI};

fn filtered(filter: FilterMode, texture: u32) -> Layer {
    Layer { filter, ..unshaded(texture) }
}

#[test]
fn each_filter_mode_meets_the_background_in_its_own_way() {
    let cases = [
        (FilterMode::Opaque, TINT),
        (FilterMode::Transparent, GREY),
        (FilterMode::Blend, [153, 102, 76]),
        (FilterMode::Additive, [204, 153, 128]),
        (FilterMode::AddAlpha, [204, 153, 128]),
        (FilterMode::Modulate, [82, 41, 20]),
        (FilterMode::Modulate2x, [163, 82, 41]),
    ];
    for (filter, wanted) in cases {
        Picture::still(square(vec![filtered(filter, 1)])).expect(0.0, 0.0, wanted);
    }
}

#[test]
fn an_image_is_upright_and_its_clear_parts_are_cut_out() {
    let picture = Picture::still(square(vec![filtered(FilterMode::Transparent, 2)]));
    for (right, up, wanted) in [(-25.0, 25.0, RED), (25.0, 25.0, GREEN), (-25.0, -25.0, BLUE), (25.0, -25.0, GREY)] {
        picture.expect(right, up, wanted);
    }
}

#[test]
fn team_colour_shows_through_the_holes_of_the_layer_over_it_and_glows() {
    let team = |model| {
        let mut actor = actor(model);
        actor.team_color = Vec3::new(0.0, 1.0, 1.0);
        Picture::after(&mut actor, 0.0)
    };
    let picture = team(square(vec![unshaded(3), filtered(FilterMode::Blend, 2)]));
    picture.expect(-25.0, 25.0, RED);
    picture.expect(25.0, -25.0, [0, 255, 255]);
    let glow = team(square(vec![filtered(FilterMode::Additive, 4)]));
    glow.expect(0.0, 0.0, [102, 228, 228]);
    glow.expect(45.0, 45.0, GREY);
}

#[test]
fn geoset_colour_layer_alpha_and_tint_multiply() {
    let mut model = square(vec![Layer { alpha: 0.5.into(), ..unshaded(0) }]);
    let alpha = Animated { value: 1.0, track: Track::step([(0, 1.0), (500, 0.0)]) };
    model.geoset_animations.push(GeosetAnimation { geoset: 0, alpha, color: Vec3::new(1.0, 1.0, 0.0).into() });
    let mut actor = actor(model);
    actor.tint.x = 0.0;
    Picture::after(&mut actor, 0.0).expect(0.0, 0.0, [51, 178, 51]);
    Picture::after(&mut actor, 0.6).expect(0.0, 0.0, GREY);
}

#[test]
fn a_face_is_seen_from_behind_only_if_two_sided_and_a_billboard_from_anywhere() {
    let cases = [
        (LayerFlags::empty(), NodeFlags::empty(), GREY),
        (LayerFlags::TWO_SIDED, NodeFlags::empty(), WHITE),
        (LayerFlags::empty(), NodeFlags::BILLBOARD, WHITE),
    ];
    for (flags, node_flags, wanted) in cases {
        let mut model = square(vec![Layer { flags: flags | LayerFlags::UNSHADED, ..unshaded(0) }]);
        model.nodes[0].flags = node_flags;
        let mut actor = actor(model);
        actor.transform = placement(Vec3::ZERO, PI, 1.0);
        Picture::after(&mut actor, 0.0).expect(0.0, 0.0, wanted);
    }
}

#[test]
fn depth_flags_let_the_further_square_win() {
    let cases = [
        ([LayerFlags::empty(); 2], TINT),
        ([LayerFlags::NO_DEPTH_WRITE, LayerFlags::NO_DEPTH_WRITE], WHITE),
        ([LayerFlags::empty(), LayerFlags::NO_DEPTH_TEST], WHITE),
    ];
    for ([nearer, further], wanted) in cases {
        let mut model = square(vec![Layer { flags: nearer | LayerFlags::UNSHADED, ..unshaded(1) }]);
        add_square(&mut model, -10.0, vec![Layer { flags: further | LayerFlags::UNSHADED, ..unshaded(0) }]);
        Picture::still(model).expect(0.0, 0.0, wanted);
    }
}

#[test]
fn a_higher_priority_plane_is_drawn_later() {
    for (plane, wanted) in [(-1, WHITE), (1, RED)] {
        let mut model = square(vec![filtered(FilterMode::Blend, 2)]);
        add_square(&mut model, 0.0, vec![filtered(FilterMode::Blend, 0)]);
        model.materials[0].priority_plane = plane;
        Picture::still(model).expect(-25.0, 25.0, wanted);
    }
}

#[test]
fn texture_coordinates_move_turn_and_scale() {
    let still = TextureAnimation::default;
    let cases = [
        (TextureAnimation { translation: Track::step([(0, Vec3::X * 1.5)]), ..still() }, GREEN),
        (TextureAnimation { rotation: Track::step([(0, Quat::from_rotation_z(-FRAC_PI_2))]), ..still() }, BLUE),
        (TextureAnimation { scaling: Track::step([(0, Vec3::new(-1.0, 1.0, 1.0))]), ..still() }, GREEN),
    ];
    for (animation, wanted) in cases {
        let model = square(vec![Layer { texture_animation: Some(0), ..unshaded(2) }]);
        Picture::still(Model { texture_animations: vec![animation], ..model }).expect(-25.0, 25.0, wanted);
    }
}

#[test]
fn a_layer_can_flip_images_and_take_other_coordinates() {
    let texture = Animated { value: 0, track: Track::step([(0, 0), (500, 1)]) };
    let mut flipping = actor(square(vec![Layer { texture, ..unshaded(0) }]));
    Picture::after(&mut flipping, 0.4).expect(0.0, 0.0, WHITE);
    Picture::after(&mut flipping, 0.2).expect(0.0, 0.0, TINT);
    let mut second = square(vec![Layer { second_uvs: true, ..unshaded(2) }]);
    second.geosets[0].second_uvs = vec![Vec2::new(0.25, 0.75); 4];
    Picture::still(second).expect(25.0, 25.0, BLUE);
    let mut shiny = square(vec![Layer { flags: LayerFlags::UNSHADED | LayerFlags::SPHERE_MAP, ..unshaded(2) }]);
    shiny.geosets[0].normals.fill(Vec3::ONE.normalize());
    Picture::still(shiny).expect(-25.0, -25.0, GREEN);
}

#[test]
fn vertices_follow_the_average_of_their_group_or_their_weights() {
    let mut model = square(vec![unshaded(0)]);
    let raised = model.add_node(Node { translation: Track::step([(0, Vec3::Z * 80.0)]), ..Node::default() });
    model.geosets[0].groups[0].push(raised);
    let rises_by = |model: &Model, height: f32| {
        let picture = Picture::still(model.clone());
        picture.expect(0.0, height - 46.0, WHITE);
        picture.expect(0.0, height - 54.0, GREY);
    };
    rises_by(&model, 40.0);
    model.geosets[0].skin = vec![SkinWeights { nodes: [0, 0, raised, 0], weights: [191, 0, 64, 0] }; 4];
    rises_by(&model, 20.0);
}

#[test]
fn a_missing_texture_is_named_once_and_drawn_pink() {
    for _ in 0..2 {
        let picture =
            Picture::still(Model { textures: vec![Texture::file(r"Art\Gone.blp")], ..square(vec![unshaded(0)]) });
        assert!(picture.pixels(|[red, green, blue]| red > 200 && green < 60 && blue > 200).len() > 1200);
    }
    assert_eq!(studio().library.take_notices(), [Notice::MissingTexture(r"Art\Gone.blp".into())]);
}
