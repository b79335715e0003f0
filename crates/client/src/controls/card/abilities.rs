//! The buttons for spells, for the skills that a hero can learn, and for items.

use super::{Action, ButtonImage, DisabledReason, Page, Slot, map_title};
use crate::controls::Selection;
use crate::world::World;
use gravefire_base::ObjectId;
use gravefire_data::{ObjectKind, means};
use gravefire_protocol::{Button, CarriedItem, HeroView, Refusal, UnitId};

/// Every button of the player's selected units of one kind.
pub fn buttons<'a>(
    world: &'a World,
    selection: &'a Selection,
    kind: ObjectId,
) -> impl Iterator<Item = (UnitId, &'a Button)> {
    let units = selection.of_kind(world, kind);
    units.flat_map(|(id, unit)| unit.private.iter().flat_map(|private| &private.buttons).map(move |it| (id, it)))
}

pub fn orders(world: &World, selection: &Selection, kind: ObjectId) -> Vec<Slot> {
    let learn = hero(world, selection, kind).filter(|(_, hero)| can_learn(hero)).map(|(_, hero)| Slot {
        description: Some("Spends a skill point. A hero gains one with each level.".into()),
        count: Some(hero.skill_points),
        place: Some([3, 1]),
        ..Slot::new(Action::Turn(Page::Skills), "Learn a Skill", ButtonImage::Drawn)
    });
    learn.into_iter().chain(page(world, selection, kind, None)).collect()
}

/// Maps often give a hero all its spells at once, and leave it points with nothing to spend them on.
pub fn can_learn(hero: &HeroView) -> bool {
    hero.skill_points > 0 && hero.skills.iter().any(|skill| skill.blocked != Some(Refusal::SkillMastered))
}

/// The abilities in a book, or with none those that are in no book.
pub fn page(world: &World, selection: &Selection, kind: ObjectId, book: Option<ObjectId>) -> Vec<Slot> {
    let mut abilities = Vec::new();
    for (_, button) in buttons(world, selection, kind).filter(|(_, button)| button.book == book) {
        if !abilities.contains(&button.ability) {
            abilities.push(button.ability);
        }
    }
    let slots = abilities.into_iter().filter_map(|ability| {
        let slot = spell(world, selection, kind, ability)?;
        let is_book = buttons(world, selection, kind).any(|(_, button)| button.book == Some(ability));
        Some(if is_book { Slot { action: Action::Turn(Page::Book(ability)), passive: false, ..slot } } else { slot })
    });
    slots.collect()
}

/// The ability of a carried item that has a page of buttons.
pub fn book_in(world: &World, hero: UnitId, item: ObjectId) -> Option<ObjectId> {
    let (given, buttons) = (&world.rules.items.get(item)?.abilities, &world.unit(hero)?.private.as_ref()?.buttons);
    buttons.iter().filter_map(|button| button.book).find(|book| given.contains(book))
}

fn spell(world: &World, selection: &Selection, kind: ObjectId, ability: ObjectId) -> Option<Slot> {
    let row = world.rules.abilities.get(ability)?;
    let all = || buttons(world, selection, kind).map(|(_, button)| button).filter(|it| it.ability == ability);
    // The group can cast as soon as any one of it can.
    let readiest = |one: &&Button, other: &&Button| {
        one.blocked.is_some().cmp(&other.blocked.is_some()).then(waiting(world, one).total_cmp(&waiting(world, other)))
    };
    let button = all().min_by(readiest)?;
    let autocast = button.autocast.as_ref().map(|_| all().all(|it| matches!(it.autocast, Some((true, _)))));
    let icon = row.off_icon.clone().filter(|_| autocast == Some(false) || button.active).or_else(|| row.icon.clone());
    let icon = world.row_text(ability, "art", 1).map(|file| file.as_str().into()).or(icon);
    let title = || map_title(world, ObjectKind::Ability, ability, "Tip", button.level);
    let name = world.row_text(ability, "tip", button.level).or_else(title).unwrap_or_else(|| row.name.clone());
    let words = |field: &str| {
        let given = world.row_text(ability, &field.to_lowercase(), button.level);
        given.or_else(|| world.rules.tooltip(ObjectKind::Ability, ability, field, button.level))
    };
    let is_skill = hero(world, selection, kind).is_some() && row.level_count > 1;
    Some(Slot {
        description: words("Unubertip").filter(|_| button.active).or_else(|| words("Ubertip")),
        letter: row.hotkey,
        place: row.button,
        autocast,
        count: is_skill.then_some(button.level),
        under_way: button.active || button.order.as_deref().is_some_and(|order| selection.is_doing(world, order)),
        ..of_button(world, button, Slot::new(Action::Ability { kind, ability }, &name, ButtonImage::Icon(icon)))
    })
}

fn waiting(world: &World, button: &Button) -> f64 {
    button.cooldown.map_or(0.0, |span| world.seconds_left(span))
}

fn of_button(world: &World, button: &Button, slot: Slot) -> Slot {
    let disabled = button.blocked.map(|refusal| match refusal {
        Refusal::Cooldown => DisabledReason::Cooldown,
        Refusal::NoMana => DisabledReason::Mana,
        Refusal::Requires => {
            let all = world.rules.abilities.get(button.ability).into_iter().flat_map(|row| &row.requires).copied();
            let means = world.own_side().map(|own_side| means!(&world.rules, own_side));
            super::offers::lacking(world, all.filter(|it| means.is_none_or(|means| means.count(it.id) < it.amount)))
        }
        other => DisabledReason::Locked(world.rules.refusal_text(other.key())),
    });
    let cooldown = button.cooldown.filter(|_| waiting(world, button) > 0.0);
    Slot { passive: button.order.is_none(), mana_cost: button.mana_cost, cooldown, disabled, ..slot }
}

fn hero<'a>(world: &'a World, selection: &'a Selection, kind: ObjectId) -> Option<(UnitId, &'a HeroView)> {
    selection.of_kind(world, kind).next().and_then(|(id, unit)| Some((id, unit.hero.as_deref()?)))
}

pub fn skills(world: &World, selection: &Selection, kind: ObjectId) -> Vec<Slot> {
    let Some((id, hero)) = hero(world, selection, kind) else { return Vec::new() };
    let unmastered = hero.skills.iter().filter(|skill| skill.blocked != Some(Refusal::SkillMastered));
    let slots = unmastered.filter_map(|skill| {
        let (row, level) = (world.rules.abilities.get(skill.ability)?, skill.level.saturating_add(1));
        let words = |field| world.rules.tooltip(ObjectKind::Ability, row.id, field, level);
        let disabled = skill.blocked.map(|refusal| match refusal {
            Refusal::HeroLevel => format!("Requires hero level {}.", skill.hero_level_needed),
            other => world.rules.refusal_text(other.key()),
        });
        let title = map_title(world, ObjectKind::Ability, row.id, "Researchtip", 1)
            .map_or_else(|| format!("Learn {}, level {level}", row.name), |it| it.replace("%d", &level.to_string()));
        let action = Action::Learn { hero: id, ability: row.id };
        Some(Slot {
            description: words("Researchubertip").or_else(|| words("Ubertip")),
            letter: row.learning.hotkey.or(row.hotkey),
            place: row.learning.button,
            disabled: disabled.map(DisabledReason::Locked),
            count: Some(level),
            ..Slot::of_row(action, "Learn", &row.name, Some(title), row.learning.icon.clone())
        })
    });
    slots.collect()
}

/// An item in a hero's inventory, as a button.
pub fn item_slot(world: &World, hero: UnitId, carried: &CarriedItem) -> Option<Slot> {
    let item = world.rules.items.get(carried.kind)?;
    let slot = Slot {
        description: world.rules.tooltip(ObjectKind::Item, item.id, "Ubertip", 1),
        count: Some(carried.charges).filter(|&charges| charges > 0),
        passive: book_in(world, hero, item.id).is_none(),
        ..Slot::new(Action::UseItem { hero, item: item.id }, &item.name, ButtonImage::Icon(item.icon.clone()))
    };
    Some(match &carried.button {
        Some(button) => Slot { passive: false, ..of_button(world, button, slot) },
        None => slot,
    })
}
