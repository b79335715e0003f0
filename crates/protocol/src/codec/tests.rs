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
        stats: Default::default(),
        hero: None,
        inventory: Vec::new(),
        holder: None,
        gold: None,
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
    for time in (1..200).map(|tick| Millis(tick * STEP.0)) {
        let empty = Encoder::default().encode(View { time, ..View::default() });
        assert_eq!(encoder.encode(view_of(time, walker(time))), empty);
    }
}

#[test]
fn a_delta_without_its_base_is_refused() {
    let mut encoder = Encoder::default();
    encoder.encode(view_of(STEP, farm()));
    let delta = encoder.encode(view_of(STEP, UnitView { health: 1, ..farm() }));
    assert_eq!(Decoder::default().decode(&delta), Err(DecodeError::UnknownUnit(7)));
}

fn any_view() -> impl Strategy<Value = View> {
    let unit = (0u8..3, any::<u16>(), -500.0f32..500.0, any::<bool>()).prop_map(|(effect, bits, x, marked)| UnitView {
        effect,
        effect_flags: EffectFlags(bits),
        flags: UnitFlags::from_bits_truncate(bits),
        motion: Motion { start: Vec2::new(x, 0.0), ..Motion::default() },
        second_model: marked.then_some(MARKER),
        private: marked.then(OwnerView::default),
        ..farm()
    });
    let id = (0u32..5).prop_map(|serial| UnitId { serial, slot: 0 });
    let missile = (0u8..2).prop_map(|weapon| MissileView {
        shooter: ObjectId::new(b"unec"),
        weapon,
        spell: None,
        owner: PlayerId(0),
        launched_from: Vec2::ZERO,
        motion: Motion::default(),
        target: Some(ID),
        aim: Vec2::ZERO,
    });
    let cue = any::<u64>()
        .prop_map(|sequence| Cue { sequence, kind: CueKind::Refused { unit: ID, refusal: Refusal::NoMana } });
    let item = (0.0f32..2.0).prop_map(|x| ItemView { kind: ObjectId::new(b"rnec"), at: Vec2::new(x.floor(), 0.0) });
    use prop::collection::{btree_map, btree_set, vec};
    (
        btree_map(id, unit, 0..4),
        btree_map(0u32..4, missile, 0..3),
        btree_set(0u32..5, 0..3),
        vec(cue, 0..2),
        btree_map(0u32..3, item, 0..3),
    )
        .prop_map(|(units, missiles, fallen_props, cues, items)| View {
            time: STEP,
            items,
            units,
            missiles,
            fallen_props,
            cues,
            ..View::default()
        })
}

proptest! {
    #[test]
    fn the_client_ends_with_what_the_server_sent(views in prop::collection::vec(any_view(), 1..6)) {
        let (mut encoder, mut decoder) = (Encoder::default(), Decoder::default());
        for view in views {
            let seen = decoder.decode(&encoder.encode(view.clone())).unwrap();
            prop_assert_eq!(seen, encoder.sent());
            prop_assert!(seen.units.keys().eq(view.units.keys()));
            for (seen, unit) in seen.units.values().zip(view.units.values()) {
                prop_assert!(seen.motion.at(STEP).distance(unit.motion.at(STEP)) <= 0.25);
                prop_assert_eq!(&UnitView { motion: unit.motion, ..seen.clone() }, unit);
            }
        }
    }

    #[test]
    fn fuzz_updates(view in any_view(), edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let mut bytes = Encoder::default().encode(view);
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        let mut decoder = Decoder::default();
        if decoder.decode(&bytes).is_err() {
            prop_assert_eq!(decoder.view(), &View::default());
        }
    }
}
