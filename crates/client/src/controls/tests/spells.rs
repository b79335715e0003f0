//! Aiming spells, Spell Books and Attack Ground.

use super::*;
use card::ButtonImage;
use gravefire_protocol::Aim;

fn button(ability: &[u8; 4], order: Option<&str>) -> Button {
    Button {
        ability: ObjectId::new(ability),
        level: 1,
        order: order.map(str::to_owned),
        autocast: None,
        aim: Aim::Nothing,
        active: false,
        mana_cost: 0.0,
        cooldown: None,
        blocked: None,
        area: 0.0,
        book: None,
    }
}

impl Player {
    /// With one unit selected, at the origin.
    fn commanding(kind: &str, buttons: Vec<Button>) -> Self {
        let mut fixture = Fixture::new();
        let id = fixture.spawn(kind, 0, 0.0, 0.0);
        fixture.change(id, |unit| unit.private.as_mut().unwrap().buttons = buttons);
        let mut player = Self::new(fixture);
        player.select_all();
        player
    }

    fn slot(&self, name: &str) -> Option<card::Slot> {
        self.controls.card(&self.fixture.world).into_iter().flatten().find(|slot| slot.name == name)
    }

    fn press(&mut self, name: &str) {
        self.key(self.slot(name).unwrap().hotkey.unwrap().key, NONE);
    }

    /// Clicks a unit, which must give an order at the ground near it.
    fn aim_past_a_unit(&mut self) -> String {
        self.fixture.spawn("ugho", 1, 300.0, 0.0);
        self.click([300.0, 0.0], NONE);
        let (_, order) = self.sent();
        assert!(matches!(order.target, Some(Target::Point(at)) if at.distance(Vec2::new(300.0, 0.0)) < 1.0));
        order.name
    }
}

#[test]
fn an_area_shows_only_while_its_spell_is_aimed() {
    let blizzard = Button { aim: Aim::Point, area: 200.0, ..button(b"AHbz", Some("blizzard")) };
    let mut player = Player::commanding("hmpr", vec![blizzard]);
    let area = |player: &Player| player.controls.aimed_area(&player.fixture.world);
    assert_eq!(area(&player), None);
    player.press("Hailstorm");
    assert_eq!(area(&player), Some(200.0));
    assert_eq!((player.aim_past_a_unit(), area(&player)), ("blizzard".into(), None));
}

#[test]
fn a_book_keeps_its_spells_on_a_page_of_their_own() {
    let stomp = Button { book: Some(ObjectId::new(b"Aspb")), ..button(b"AOws", Some("stomp")) };
    let mut player = Player::commanding("hmpr", vec![button(b"Aspb", None), stomp, button(b"AEev", None)]);
    let shown = |player: &Player| ["Spell Book", "Sidestep", "Hoof Stamp", "Back"].map(|it| player.slot(it).is_some());
    assert_eq!(shown(&player), [true, true, false, false]);
    assert!(player.slot("Sidestep").unwrap().passive);
    player.press("Spell Book");
    assert_eq!(shown(&player), [false, false, true, true]);
    player.press("Hoof Stamp");
    assert_eq!(player.sent().1.name, "stomp");
    player.key(Key::Escape, NONE);
    assert_eq!(shown(&player), [true, true, false, false]);
}

#[test]
fn a_spell_that_is_turned_on_shows_its_other_icon() {
    let icons = [false, true].map(|active| {
        let player = Player::commanding("hmpr", vec![Button { active, ..button(b"AEim", Some("immolation")) }]);
        let ButtonImage::Icon(Some(icon)) = player.slot("Burning Mantle").unwrap().face else { panic!("no icon") };
        icon.file_name().to_owned()
    });
    assert_eq!(icons, ["PoisonFlames.blp", "PoisonFlamesStop.blp"]);
}

#[test]
fn only_artillery_attacks_the_ground() {
    assert!(Player::commanding("hrif", Vec::new()).slot("Attack Ground").is_none());
    let mut player = Player::commanding("hmtm", Vec::new());
    player.key(Key::G, NONE);
    assert_eq!(player.aim_past_a_unit(), Order::ATTACK_GROUND);
}

#[test]
fn a_living_unit_that_cannot_be_selected_is_clicked_through() {
    let mut player = Player::commanding("hfoo", Vec::new());
    let locust = player.fixture.spawn("ugho", 1, 300.0, 0.0);
    player.fixture.change(locust, |unit| unit.flags = UnitFlags::empty());
    player.right_click([300.0, 0.0], NONE);
    assert!(matches!(player.sent().1.target, Some(Target::Point(_))));
}
