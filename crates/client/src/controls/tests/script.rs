use super::*;
use crate::framing::usual_camera;
use crate::world::flat;
use gravefire_base::{Millis, PlayerId};
use gravefire_protocol::screen::{Following, Glide, Hearing};
use gravefire_protocol::{Report, Screen};

impl Player {
    fn scripted(hearing: Hearing) -> Self {
        let mut player = Self::new(Fixture::new());
        player.show(|screen| screen.hearing = Some(hearing));
        player
    }

    fn show(&mut self, change: impl FnOnce(&mut Screen)) {
        change(Arc::make_mut(&mut self.fixture.view.screen));
        self.fixture.tick();
        self.controls.prune(&self.fixture.world);
    }

    fn tell(&mut self, event: Event) {
        let viewport = Viewport { world: &self.fixture.world, camera_view: camera_view(), bodies: &[] };
        self.controls.report_event(&event, viewport, |_| true);
    }

    fn reports(&mut self) -> Vec<Report> {
        self.controls.report_selection(&self.fixture.world);
        let report = |command| if let Command::Report(report) = command { Some(report) } else { None };
        self.controls.take_commands().into_iter().filter_map(report).collect()
    }

    fn pick(&mut self, at: [f32; 2]) -> Vec<Report> {
        self.drag(PointerButton::Primary, at, at, NONE);
        self.reports()
    }
}

fn stroke(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

#[test]
fn a_script_hears_of_each_click_but_not_again_of_its_own_selection() {
    let mut player = Player::scripted(Hearing::default());
    let [west, east] = [-300.0, 300.0].map(|x| player.fixture.spawn("ugho", 0, x, 0.0));
    let change = |dropped: &[UnitId], taken| vec![Report::Selection { dropped: dropped.into(), taken: vec![taken] }];
    assert_eq!(player.pick([-300.0, 0.0]), change(&[], west));
    player.controls.now += 1.0;
    assert_eq!(player.pick([-300.0, 0.0]), change(&[], west));
    assert_eq!(player.pick([300.0, 0.0]), change(&[west], east));
    player.show(|screen| (screen.controls.selection, screen.controls.selections) = (vec![west], 1));
    assert_eq!((player.reports(), player.controls.selection.units()), (vec![], &[west][..]));
    player.show(|screen| screen.controls.clicking.is_off = true);
    assert_eq!((player.pick([300.0, 0.0]), player.controls.selection.units()), (vec![], &[west][..]));
}

#[test]
fn a_unit_with_no_model_does_not_take_a_click_from_a_building() {
    let mut fixture = Fixture::new();
    let [shop, unit] = [("hhou", 15), ("ugho", 0)].map(|(kind, owner)| fixture.spawn(kind, owner, 0.0, 0.0));
    let body = |has_model| Body { base: glam::Vec3::ZERO, radius: 36.0, height: 90.0, generic: false, has_model };
    let clicked = |has_model| {
        let bodies = [(shop, body(true)), (unit, body(has_model))];
        Viewport { world: &fixture.world, camera_view: camera_view(), bodies: &bodies }.unit_at(Pos2::new(640.0, 360.0))
    };
    assert_eq!([true, false].map(clicked), [Some(unit), Some(shop)]);
}

#[test]
fn a_unit_takes_orders_while_its_owner_shares_control() {
    use gravefire_protocol::Alliance;
    let mut player = Player::new(Fixture::new());
    let (lent, pair) = (player.fixture.spawn("ugho", 1, 0.0, 0.0), (PlayerId(1), PlayerId(0)));
    for (alliance, orders) in [(Alliance::TEAM | Alliance::CONTROL, 1), (Alliance::TEAM, 0)] {
        Arc::make_mut(&mut player.fixture.view.alliances).insert(pair, alliance);
        player.fixture.tick();
        player.click([0.0, 0.0], NONE);
        player.right_click([300.0, 0.0], NONE);
        assert_eq!((player.controls.take_commands().len(), player.selected()), (orders, &[lent][..]));
    }
}

#[test]
fn a_maps_own_heading_names_a_button() {
    let profile = "[hpea]\nName=Unused copy\nTip=Hire a |cffffcc00D|rigger";
    let layer = gravefire_formats::source::MemoryFiles::new("test").with(r"Units\HumanUnitStrings.txt", profile);
    let tables = gravefire_data::Tables::load(&crate::fixture::files().with(Arc::new(layer))).unwrap();
    let mut player = Player::new(Fixture::new());
    let rules = gravefire_abilities::read_rules(tables, gravefire_data::fire::FireMode::Standard).unwrap();
    player.fixture.world.rules = Arc::new(rules);
    player.fixture.view.players.insert(PlayerId(0), Default::default());
    player.fixture.spawn("htow", 0, 0.0, 0.0);
    player.click([0.0, 0.0], NONE);
    let title = |player: &Player| {
        let mut slots = player.controls.card(&player.fixture.world).into_iter().flatten();
        slots.find(|slot| slot.caption == "Unused copy").unwrap().name
    };
    assert_eq!(title(&player), "Train Unused copy");
    player.show(|screen| screen.hearing = Some(Hearing::default()));
    assert_eq!(title(&player), "Hire a Digger");
}

#[test]
fn a_hero_with_no_skills_is_not_offered_any() {
    let mut player = Player::new(Fixture::new());
    let hero = player.fixture.spawn("Hpal", 0, 0.0, 0.0);
    let view = gravefire_protocol::HeroView { level: 1, skill_points: 1, ..Default::default() };
    player.fixture.change(hero, |unit| unit.hero = Some(Box::new(view)));
    player.click([0.0, 0.0], NONE);
    let names: Vec<_> = player.controls.card(&player.fixture.world).into_iter().flatten().map(|it| it.name).collect();
    assert_eq!(names, ["Move", "Stop", "Hold Position", "Attack", "Patrol"]);
}

#[test]
fn only_what_a_script_waits_for_is_sent() {
    let (pos, button) = (Pos2::new(640.0, 360.0), PointerButton::Secondary);
    let events = [
        stroke(Key::W, true, Modifiers::SHIFT | Modifiers::ALT),
        stroke(Key::X, true, NONE),
        stroke(Key::F2, false, NONE),
        stroke(Key::Escape, true, NONE),
        Event::PointerButton { pos, button, pressed: true, modifiers: NONE },
    ];
    let sent = |mut player: Player| {
        events.iter().for_each(|event| player.tell(event.clone()));
        player.reports()
    };
    let heard = sent(Player::scripted(Hearing { keys: vec![87, 113], mouse_buttons: true, mouse_moves: false }));
    let key = |code, modifiers, is_down| Report::Key { code, modifiers, is_down };
    assert_eq!(heard[..3], [key(87, 5, true), key(113, 0, false), Report::EndCinematic]);
    assert!(matches!(heard[3..], [Report::Mouse { at, button: Some(3), is_down: true }] if at.length() < 1.0));
    assert_eq!(sent(Player::scripted(Hearing::default())), [Report::EndCinematic]);
    assert_eq!(sent(Player::new(Fixture::new())), []);
    let mut watcher = Player::scripted(Hearing::default());
    watcher.controls.watching = true;
    assert_eq!(sent(watcher), []);
}

#[test]
fn the_mouse_is_reported_twenty_times_a_second_at_most_and_not_at_rest() {
    let mut player = Player::scripted(Hearing { mouse_moves: true, ..Hearing::default() });
    for frame in 0..256u16 {
        player.controls.now = f64::from(frame) / 128.0;
        let viewport = Viewport { world: &player.fixture.world, camera_view: camera_view(), bodies: &[] };
        player.controls.report_mouse(Pos2::new(f32::from(frame.min(126)) * 4.0, 300.0), viewport);
    }
    assert_eq!(player.reports().len(), 19);
}

#[test]
fn a_pan_starts_where_the_player_is_and_then_lets_go() {
    let (mut player, mut script, mut camera) = (Player::new(Fixture::new()), ScriptCamera::default(), usual_camera());
    camera.target.x = 200.0;
    let to = |to| Glide { from: -5000.0, to, since: Millis(0), until: Millis(100) };
    player.show(|screen| {
        (screen.camera.moves, screen.camera.target) = (1, Some([to(600.0), to(0.0)]));
        (screen.camera.fields[0], screen.camera.fields[2]) = (Some(to(3300.0)), Some(to(270.0)));
    });
    assert!(script.apply(&mut camera, &player.fixture.world));
    assert_eq!((camera.target.x, camera.distance, camera.pitch.to_degrees().round()), (400.0, 2850.0, 70.0));
    player.fixture.tick();
    script.apply(&mut camera, &player.fixture.world);
    assert_eq!((camera.target.x, camera.distance), (600.0, 3800.0));

    (camera.target.x, camera.distance) = (-900.0, 1000.0);
    player.show(|screen| screen.camera.bounds = Some((Vec2::new(-800.0, -800.0), Vec2::new(800.0, 800.0))));
    assert!(!script.apply(&mut camera, &player.fixture.world));
    assert_eq!((camera.target.x, camera.distance, camera.pitch.to_degrees().round()), (-800.0, 1000.0, 90.0));

    let unit = player.fixture.spawn("ugho", 0, 100.0, 50.0);
    let following = Following { unit, offset: Vec2::new(0.0, 25.0), takes_facing: false, only_turns: false };
    player.show(|screen| screen.camera.follows = Some(following));
    script.apply(&mut camera, &player.fixture.world);
    assert_eq!(flat(camera.target), Vec2::new(100.0, 75.0));
}
