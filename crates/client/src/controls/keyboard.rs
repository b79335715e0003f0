//! What a key does to the selection and the card.

use super::card::{self, Action, HotkeyOwner, Page};
use super::{Controls, Recall};
use crate::preferences::{Binding, Chord, digit};
use crate::world::World;
use egui::Key;

impl Controls {
    /// A key of the keyboard. Under grid keys it is its `place` that picks a button, whatever it types.
    pub(super) fn key_at(&mut self, world: &World, chord: Chord, place: Option<Key>, shift: bool) {
        let by_place = Chord { key: place.unwrap_or(chord.key), ..chord };
        if self.keys.is_by_place(by_place) && !self.keys.is_kept_from_card(by_place) {
            self.press_hotkey(world, by_place, shift);
        } else if !self.keys.is_by_place(chord) || self.keys.binding(chord).is_some_and(|it| !it.is_for_card()) {
            self.key(world, chord, shift);
        }
    }

    pub fn key(&mut self, world: &World, chord: Chord, shift: bool) {
        if let Some(action) = self.rebinding.take() {
            return self.rebind(action, chord);
        }
        let binding = self.keys.binding(chord).filter(|binding| !binding.is_for_card());
        let place_in = |list: &[Binding]| list.iter().position(|&listed| Some(listed) == binding);
        match (binding, digit(chord.key).filter(|_| !chord.alt)) {
            (None, _) if chord.key == Key::Escape && self.aiming.is_some() => self.aiming = None,
            (None, Some(group)) if chord.ctrl || shift => self.groups.assign(world, group, &self.selection, shift),
            (None, Some(group)) => self.recall(world, Recall::Group(group), false),
            (None, None) => self.press_hotkey(world, chord, shift),
            (Some(Binding::NextKind), _) => self.select(|selection| selection.choose_next_kind(world)),
            (Some(Binding::IdleWorker), _) => self.recall(world, Recall::IdleWorker, shift),
            (Some(Binding::Formation), _) => self.formation.toggle(),
            (Some(Binding::Army), _) => self.recall(world, Recall::Army, shift),
            (Some(Binding::Ping), _) => self.aim_ping(),
            (Some(Binding::GoToBase), _) => self.recall(world, Recall::Base, false),
            _ if let Some(hero) = place_in(&Binding::HEROES) => self.recall(world, Recall::Hero(hero), shift),
            _ if let Some(place) = place_in(&Binding::ITEMS).or(place_in(&Binding::KEYPAD_ITEMS)) => {
                let carrier = self.selection.leader(world).filter(|(_, unit)| world.commands(unit));
                if let Some((hero, Some(Some(item)))) = carrier.map(|(id, unit)| (id, unit.inventory.get(place))) {
                    self.perform(world, Action::UseItem { hero, item: item.kind }, shift);
                }
            }
            _ => {}
        }
    }

    /// With Alt, a button's key switches its autocast.
    fn press_hotkey(&mut self, world: &World, chord: Chord, shift: bool) {
        // The key of a spell that the card on show lacks goes to the next kind that has it.
        let others = self.selection.kinds(world).into_iter().skip(1).filter(|_| self.page == Page::Orders);
        let others = others.flat_map(|kind| card::card(world, &self.selection, &self.keys, kind, Page::Orders));
        let spells = others.flatten().filter(|slot| matches!(slot.action, Action::Ability { .. }));
        let slots: Vec<_> = self.card(world).into_iter().flatten().chain(spells).collect();
        let with_key = |chord| slots.iter().find(|slot| slot.hotkey == Some(chord));
        if let Some(slot) = with_key(chord) {
            self.press(world, slot, shift);
        } else if let Some(slot) = with_key(Chord { alt: false, ..chord }) {
            self.toggle_autocast(world, slot.action);
        } else if chord.key == Key::Escape {
            self.select(|selection| selection.clear());
        }
    }

    fn rebind(&mut self, action: Action, chord: Chord) {
        let global = self.keys.binding(chord).filter(|binding| !binding.is_for_card());
        let taken = global.map(|binding| format!("{chord} is taken: {}", binding.label()));
        match (action.hotkey_owner(), taken.or(chord.rebindable().err())) {
            _ if chord.key == Key::Escape => {}
            (_, Some(why)) => self.refuse(format!("{why}.")),
            (Some(HotkeyOwner::Table(binding)), _) => _ = self.keys.bind(binding, Some(chord)),
            (Some(HotkeyOwner::Row(id)), _) => _ = self.keys.buttons.insert(id, chord),
            (None, _) => {}
        }
    }
}
