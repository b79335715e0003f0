//! What a player is shown, and what a player may ask.

use crate::{everything, id, order, point, run, setup, spawn};
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::Board;
use gravefire_protocol::{
    ArtField, Command, CueKind, MAX_QUEUED_ORDERS, Order, Playback, Refusal, Span, Target, UnitFlags, UnitId, View,
    Viewer,
};
use gravefire_sim::{HostCommand, MAX_UNITS, Spawn, SpawnError, World};

fn seen_by(world: &World, player: u8) -> View {
    world.view(Viewer::Player(PlayerId(player)), 0)
}

#[test]
fn a_player_sees_no_further_than_its_units_and_none_of_anothers_secrets() {
    let mut world = World::new(setup(Board::open_field(), true, &[("umtw", "weapsOn", "0")]));
    let wagon = world.spawn(&spawn("umtw", 0, 0.0, 0.0)).unwrap();
    let body = world.spawn(&Spawn { dead: true, ..spawn("hfoo", 1, 100.0, 0.0) }).unwrap();
    let scout = world.spawn(&spawn("hpea", 1, 0.0, 600.0)).unwrap();
    run(&mut world, 4.0);
    assert!(seen_by(&world, 1).units.keys().eq([&wagon, &body, &scout]));
    order(&mut world, &[wagon], "loadcorpse", None);
    run(&mut world, 1.0);
    assert_eq!(seen_by(&world, 0).units[&body].holder, Some(wagon));
    assert!(seen_by(&world, 1).units.keys().eq([&wagon, &scout]));
    assert!(seen_by(&world, 0).units[&wagon].private.is_some() && seen_by(&world, 1).units[&wagon].private.is_none());
    order(&mut world, &[scout], "move", point(0.0, 3000.0));
    run(&mut world, 10.0);
    assert!(seen_by(&world, 1).units.keys().eq([&scout]));
}

#[test]
fn a_refused_command_changes_nothing_and_is_told_only_to_its_player() {
    let mut world = World::new(setup(Board::open_field(), true, &[]));
    let own = world.spawn(&spawn("hfoo", 0, 0.0, 0.0)).unwrap();
    let unseen = world.spawn(&spawn("hfoo", 1, 5000.0, 0.0)).unwrap();
    let queued = Order { queued: true, ..Order::new("move", point(900.0, 0.0)) };
    for _ in 0..=MAX_QUEUED_ORDERS {
        _ = world.command(PlayerId(0), &Command::Order { units: vec![own], order: queued.clone() });
    }
    let hash = world.hash();
    for (unit, order, wanted) in [
        (unseen, Order::new("stop", None), Refusal::NotYours),
        (UnitId { serial: 9, slot: u32::MAX }, Order::new("stop", None), Refusal::NotYours),
        (own, Order::new("attack", Some(Target::Unit(unseen))), Refusal::BadTarget),
        (own, Order::new("attack", Some(Target::Prop(7))), Refusal::BadTarget),
        (own, Order::new("move", point(f32::NAN, 0.0)), Refusal::OffMap),
        (own, Order::new("move", None), Refusal::NeedsTarget),
        (own, Order::new("dance", None), Refusal::NoAbility),
        (own, queued, Refusal::TooManyOrders),
    ] {
        _ = world.command(PlayerId(0), &Command::Order { units: vec![unit], order });
        assert_eq!(seen_by(&world, 0).cues.last().unwrap().kind, CueKind::Refused { unit, refusal: wanted });
    }
    assert_eq!((world.hash(), seen_by(&world, 1).cues), (hash, vec![]));
}

#[test]
fn any_spell_shows_its_rows_art_and_words() {
    let changes = [("Arai", "Casterart", "a"), ("Arai", "Targetart", "b"), ("Arai", "Animnames", "spell,slam")];
    let mut world = World::new(setup(Board::open_field(), false, &changes));
    let caster = world.spawn(&spawn("unec", 0, 0.0, 0.0)).unwrap();
    world.spawn(&Spawn { dead: true, ..spawn("hfoo", 0, 300.0, 0.0) }).unwrap();
    order(&mut world, &[caster], "raisedead", None);
    let casting = &everything(&world).units[&caster];
    assert_eq!((casting.casting, &*casting.animation.words), (Some(id("Arai")), "spell slam"));
    run(&mut world, 0.5);
    let view = everything(&world);
    let art = view.cues.iter().map(|cue| match cue.kind {
        CueKind::Art { art, on, .. } => (art.field, on.map(|unit| unit.serial)),
        _ => panic!("{cue:?}"),
    });
    use ArtField::{Caster, Effect, Target};
    assert_eq!(
        art.collect::<Vec<_>>(),
        [(Caster, Some(1)), (Target, Some(3)), (Effect, None), (Target, Some(4)), (Effect, None)]
    );
    let buttons = &view.units[&caster].private.as_ref().unwrap().buttons;
    let button = buttons.iter().find(|button| button.ability == id("Arai")).unwrap();
    assert_eq!((button.blocked, button.cooldown.map(|span| span.fraction(4.5))), (Some(Refusal::Cooldown), Some(0.5)));
}

#[test]
fn a_corpse_shows_how_far_it_has_decayed_and_holds_there_while_reserved() {
    let mut world = World::new(setup(Board::open_field(), false, &[("hfoo", "death", "0")]));
    let body = world.spawn(&Spawn { dead: true, ..spawn("hfoo", 0, 60.0, 0.0) }).unwrap();
    let ghoul = world.spawn(&Spawn { life: Some(1.0), ..spawn("ugho", 0, 0.0, 0.0) }).unwrap();
    world.host(&HostCommand::Research(PlayerId(0), id("Ruac")));
    run(&mut world, 46.0);
    order(&mut world, &[ghoul], "cannibalize", None);
    run(&mut world, 10.0);
    let Playback::Stretched(span @ Span::Paused { .. }) = everything(&world).units[&body].animation.playback else {
        panic!()
    };
    assert_eq!(span.fraction(56.0), 0.5);
}

#[test]
fn a_full_world_refuses_more_units_and_keeps_the_corpse() {
    let mut world = World::new(setup(Board::open_field(), false, &[]));
    let caster = world.spawn(&spawn("unec", 0, 0.0, 0.0)).unwrap();
    let corpse = |place: usize| Spawn {
        dead: true,
        at: Vec2::new((place % 320) as f32, (place / 320) as f32) * 20.0,
        ..spawn("hfoo", 0, 0.0, 0.0)
    };
    assert!((1..MAX_UNITS).all(|place| world.spawn(&corpse(place)).is_ok()));
    assert_eq!(world.spawn(&corpse(0)), Err(SpawnError::TooManyUnits));
    order(&mut world, &[caster], "raisedead", None);
    assert_eq!(seen_by(&world, 0).cues[0].kind, CueKind::Refused { unit: caster, refusal: Refusal::TooManyUnits });
}

#[test]
fn a_change_of_form_plays_morph_and_ends_in_the_alternate_sequences_though_the_type_does_not_ask_for_them() {
    let changes = [("ucrm", "Animprops", ""), ("Abur", "Requires", "")];
    let mut world = World::new(setup(Board::open_field(), false, &changes));
    let fiend = world.spawn(&spawn("ucry", 0, 0.0, 0.0)).unwrap();
    let look = |world: &World| {
        let unit = &everything(world).units[&fiend];
        (unit.animation.words.to_string(), unit.flags.contains(UnitFlags::ALTERNATE))
    };
    for (name, was_burrowed) in [("burrow", false), ("unburrow", true)] {
        order(&mut world, &[fiend], name, None);
        run(&mut world, 1.0);
        assert_eq!(look(&world), ("morph".into(), was_burrowed));
        run(&mut world, 4.0);
        assert_eq!(look(&world), ("stand".into(), !was_burrowed));
    }
}
