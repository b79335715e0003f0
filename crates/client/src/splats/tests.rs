use super::*;
use crate::fixture::{Fixture, files, slk};
use glam::{Quat, Vec3, Vec4};
use gravefire_animation::{Playback, Rig, placement};
use gravefire_data::Tables;
use gravefire_data::fire::FireMode;
use gravefire_formats::model::{Event, Model, Node, Sequence};
use gravefire_formats::source::MemoryFiles;

fn install() -> FileStack {
    let uber = slk(&[
        "Name Dir file Scale BirthTime PauseTime Decay MiddleR MiddleA",
        "HSMA Art Dirt 110 1 50 2 255 255",
        "LOST Art Gone 110 1 50 2 255 255",
        "ODD1 Art Dirt wide 1 50 2 255 255",
    ]);
    let animated = slk(&[
        "Name Dir file Scale Rows Columns Lifespan Decay UVLifespanStart UVLifespanEnd UVDecayStart UVDecayEnd MiddleA",
        "HBS0 Art Dirt 25 4 4 2 10 4 7 7 7 255",
    ]);
    let layer = MemoryFiles::new("install")
        .with(r"Splats\UberSplatData.slk", uber)
        .with(r"Splats\SplatData.slk", animated)
        .with(r"Art\Dirt.dds", "")
        .with(r"Units\HumanUnitFunc.txt", "[hhou]\nuberSplat=hsma");
    files().with(Arc::new(layer))
}

#[test]
fn a_buildings_splat_fades_in_holds_while_it_stands_and_fades_with_it() {
    let (mut fixture, mut splats) = (Fixture::new(), Splats::new(&install()));
    fixture.world.rules =
        Arc::new(gravefire_abilities::read_rules(Tables::load(&install()).unwrap(), FireMode::Standard).unwrap());
    let [old, new] = [0.0, 500.0].map(|x| fixture.spawn("hhou", 0, x, 0.0));
    fixture.change(new, |unit| unit.flags |= UnitFlags::UNDER_CONSTRUCTION);
    let bodies =
        [old, new].map(|id| (id, Body { base: Vec3::X, radius: 1.0, height: 1.0, generic: false, has_model: true }));
    let mut opacities = |fixture: &Fixture, seconds| {
        splats.advance(&fixture.world, &bodies, [].into_iter(), seconds);
        splats.shown().map(|splat| splat.color.w).collect::<Vec<_>>()
    };
    assert_eq!(opacities(&fixture, 0.0), [1.0, 0.0]);
    assert_eq!(opacities(&fixture, 0.5), [1.0, 0.5]);
    assert_eq!(opacities(&fixture, 900.0), [1.0, 1.0]);
    fixture.change(old, |unit| unit.stage = Stage::Dying);
    assert_eq!(opacities(&fixture, 1.0), [0.5, 1.0]);
    assert_eq!(opacities(&fixture, 1.0), [1.0]);
    assert_eq!(opacities(&fixture, 1.0), [1.0]);
}

#[test]
fn an_event_leaves_one_splat_at_its_node_which_runs_through_its_frames() {
    let model = Model {
        sequences: vec![Sequence { name: "Death".into(), end: 1000, ..Sequence::default() }],
        nodes: vec![Node { name: "SPLxHBS0".into(), pivot: Vec3::X * 40.0, ..Node::default() }],
        events: vec![Event { times: vec![300], ..Event::default() }],
        ..Model::default()
    };
    let (fixture, mut splats) = (Fixture::new(), Splats::new(&install()));
    let mut actor = Actor::new(Arc::new(Rig::new(model)), 0);
    actor.transform = placement(Vec3::Y * 100.0, 0.0, 1.0);
    actor.play("death", Playback::Once, 0.0);
    let mut after = |seconds| {
        actor.advance(seconds, Quat::IDENTITY);
        splats.advance(&fixture.world, &[], [&actor].into_iter(), seconds);
        splats.shown().map(|splat| (splat.centre, splat.part[0] * 4.0, splat.color)).collect::<Vec<_>>()
    };
    let shown = |column, opacity| [(Vec2::new(40.0, 100.0), Vec2::new(column, 1.0), Vec4::W * opacity)];
    assert_eq!(after(0.25), []);
    assert_eq!(after(0.25), shown(0.0, 0.0));
    assert_eq!(after(1.0), shown(2.0, 0.5));
    assert_eq!(after(6.0), shown(3.0, 0.5));
    assert_eq!(after(6.0), []);
}

#[test]
fn what_cannot_be_drawn_is_named_once() {
    let (mut types, mut bare) = (SplatTypes::new(&install()), SplatTypes::new(&files()));
    for name in ["LOST", "ODD1", "NONE"].repeat(2) {
        assert!(types.get(SplatTable::Uber, name).is_none() && bare.get(SplatTable::Uber, name).is_none());
    }
    let wanted = [
        r"texture Art\Gone.blp is missing, so splat LOST is not drawn",
        r"Splats\UberSplatData.slk: splat ODD1, Scale: `wide` is not a number of 0 or more",
    ];
    assert_eq!(types.warnings, wanted);
    assert_eq!(bare.warnings, [r"Splats\UberSplatData.slk is missing, so its marks on the ground are not drawn"]);
}

#[test]
fn a_script_lays_splats_and_images_whose_files_are_there() {
    use gravefire_protocol::screen;
    let (mut fixture, mut splats) = (Fixture::new(), Splats::new(&install()));
    let (at, size) = (gravefire_base::Vec2::new(100.0, 0.0), gravefire_base::Vec2::new(64.0, 64.0));
    let image = |file: &str| screen::Image { texture: file.into(), at, size, colour: [255; 4], ..Default::default() };
    let splat =
        screen::Splat { kind: "HSMA".into(), colour: [255, 255, 255, 51], skips_birth: true, ..Default::default() };
    let shown = Arc::make_mut(&mut fixture.view.screen);
    (shown.images, shown.splats) = (vec![image(r"Art\Gone.blp"), image(r"Art\Dirt.blp")], vec![splat]);
    fixture.tick();
    splats.advance(&fixture.world, &[], [].into_iter(), 0.05);
    let shown = splats.scripted.shown(&fixture.world);
    let shown: Vec<_> = shown.iter().map(|it| (it.centre.to_array(), it.half_side, it.color.w)).collect();
    assert_eq!(shown, [([0.0, 0.0], 110.0, 0.2), ([132.0, 32.0], 32.0, 1.0)]);
}
