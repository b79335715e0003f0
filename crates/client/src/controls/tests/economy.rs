//! Building, training, harvesting, heroes and groups.

use super::*;

use crate::preferences::Binding;
use gravefire_protocol::{CarriedItem, HeroView, ItemView, PlayerView, Production, Skill, WorkView};

fn id(letters: &str) -> ObjectId {
    letters.parse().unwrap()
}

/// A hall far to the north, and peasants on a line through the middle of the screen.
pub(super) fn town(gold: u32) -> (Player, UnitId, [UnitId; 2]) {
    let mut fixture = Fixture::new();
    let owned = [(id("htow"), 1)].into();
    fixture
        .view
        .players
        .insert(fixture.world.player, PlayerView { gold, lumber: 500, food_made: 12, owned, ..Default::default() });
    let hall = fixture.spawn("htow", 0, 0.0, 500.0);
    let peasants = [-200.0, 200.0].map(|x| fixture.spawn("hpea", 0, x, 0.0));
    (Player::new(fixture), hall, peasants)
}

impl Player {
    /// Presses the key that the card shows for a unit type or an upgrade.
    fn press_offer(&mut self, product: &str) {
        let card = self.controls.card(&self.fixture.world);
        let slot = card.iter().flatten().find(|slot| matches!(slot.action, Action::Offer(it) if it.id == id(product)));
        self.key(slot.unwrap().hotkey.unwrap().key, NONE);
    }

    pub(super) fn refusal(&mut self) -> Option<String> {
        let mut feedback = std::mem::take(&mut self.controls.feedback).into_iter();
        feedback.find_map(|feedback| if let Feedback::Refused(why) = feedback { Some(why) } else { None })
    }
}

#[test]
fn a_blocked_site_is_refused_and_the_building_stays_in_hand() {
    let (mut player, _, [peasant, _]) = town(500);
    player.click([-200.0, 0.0], NONE);
    player.key(Key::B, NONE);
    player.press_offer("hhou");
    let site = player.controls.site(&player.fixture.world, Vec2::new(0.0, 260.0), false).unwrap();
    assert!(site.cells.iter().any(|&(_, free)| free) && site.cells.iter().any(|&(_, free)| !free));
    player.click([0.0, 260.0], NONE);
    assert_eq!(
        (player.refusal().as_deref(), player.controls.take_commands()),
        (Some("Something is in the way."), vec![])
    );
    player.click([-390.0, -130.0], SHIFT);
    player.click([390.0, -130.0], NONE);
    let build =
        |x, queued| Command::Build { workers: vec![peasant], kind: id("hhou"), at: Vec2::new(x, -128.0), queued };
    assert_eq!(player.controls.take_commands(), [build(-384.0, true), build(384.0, false)]);
    assert_eq!((player.controls.aiming, player.controls.page), (None, Page::Orders));
}

#[test]
fn what_is_too_dear_or_locked_is_refused_with_its_reason() {
    let (mut player, ..) = town(10);
    player.click([-200.0, 0.0], NONE);
    player.key(Key::B, NONE);
    player.press_offer("hhou");
    assert_eq!((player.refusal().as_deref(), player.controls.aiming), (Some("Too little gold."), None));
    player.press_offer("hars");
    let keep = player.fixture.world.rules.label(id("hkee"), 0).name;
    assert_eq!(player.refusal(), Some(format!("Requires {keep}.")));
    player.key(Key::Escape, NONE);
    assert_eq!((player.controls.page, player.selected().len()), (Page::Orders, 1));
}

#[test]
fn a_building_trains_rallies_and_cancels() {
    let (mut player, hall, _) = town(500);
    player.key(Key::Backspace, NONE);
    assert_eq!((player.selected(), player.controls.look_at), (&[hall][..], Some(Vec2::new(0.0, 500.0))));
    player.press_offer("hpea");
    assert_eq!(player.controls.take_commands(), [Command::Produce { buildings: vec![hall], product: id("hpea") }]);
    player.right_click([500.0, 0.0], NONE);
    assert_eq!(player.sent().0, [hall]);
    let queue = vec![Production { product: id("hpea"), hero: None, span: None }];
    let work = Some(Box::new(WorkView { queue, ..Default::default() }));
    player.fixture.change(hall, |unit| unit.private.as_mut().unwrap().work = work);
    player.key(Key::Escape, NONE);
    assert_eq!(player.controls.take_commands(), [Command::Cancel { building: hall, place: None }]);
}

#[test]
fn groups_are_set_added_to_and_visited() {
    let (mut player, _, [west, east]) = town(0);
    player.click([-200.0, 0.0], NONE);
    player.key(Key::Num1, Modifiers::COMMAND);
    player.click([200.0, 0.0], NONE);
    player.key(Key::Num2, Modifiers::COMMAND);
    player.key(Key::Num1, NONE);
    assert_eq!((player.selected(), player.controls.look_at), (&[west][..], None));
    player.key(Key::Num1, NONE);
    assert_eq!(player.controls.look_at, Some(Vec2::new(-200.0, 0.0)));
    player.key(Key::Num2, SHIFT);
    player.key(Key::Num2, NONE);
    assert_eq!(player.selected(), [west, east]);
    player.fixture.change(west, |unit| unit.stage = Stage::Flesh);
    player.key(Key::Num1, NONE);
    assert_eq!(player.selected(), [east]);
}

#[test]
fn the_idle_worker_key_goes_round_those_with_no_order() {
    let (mut player, _, [west, east]) = town(0);
    let busy = player.fixture.spawn("hpea", 0, 0.0, -200.0);
    player.fixture.change(busy, |unit| unit.private.as_mut().unwrap().order = Some("move".into()));
    for expected in [west, east, west] {
        player.key(Key::F8, NONE);
        assert_eq!(player.selected(), [expected]);
    }
    player.key(Key::F8, SHIFT);
    assert_eq!(player.selected(), [west, east]);
}

#[test]
fn a_hero_learns_picks_up_and_uses_while_its_escort_only_walks() {
    let (mut player, ..) = town(0);
    let [hero, escort] = [("Hpal", -400.0), ("hfoo", 400.0)].map(|(kind, x)| player.fixture.spawn(kind, 0, x, -200.0));
    let skills = vec![Skill { ability: id("AHhb"), level: 0, hero_level_needed: 1, blocked: None }];
    player.fixture.view.items.insert(7, ItemView { kind: id("rnec"), at: Vec2::new(0.0, -200.0) });
    player.fixture.change(hero, |unit| {
        unit.hero = Some(Box::new(HeroView { level: 1, skill_points: 1, skills, ..Default::default() }));
        unit.inventory = vec![None, Some(CarriedItem { kind: id("phea"), charges: 1, button: None })];
    });
    player.key(Key::F1, NONE);
    player.key(Key::O, NONE);
    let skill = player.controls.card(&player.fixture.world).into_iter().flatten().next().unwrap();
    player.key(skill.hotkey.unwrap().key, NONE);
    assert_eq!(player.sent(), (vec![hero], Order { ability: Some(id("AHhb")), ..Order::new(Order::LEARN, None) }));
    player.key(Key::Num2, Modifiers::ALT);
    assert_eq!(player.sent(), (vec![hero], Order { ability: Some(id("phea")), ..Order::new(Order::USE_ITEM, None) }));
    player.key(Key::F4, NONE);
    player.right_click([0.0, -200.0], NONE);
    let smart = |unit, target| Command::Order { units: vec![unit], order: Order::new(Order::SMART, Some(target)) };
    let walk = Target::Point(Vec2::new(0.0, -200.0));
    assert_eq!(player.controls.take_commands(), [smart(hero, Target::Item(7)), smart(escort, walk)]);
}

#[test]
fn keys_follow_the_players_choices() {
    let (mut player, hall, _) = town(500);
    player.key(Key::Backspace, NONE);
    let train = player.controls.card(&player.fixture.world).into_iter().flatten().next().unwrap();
    for (key, refused) in [(Key::F10, true), (Key::Num3, true), (Key::J, false)] {
        player.controls.rebinding = Some(train.action);
        player.key(key, NONE);
        assert_eq!(player.refusal().is_some(), refused, "{key:?}");
    }
    player.key(Key::J, NONE);
    player.controls.keys.grid = true;
    player.key(Key::Q, NONE);
    assert_eq!(
        player.controls.take_commands(),
        vec![Command::Produce { buildings: vec![hall], product: id("hpea") }; 2]
    );
    player.controls.keys.bind(Binding::IdleWorker, Some(Chord::plain(Key::Q)));
    player.key(Key::Q, NONE);
    assert!(player.controls.take_commands().is_empty() && player.selected() != [hall]);
}

#[test]
fn every_offer_of_every_type_has_a_place_and_a_key_of_its_own() {
    let (mut player, ..) = town(0);
    let rules = player.fixture.world.rules.clone();
    for kind in rules.units.all().iter().filter(|kind| rules.offers(kind).next().is_some()) {
        let maker = player.fixture.spawn(&kind.id.to_string(), 0, 0.0, 0.0);
        player.controls.select(|selection| selection.set(&player.fixture.world, [maker], false));
        let mut shown = Vec::new();
        for page in [Page::Orders, Page::Buildings] {
            player.controls.page = page;
            let slots: Vec<_> = player.controls.card(&player.fixture.world).into_iter().flatten().collect();
            let keys: BTreeSet<_> = slots.iter().filter_map(|slot| slot.hotkey).collect();
            assert_eq!(keys.len(), slots.len(), "{}", kind.id);
            shown.extend(slots.iter().map(|slot| slot.action));
        }
        let awaits_research = |id| rules.upgrades.all().iter().any(|it| it.availability().any(|it| it == (id, true)));
        let mut offers = rules.offers(kind).filter(|offer| !awaits_research(offer.id));
        assert!(offers.all(|offer| shown.contains(&Action::Offer(offer))), "{}", kind.id);
    }
}

#[test]
fn one_who_only_watches_is_told_so_and_sends_nothing() {
    let (mut player, ..) = town(500);
    player.controls.watching = true;
    player.click([200.0, 0.0], NONE);
    player.right_click([0.0, -200.0], NONE);
    assert!(player.refusal().is_some_and(|why| why.contains("watching")));
    assert_eq!((player.controls.take_commands(), player.controls.acknowledgement), (vec![], None));
}

#[test]
fn the_base_key_goes_round_the_halls_of_every_race_and_tier() {
    let (mut player, first, _) = town(0);
    player.fixture.spawn("ugrv", 0, 900.0, 0.0);
    let [second, third] = ["unpl", "unp2"].map(|kind| player.fixture.spawn(kind, 0, 2000.0, 0.0));
    for expected in [first, second, third, first] {
        player.key(Key::Backspace, NONE);
        assert_eq!(player.selected(), [expected]);
    }
}

#[test]
fn a_neutral_shop_sells_what_is_in_stock_and_aims_its_services() {
    use gravefire_protocol::{Aim, Refusal, ShopView, WareKind, WareView};
    let (mut player, ..) = town(200);
    let shop = player.fixture.spawn("hhou", 15, 0.0, -200.0);
    player.controls.select(|selection| selection.set(&player.fixture.world, [shop], false));
    assert!(player.controls.card(&player.fixture.world).iter().all(Option::is_none));

    let ware = |product, kind, gold, blocked| {
        let (product, stock) = (id(product), Some(1));
        WareView { product, kind, gold, lumber: 0, food: 0, stock, wait: None, blocked }
    };
    let wares = vec![
        ware("phea", WareKind::Item, 150, None),
        ware("pman", WareKind::Item, 201, None),
        ware("hfoo", WareKind::Unit, 100, Some(Refusal::OutOfStock)),
        ware("Andt", WareKind::Service { order: "neutraldetectaoe".into(), aim: Aim::Point }, 50, None),
    ];
    player.fixture.change(shop, |unit| unit.shop = Some(Box::new(ShopView { wares, patron: None })));
    let press = |player: &mut Player, action| {
        let card = player.controls.card(&player.fixture.world);
        let slot = card.iter().flatten().find(|slot| slot.action == action).unwrap();
        player.controls.press(&player.fixture.world, slot, false);
        (player.controls.take_commands(), player.refusal())
    };
    let buy = |product| Action::Buy { shop, product: id(product) };
    assert_eq!(press(&mut player, buy("phea")), (vec![Command::Buy { shop, product: id("phea") }], None));
    assert_eq!(press(&mut player, buy("pman")), (vec![], Some("Too little gold.".into())));
    assert_eq!(press(&mut player, buy("hfoo")), (vec![], Some("That is out of stock.".into())));
    assert_eq!(press(&mut player, Action::Service { shop, ability: id("Andt") }), (vec![], None));
    player.click([390.0, -130.0], NONE);
    let (units, order) = player.sent();
    assert_eq!((units, order.name.as_str(), order.target.is_some()), (vec![shop], "neutraldetectaoe", true));
}
