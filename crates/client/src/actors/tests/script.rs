use super::*;
use gravefire_protocol::screen::{self, Anchor, Glide, Look, ObjectText, PlayerFace};

impl TestScene {
    fn dress(&mut self, unit: UnitId, look: Look) {
        let on = Anchor { unit: Some(unit), ..Anchor::default() };
        Arc::make_mut(&mut self.fixture.view.screen).looks = vec![Look { on, ..look }];
        self.play(1);
    }
}

#[test]
fn a_script_tints_sizes_lifts_and_names_one_unit() {
    let mut scene = TestScene::new(Fixture::new());
    let [changed, other] = [0.0, 200.0].map(|x| scene.fixture.spawn("ugho", 0, x, 0.0));
    let face = PlayerFace { colour: Some(5), ..PlayerFace::default() };
    Arc::make_mut(&mut scene.fixture.view.screen).session.players = vec![face];
    let look = Look {
        tint: Some([255, 0, 0, 51]),
        scale: Some(3.0),
        height: Some(Glide { to: 250.0, ..Glide::default() }),
        player_colour: Some(2),
        time_scale: Some(0.5),
        texts: vec![ObjectText { field: "name".into(), text: "|cffff0000Boss|r".into(), ..ObjectText::default() }],
        ..Look::default()
    };
    scene.dress(changed, look);
    let (actor, world) = (scene.actor(changed), &scene.fixture.world);
    assert_eq!((actor.tint.to_array(), actor.speed), ([1.0, 0.0, 0.0, 0.2], 0.5));
    assert_eq!((actor.transform.matrix3.z_axis.z.round(), actor.transform.translation.z), (3.0, 250.0));
    assert_eq!([actor.team_color, scene.actor(other).team_color], [2, 5].map(crate::colors::team_color));
    assert_eq!([changed, other].map(|id| world.name(world.unit(id).unwrap()) == "Boss"), [true, false]);
}

#[test]
fn a_scripts_animations_play_in_turn_until_the_unit_acts() {
    let mut scene = TestScene::new(Fixture::new());
    let unit = scene.fixture.spawn("ugho", 0, 0.0, 0.0);
    let named = |name: &str| screen::Animation { name: name.into(), since: Millis(100), ..Default::default() };
    scene.dress(unit, Look { animations: vec![named("attack"), named("death")], ..Look::default() });
    assert!(scene.playing(unit).0.starts_with("attack"));
    scene.play(200);
    assert_eq!(scene.playing(unit).0, "death");
    scene.fixture.change(unit, |unit| unit.animation.words = "walk".into());
    scene.play(2);
    assert_eq!(scene.playing(unit).0, "walk");
}
