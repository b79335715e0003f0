//! The views and the hash that go by marks, against the whole ones. The other files' random play is watched too.

use crate::chaos::{self, pick};
use crate::{everything, for_seeds, id, setup, spawn};
use gravefire_base::{Millis, PlayerId, Random, Vec2};
use gravefire_data::{Board, Terrain};
use gravefire_protocol::*;
use gravefire_sim::*;
use std::collections::BTreeMap;

/// Player 3 never has a unit, and sees only what others share with it.
const VIEWERS: [Viewer; 4] =
    [Viewer::AllSeeing, Viewer::Player(PlayerId(0)), Viewer::Player(PlayerId(1)), Viewer::Player(PlayerId(3))];

#[derive(Clone)]
struct Client {
    feed: ViewFeed,
    /// What the updates add up to.
    view: View,
    /// One is given the updates, and the other whole views.
    encoders: [Encoder; 2],
}

impl Client {
    fn new(viewer: Viewer) -> Self {
        let encoder = Encoder::new(Fidelity::Thrifty);
        Self { feed: ViewFeed::new(viewer), view: View::default(), encoders: [encoder.clone(), encoder] }
    }

    fn apply(&mut self, ViewUpdate { rest, units, courses, keeps_players, keeps_destroyed_props }: ViewUpdate) {
        let (old, view) = (std::mem::replace(&mut self.view, rest), &mut self.view);
        view.units = old.units;
        if keeps_players {
            view.players = old.players;
        }
        if keeps_destroyed_props {
            view.destroyed_props = old.destroyed_props;
        }
        let mut updates = BTreeMap::new();
        units.into_iter().for_each(|(id, update)| assert!(updates.insert(id, update).is_none(), "{id:?} comes twice"));
        for NewCourse { unit, motion, facing } in courses {
            let hot = HotFields { motion, facing, ..view.units[&unit].hot_fields() }.as_of(view.time);
            assert!(updates.insert(unit, UnitUpdate::Hot(hot)).is_none(), "{unit:?} comes twice");
        }
        for (id, unit) in &mut view.units {
            if !updates.contains_key(id) && !unit.flags.contains(UnitFlags::REMEMBERED) {
                assert!(unit.hot_fields().is_still() || old.time == view.time, "{id:?} is left out");
                unit.set_hot_fields(unit.hot_fields().as_of(view.time));
            }
        }
        for (id, update) in updates {
            match update {
                UnitUpdate::Whole(unit) => drop(view.units.insert(id, *unit)),
                UnitUpdate::Hot(hot) => view.units.get_mut(&id).unwrap().set_hot_fields(hot),
                UnitUpdate::Gone => drop(view.units.remove(&id).unwrap()),
            }
        }
    }

    fn check(&mut self, world: &mut World) {
        let (viewer, time) = (self.feed.viewer(), world.time());
        let mut whole = world.view(viewer, self.feed.last_cue());
        viewer.player().into_iter().for_each(|it| world.preview_corpses(it, &self.feed.previewed, &mut whole));
        let update = world.changes([viewer]).follow(&mut self.feed);
        let bytes = self.encoders[0].encode_update(update.clone());
        self.apply(update);
        assert!(self.view.units.keys().eq(whole.units.keys()), "the units of {viewer:?} at {time:?}");
        for ((id, kept), whole) in self.view.units.iter().zip(whole.units.values()) {
            assert_eq!(kept, whole, "{id:?} for {viewer:?} at {time:?}");
        }
        assert_eq!(self.view, whole, "for {viewer:?}");
        assert!(bytes == self.encoders[1].encode(whole), "the bytes for {viewer:?} at {time:?}");
    }
}

/// Clients who come, miss ticks, change seats and ask about corpses at random, and a recorder's sightings.
pub struct Audience {
    random: Random,
    clients: Vec<Client>,
    recorder: ViewFeed,
    sightings: BTreeMap<UnitId, UnitSighting>,
}

impl Audience {
    pub fn new(seed: u64) -> Self {
        let (clients, recorder) = (VIEWERS.map(Client::new).to_vec(), ViewFeed::new(Viewer::AllSeeing));
        Self { random: Random::new(seed), clients, recorder, sightings: BTreeMap::new() }
    }

    /// It may be called at any moment between ticks.
    pub fn check(&mut self, world: &mut World) {
        assert_eq!(world.changes([]).state_hash(), world.state_hash(), "the hash at {:?}", world.time());
        for client in &mut self.clients {
            match self.random.below(400) {
                0 => *client = Client::new(client.feed.viewer()),
                1 => client.feed.set_viewer(*pick(&mut self.random, &VIEWERS)),
                2..6 => client.feed.previewed = client.view.units.keys().copied().take(60).collect(),
                6..12 => client.feed.previewed.clear(),
                12..40 => continue,
                _ => {}
            }
            client.check(world);
        }
        self.sightings.extend(world.changes([]).follow_sightings(&mut self.recorder));
        self.sightings.retain(|_, sighting| *sighting != UnitSighting::default());
        let whole = world.sightings(&world.players().collect::<Vec<_>>(), u64::MAX);
        let masks = |of: fn(&UnitSighting) -> u32| -> BTreeMap<UnitId, u32> {
            self.sightings.iter().map(|(&id, it)| (id, of(it))).filter(|&(_, mask)| mask != 0).collect()
        };
        assert_eq!((masks(|it| it.seen_by), masks(|it| it.shared_with)), (whole.units, whole.shared_units));
    }
}

/// What only a script would do to sight and to the players, on ground wide enough to hide in.
fn upset(world: &mut World, random: &mut Random) {
    let units: Vec<UnitId> = world.units().map(|unit| unit.id).collect();
    let (unit, player, is_on) = (*pick(random, &units), PlayerId(random.below(2) as u8), random.below(2) == 0);
    let at = Vec2::new(random.between(-3500.0, 3500.0), random.between(-3500.0, 3500.0));
    let area = Area::Circle { centre: at, radius: 900.0 };
    match random.below(40) {
        0 => world.set_has_fog(random.below(4) != 0),
        1 => {
            let flags = Alliance::from_bits_truncate(random.below(16) as u8);
            world.set_alliance(player, PlayerId(random.below(4) as u8), flags);
        }
        2 | 3 => {
            let state = *pick(random, &[FogState::Visible, FogState::Fogged, FogState::Masked]);
            world.create_fog_modifier(FogModifier { player, area, state });
        }
        4..7 => world.remove_fog_modifier(random.below(30)),
        7..10 => world.switch_status(unit, Statuses::INVISIBLE, is_on),
        10 => world.switch_status(unit, Statuses::HIDDEN, is_on),
        11 => world.edit_settings(unit, |it| (it.shares_sight, it.eats_nothing) = (random.below(16), is_on)),
        12 => _ = world.add_ability(unit, id("Atru")),
        13 => world.set_hour(random.below(24).into()),
        14 => world.set_blight(area, is_on),
        15 => world.set_research_level(player, id(pick::<&str>(random, &["Ruac", "Rhde", "Rune"])), random.below(3)),
        16 => world.set_ability_enabled(player, id(pick::<&str>(random, &["Arai", "Adef", "AHad"])), is_on),
        17 => world.edit_player_terms(player, |terms| terms.food_made = random.below(50) as i32),
        18 => world.set_tech_limit(player, id("HERO"), is_on.then_some(1)),
        19 => world.set_has_mask(is_on),
        20 | 21 => _ = world.create_prop(id("LTlt"), at, 0.0, 1.0, 0),
        22 | 23 => world.set_prop_life(random.below(12), if is_on { 50.0 } else { 0.0 }),
        24 => world.edit_prop_terms(random.below(12), |terms| terms.is_hidden = is_on),
        25 => world.set_owner(unit, player),
        26 if world.living(unit).is_some_and(|it| it.unit_type().building) => world.reveal(player, unit),
        27 => world.remove_unit(unit, Removal::Deleted),
        28..31 => _ = world.spawn(&spawn(pick::<&str>(random, &["hhou", "htow", "hpea"]), player.0, at.x, at.y)),
        31 | 32 => _ = world.create_corpse(id("hfoo"), player, at, 0.0),
        _ => world.place_unit(unit, at),
    }
}

#[test]
fn sweep_kept_views_and_the_kept_hash_equal_the_whole_ones_whatever_a_script_does_to_sight() {
    let board = Board { terrain: Terrain::flat(64, 64), ..Board::open_field() };
    let setup = setup(board, true, &[("Misc", "BoneDecayTime", "9"), ("Acan", "Requires", "htow")]);
    let play = |seed| {
        let (mut world, mut random) = (World::new(Setup { seed, ..setup.clone() }), Random::new(seed));
        let (mut audience, mut seen) = (Audience::new(seed), UnitFlags::empty());
        (0..25).for_each(|_| chaos::recruit(&mut world, &mut random));
        for _ in 0..700 {
            match random.below(200) {
                0 => world = world.clone(),
                1 => {
                    world = World::restore(world.setup().clone(), &world.snapshot()).unwrap();
                    audience = Audience::new(random.next_u64());
                }
                2..60 => world.enter(|world| upset(world, &mut random)),
                60..100 => {
                    let view = everything(&world);
                    chaos::meddle(&mut world, &mut random, &view);
                }
                _ => {}
            }
            if random.below(8) == 0 {
                audience.check(&mut world);
            }
            world.step();
            audience.check(&mut world);
            seen.extend(audience.clients.iter().flat_map(|it| it.view.units.values()).map(|unit| unit.flags));
        }
        seen
    };
    let mut unseen = UnitFlags::REMEMBERED | UnitFlags::INVISIBLE | UnitFlags::INSIDE;
    // Any change of the rules changes what a seed comes to, so there are seeds to spare.
    let is_complete = (0..8).any(|seed| {
        unseen -= play(seed);
        unseen.is_empty()
    });
    assert!(is_complete, "never seen: {unseen:?}");
    for_seeds(64, |seed| _ = play(seed));
}

#[test]
fn what_only_waits_is_in_no_update() {
    let mut world = World::new(setup(Board::open_field(), true, &[]));
    for place in 0..40 {
        let x = place as f32 * 200.0 - 4000.0;
        world.spawn(&Spawn { dead: true, ..spawn("hfoo", 1, x, 0.0) }).unwrap();
        world.spawn(&Spawn { life: Some(100.0), ..spawn("hhou", 0, x, 300.0) }).unwrap();
    }
    let walker = world.spawn(&spawn("hfoo", 0, 0.0, -200.0)).unwrap();
    crate::order(&mut world, &[walker], Order::MOVE, crate::point(3500.0, -200.0));
    crate::run(&mut world, 7.0);
    let mut feed = ViewFeed::new(VIEWERS[1]);
    assert_eq!(world.changes(VIEWERS).follow(&mut feed).units.len(), 81);
    while world.time() < Millis(10_000) {
        world.step();
        let update = world.changes(VIEWERS).follow(&mut feed);
        assert!(update.units.is_empty() && update.keeps_players);
        assert!(matches!(update.courses[..], [NewCourse { unit, .. }] if unit == walker));
    }
}
