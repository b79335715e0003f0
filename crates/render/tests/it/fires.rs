//! The starter set's fires on a model that is nothing but Sprite points.

use super::*;
use gravefire_animation::{FIRE_SLOTS, Overlay};
use gravefire_data::fire::{FireFamily, FireOverlays, health_byte};
use gravefire_formats::model::{Attachment, Track};

/// The points stand in a row, so far apart that each has a column of the picture to itself.
const SPACING: f32 = 400.0;
const SIZE: UVec2 = UVec2::new(6 * 80, 120);

fn row_of_slots() -> Model {
    let mut model = empty();
    for (index, slot) in FIRE_SLOTS.into_iter().enumerate() {
        let pivot = Vec3::new(0.0, (index as f32 - 2.5) * SPACING, -220.0);
        let node = model.add_node(Node { name: format!("Sprite {slot} Ref"), pivot, ..Node::default() });
        model.attachments.push(Attachment { node, ..Attachment::default() });
    }
    model
}

fn burn(model: Model, family: FireFamily, life: f32) -> Picture {
    let (mut actor, view, library) = (actor(model), front(300.0).camera.view(SIZE), studio().library.clone());
    let overlays = FireOverlays::standard();
    let models =
        overlays.get(FireOverlays::effect(family, health_byte(life, 100.0))).into_iter().flat_map(|fire| &fire.models);
    let fires = models.map(|(slot, path)| Overlay::fire(slot.word(), library.model(path.as_str()).unwrap()));
    actor.set_overlays(&fires.collect::<Vec<_>>());
    actor.prewarm();
    view.animate(&mut actor, 0.0);
    Picture::of(&scene(view, [&actor]))
}

fn is_flame(color: [u8; 3]) -> bool {
    color.iter().any(|&channel| channel > 190)
}

/// The slots in whose columns there are pixels that pass the test.
fn slots_with(picture: &Picture, test: impl Fn([u8; 3]) -> bool) -> Vec<&'static str> {
    let pixels = picture.pixels(test);
    let count = |column: usize| pixels.iter().filter(|(place, _)| (place.x / 80.0) as usize == column).count();
    (0..6).filter(|&column| count(column) > 3).map(|column| FIRE_SLOTS[column]).collect()
}

#[test]
fn each_tier_of_each_family_burns_at_its_slots_in_its_colour() {
    let tiers: [(f32, &[&str]); 4] = [
        (76.0, &[]),
        (75.0, &["first", "second"]),
        (50.0, &["first", "second", "fourth", "fifth"]),
        (25.0, &["first", "second", "third", "fourth", "fifth"]),
    ];
    for (family, strongest) in [(FireFamily::Human, 0), (FireFamily::Undead, 1), (FireFamily::NightElf, 2)] {
        let mut smaller = 0;
        for (life, slots) in tiers {
            let picture = burn(row_of_slots(), family, life);
            assert_eq!(slots_with(&picture, is_flame), slots, "{family:?} at {life}%");
            let flames = picture.pixels(is_flame);
            if !slots.is_empty() {
                let total = |channel: &usize| flames.iter().map(|(_, color)| u32::from(color[*channel])).sum::<u32>();
                assert_eq!((0..3).max_by_key(total), Some(strongest), "{family:?} at {life}%");
                assert!(std::mem::replace(&mut smaller, flames.len() / slots.len()) < smaller, "{family:?} at {life}%");
            }
        }
    }
}

#[test]
fn a_missing_or_hidden_slot_leaves_its_column_untouched() {
    let mut model = row_of_slots();
    model.attachments[3].visibility = Track::step([(0, 0.0)]);
    model.attachments.remove(1);
    assert_eq!(slots_with(&burn(model, FireFamily::Human, 10.0), |color| color != GREY), ["first", "third", "fifth"]);
}

#[test]
fn smoke_darkens_what_lies_behind_it() {
    for family in [FireFamily::Human, FireFamily::Undead, FireFamily::NightElf] {
        let mut model = row_of_slots();
        add_square(&mut model, -300.0, vec![unshaded(0)]);
        model.geosets[0].positions.iter_mut().for_each(|corner| *corner *= Vec3::new(1.0, 40.0, 40.0));
        let picture = burn(model, family, 10.0);
        assert_eq!(
            slots_with(&picture, |color| color.iter().all(|&channel| channel < 150)),
            FIRE_SLOTS[..5],
            "{family:?}"
        );
    }
}
