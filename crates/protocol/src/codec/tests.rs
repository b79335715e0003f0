mod lossy;

use crate::*;
use gravefire_base::{FireSlot, Millis, ObjectId, PlayerId, STEP, Vec2};
use proptest::prelude::*;

const ID: UnitId = UnitId { serial: 7, slot: 2 };
const MARKER: ArtRef = ArtRef { row: ObjectId::new(b"Agyd"), field: ArtField::Special };

fn farm() -> UnitView {
    UnitView {
        kind: ObjectId::new(b"hhou"),
        owner: PlayerId(1),
        flags: UnitFlags::BUILDING,
        stage: Stage::Alive,
        motion: Motion::default(),
        facing: 0.0,
        animation: Animation { words: "stand".into(), playback: Playback::Loop },
        health: 255,
        life: Gauge { start: 500.0, max: 500.0, ..Gauge::default() },
        mana: Gauge::default(),
        effect: 0,
        effect_flags: EffectFlags::default(),
        second_model: Some(MARKER),
        casting: None,
        buffs: Vec::new(),
        holder: None,
        gold: None,
        shop: None,
        stats: StatsView::default(),
        hero: None,
        inventory: Vec::new(),
        private: None,
    }
}

fn view_of(time: Millis, unit: UnitView) -> View {
    View { time, units: [(ID, unit)].into(), ..View::default() }
}

#[test]
fn a_delta_keeps_the_building_flag_the_effect_its_slots_and_the_second_model() {
    let (mut encoder, mut decoder) = (Encoder::default(), Decoder::default());
    let mut send =
        |unit: &UnitView| decoder.decode(&encoder.encode(view_of(STEP, unit.clone()))).unwrap().units[&ID].clone();
    send(&farm());
    let slots = FireSlot::First.bit() | FireSlot::Sixth.bit();
    let burning = UnitView { health: 60, effect: 12, effect_flags: EffectFlags::fire(slots), ..farm() };
    send(&burning);
    // This delta says nothing of those four fields.
    let seen = send(&UnitView { health: 59, ..burning });
    assert!(seen.flags.contains(UnitFlags::BUILDING));
    assert_eq!((seen.health, seen.effect, seen.second_model), (59, 12, Some(MARKER)));
    assert_eq!(
        FireSlot::ALL.map(|slot| seen.effect_flags.burns_at(slot)),
        [true, false, false, false, false, true, false]
    );
    assert_eq!(send(&farm()), farm());
}

#[test]
fn a_steady_walk_and_steady_regeneration_send_nothing() {
    let mut encoder = Encoder::default();
    let walker = |time: Millis| UnitView {
        motion: Motion {
            start: Vec2::new(270.0 * time.seconds_f32(), 0.0),
            velocity: Vec2::new(270.0, 0.0),
            since: time,
        },
        life: Gauge { start: 10.0 + time.seconds_f32(), rate: 1.0, since: time, max: 500.0 },
        ..farm()
    };
    encoder.encode(view_of(Millis::ZERO, walker(Millis::ZERO)));
    let mut idle = Encoder::default();
    idle.encode(View::default());
    for time in (1..200).map(|tick| Millis(tick * STEP.0)) {
        let empty = idle.encode(View { time, ..View::default() });
        assert_eq!(encoder.encode(view_of(time, walker(time))), empty);
    }
}

#[test]
fn a_delta_without_its_base_is_refused() {
    let mut encoder = Encoder::default();
    encoder.encode(view_of(STEP, farm()));
    let delta = encoder.encode(view_of(STEP, UnitView { health: 1, ..farm() }));
    assert_eq!(Decoder::default().decode(&delta), Err(DecodeError::Unknown(7)));
}

#[test]
fn a_new_encoder_replaces_what_a_decoder_knew() {
    let mut decoder = Decoder::default();
    decoder.decode(&Encoder::default().encode(view_of(Millis(9000), farm()))).unwrap();
    let earlier = View { time: STEP, ..View::default() };
    assert_eq!(decoder.decode(&Encoder::default().encode(&earlier)), Ok(&earlier));
}

#[test]
fn values_that_a_client_would_trip_on_are_refused() {
    let far = Motion { start: Vec2::new(f32::INFINITY, 0.0), ..Motion::default() };
    let button = |mana_cost| Button { mana_cost, ..button() };
    for (unit, what) in [
        (UnitView { motion: far, ..farm() }, "place"),
        (UnitView { facing: f32::NAN, ..farm() }, "angle"),
        (UnitView { owner: PlayerId(200), ..farm() }, "player"),
        (UnitView { life: Gauge { max: f32::INFINITY, ..Gauge::default() }, ..farm() }, "number"),
        (
            UnitView { private: Some(OwnerView { buttons: vec![button(f32::NAN)], ..OwnerView::default() }), ..farm() },
            "number",
        ),
    ] {
        let update = Encoder::default().encode(view_of(STEP, unit));
        assert_eq!(Decoder::default().decode(&update), Err(DecodeError::Impossible(what)));
    }
}

#[test]
fn a_unit_that_swerves_every_tick_costs_under_60_bytes_a_second_and_ends_in_its_exact_place() {
    let (mut encoder, mut idle, mut decoder) =
        (Encoder::new(Fidelity::Thrifty), Encoder::default(), Decoder::default());
    let (mut random, mut unit, mut bytes) = (gravefire_base::Random::new(1), farm(), 0);
    for tick in 0..1240 {
        let (time, facing) = (Millis(tick * STEP.0), random.between(-0.8, 0.8) + tick as f32 / 50.0);
        let velocity = Vec2::from_angle(facing) * if tick < 1200 { 270.0 } else { 0.0 };
        unit.motion = Motion { start: unit.motion.at(time), velocity, since: time };
        unit.facing = if tick < 1200 { gravefire_base::wrap_angle(facing) } else { unit.facing };
        let update = encoder.encode(view_of(time, unit.clone()));
        bytes += update.len() - idle.encode(View { time, ..View::default() }).len();
        let seen = &decoder.decode(&update).unwrap().units[&ID];
        assert!(seen.motion.at(time).distance(unit.motion.start) <= 48.0);
    }
    assert!(decoder.view().units[&ID].motion.start.distance(unit.motion.start) <= 0.25);
    assert!(bytes / 62 <= 60, "{bytes} bytes in 62 seconds");
}

fn button() -> Button {
    Button {
        ability: MARKER.row,
        level: 1,
        order: Some("raisedead".into()),
        autocast: None,
        mana_cost: 75.0,
        cooldown: None,
        blocked: None,
        aim: Aim::Nothing,
        active: false,
        area: 0.0,
        book: None,
    }
}

/// Its values are whole numbers, which no tolerance hides.
fn any_view() -> impl Strategy<Value = View> {
    use prop::collection::{btree_map, btree_set, vec};
    let private = (any::<bool>(), prop_oneof![8 => 0usize..3, 1 => Just(80)]).prop_map(|(ordered, buttons)| {
        OwnerView { order: ordered.then(|| "move".into()), buttons: vec![button(); buttons], ..OwnerView::default() }
    });
    let words = prop::sample::select(&["walk", "spell slam"]);
    let unit =
        (0u8..3, 0u16..3, -1i8..2, prop::option::of(private), words).prop_map(|(effect, bits, x, private, words)| {
            UnitView {
                effect,
                effect_flags: EffectFlags(bits),
                flags: UnitFlags::from_bits_truncate(bits),
                motion: Motion { start: Vec2::new(f32::from(x) * 100.5, 0.0), ..Motion::default() },
                animation: Animation { words: words.into(), playback: Playback::Loop },
                second_model: private.is_some().then_some(MARKER),
                private,
                ..farm()
            }
        });
    let id = (0u32..5).prop_map(|serial| UnitId { serial: serial * 1000, slot: serial });
    let missile = (0u8..2).prop_map(|weapon| MissileView {
        shooter: ObjectId::new(b"unec"),
        weapon,
        owner: PlayerId(0),
        launched_from: Vec2::ZERO,
        motion: Motion::default(),
        target: Some(ID),
        aim: Vec2::ZERO,
        spell: None,
    });
    let cue = any::<u64>()
        .prop_map(|sequence| Cue { sequence, kind: CueKind::Refused { unit: ID, refusal: Refusal::NoMana } });
    let corners = || vec(0usize..150, 0..60).prop_map(Corners::from_iter);
    let fog = prop::option::of((corners(), corners()).prop_map(|(visible, explored)| Fog { visible, explored }));
    let item = (0u8..2).prop_map(|x| ItemView { kind: ObjectId::new(b"rnec"), at: Vec2::new(x.into(), 0.0) });
    let things = (btree_map(id, unit, 0..5), btree_map(0u32..4, missile, 0..3), btree_map(0u32..3, item, 0..3));
    (things, btree_set(0u32..5, 0..3), vec(cue, 0..2), fog, corners()).prop_map(
        |((units, missiles, items), destroyed_props, cues, fog, blight)| View {
            time: STEP,
            units,
            missiles,
            items,
            destroyed_props,
            cues,
            fog,
            blight,
            ..View::default()
        },
    )
}

proptest! {
    #[test]
    fn the_client_has_what_the_server_sent(views in prop::collection::vec(any_view(), 1..6)) {
        let (mut encoder, mut decoder) = (Encoder::default(), Decoder::default());
        for view in views {
            prop_assert_eq!(decoder.decode(&encoder.encode(&view)), Ok(&view));
        }
    }

    #[test]
    fn fuzz_updates(
        views in [any_view(), any_view()],
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let (mut encoder, mut decoder) = (Encoder::default(), Decoder::default());
        decoder.decode(&encoder.encode(&views[0])).unwrap();
        let mut bytes = encoder.encode(&views[1]);
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        if decoder.decode(&bytes).is_err() {
            prop_assert_eq!(decoder.view(), &views[0]);
        }
    }
}
