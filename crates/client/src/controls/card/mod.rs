//! The command card: what the selection can be told to do, where each button sits, and its key.

mod abilities;
mod basic;
mod offers;
mod shop;

pub use abilities::{book_in, buttons, can_learn, item_slot};
pub use basic::Basic;
pub use shop::service;

use super::Selection;
use crate::preferences::{Binding, Chord, KeyboardLayout, Keys};
use crate::world::World;
use egui::Key;
use gravefire_base::{Millis, ObjectId};
use gravefire_data::ObjectKind;
use gravefire_data::economy::{Offer, Price};
use gravefire_formats::GamePath;
use gravefire_protocol::{Span, UnitId};

pub const COLUMNS: usize = 4;
pub const ROWS: usize = 3;
const LAST_PLACE: [u8; 2] = [3, 2];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Orders,
    Buildings,
    Skills,
    /// The abilities in a Spell Book.
    Book(ObjectId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Basic(Basic),
    Turn(Page),
    /// For the selected units of one kind.
    Ability {
        kind: ObjectId,
        ability: ObjectId,
    },
    Learn {
        hero: UnitId,
        ability: ObjectId,
    },
    Offer(Offer),
    Revive {
        altar: UnitId,
        hero: UnitId,
    },
    Buy {
        shop: UnitId,
        product: ObjectId,
    },
    /// One of a shop's abilities.
    Service {
        shop: UnitId,
        ability: ObjectId,
    },
    /// The last entry of a queue, or an unfinished building.
    Cancel(UnitId),
    UseItem {
        hero: UnitId,
        item: ObjectId,
    },
    DropItem {
        hero: UnitId,
        item: ObjectId,
    },
    /// It is on no card, and needs no selection.
    Ping,
}

/// Where the key of a button is kept.
pub enum HotkeyOwner {
    Table(Binding),
    Row(ObjectId),
}

impl Action {
    pub fn hotkey_owner(self) -> Option<HotkeyOwner> {
        Some(match self {
            Self::Basic(order) => HotkeyOwner::Table(order.binding()),
            Self::Turn(Page::Buildings) => HotkeyOwner::Table(Binding::Build),
            Self::Turn(Page::Skills) => HotkeyOwner::Table(Binding::Learn),
            Self::Ability { ability, .. } | Self::Learn { ability, .. } | Self::Turn(Page::Book(ability)) => {
                HotkeyOwner::Row(ability)
            }
            Self::Offer(offer) => HotkeyOwner::Row(offer.id),
            Self::Buy { product: row, .. } | Self::Service { ability: row, .. } => HotkeyOwner::Row(row),
            _ => return None,
        })
    }
}

#[derive(Debug, Clone)]
pub enum ButtonImage {
    /// With no icon, its caption.
    Icon(Option<GamePath>),
    /// One of the HUD's built-in glyphs.
    Drawn,
}

/// Why a button would do nothing now.
#[derive(Debug, Clone, PartialEq)]
pub enum DisabledReason {
    Cooldown,
    Mana,
    /// The player cannot pay, for this reason.
    Price(String),
    /// For this reason, such as a requirement.
    Locked(String),
}

#[derive(Debug, Clone)]
pub struct Slot {
    pub action: Action,
    pub name: String,
    /// What is written on it in place of a missing icon: its name without the verb.
    pub caption: String,
    pub description: Option<String>,
    pub face: ButtonImage,
    pub hotkey: Option<Chord>,
    pub passive: bool,
    pub price: Price,
    pub time: Millis,
    pub mana_cost: f32,
    pub cooldown: Option<Span>,
    pub disabled: Option<DisabledReason>,
    pub autocast: Option<bool>,
    /// Some unit is carrying this order out.
    pub under_way: bool,
    /// For its corner: a level, charges or skill points.
    pub count: Option<u32>,
    /// The letter, and the column and row, that its data asks for.
    letter: Option<char>,
    place: Option<[u8; 2]>,
}

impl Slot {
    fn new(action: Action, name: &str, face: ButtonImage) -> Self {
        Self {
            action,
            name: name.to_owned(),
            caption: name.to_owned(),
            description: None,
            face,
            hotkey: None,
            passive: false,
            price: Price::default(),
            time: Millis::ZERO,
            mana_cost: 0.0,
            cooldown: None,
            disabled: None,
            autocast: None,
            under_way: false,
            count: None,
            letter: None,
            place: None,
        }
    }

    /// A button for a row of the data, such as `Build` and `Farm`. A map's own `title` takes the place of the two.
    fn of_row(action: Action, verb: &str, name: &str, title: Option<String>, icon: Option<GamePath>) -> Self {
        let title = title.unwrap_or_else(|| format!("{verb} {name}").trim_start().to_owned());
        Self { caption: name.to_owned(), ..Self::new(action, &title, ButtonImage::Icon(icon)) }
    }

    /// A button in the last place, which Esc presses.
    fn cancel_button(action: Action, name: &str) -> Self {
        Self {
            hotkey: Some(Chord::plain(Key::Escape)),
            place: Some(LAST_PLACE),
            ..Self::new(action, name, ButtonImage::Drawn)
        }
    }
}

/// The heading of a row's tooltip on a map with a script. Authors write it for players, and leave a row's name as it
/// was, or fill it with notes to themselves.
fn map_title(world: &World, table: ObjectKind, id: ObjectId, field: &str, level: u32) -> Option<String> {
    let title = world.is_scripted().then(|| world.rules.tooltip(table, id, field, level))??;
    Some(title.trim().to_owned()).filter(|title| !title.is_empty())
}

/// Row by row, from the top left.
pub type Card = [Option<Slot>; COLUMNS * ROWS];

/// One page for the selection's units of this kind. The basic orders on it are those of the whole selection.
pub fn card(world: &World, selection: &Selection, keys: &Keys, kind: ObjectId, page: Page) -> Card {
    let back = (page != Page::Orders).then(|| Slot::cancel_button(Action::Turn(Page::Orders), "Back"));
    let mut slots: Vec<Slot> = back.into_iter().collect();
    match page {
        Page::Orders => {
            slots.extend(basic::slots(world, selection));
            slots.extend(offers::orders(world, selection, kind));
            slots.extend(shop::slots(world, selection));
            slots.extend(abilities::orders(world, selection, kind));
        }
        Page::Buildings => slots.extend(offers::buildings(world, kind)),
        Page::Skills => slots.extend(abilities::skills(world, selection, kind)),
        Page::Book(book) => slots.extend(abilities::page(world, selection, kind, Some(book))),
    }
    let mut card = arrange(slots);
    assign_hotkeys(&mut card, keys);
    card
}

/// Those that ask for a free place get it, and then the others fill the gaps from the bottom row up.
fn arrange(slots: Vec<Slot>) -> Card {
    let (mut card, mut unplaced) = (Card::default(), Vec::new());
    for slot in slots {
        let asked = slot.place.map(|place| place.map(usize::from)).filter(|&[x, y]| x < COLUMNS && y < ROWS);
        match asked.map(|[x, y]| &mut card[y * COLUMNS + x]) {
            Some(place @ None) => *place = Some(slot),
            _ => unplaced.push(slot),
        }
    }
    let gaps = card.chunks_mut(COLUMNS).rev().flatten().filter(|place| place.is_none());
    gaps.zip(unplaced).for_each(|(place, slot)| *place = Some(slot));
    card
}

/// The player's own choices come first, then the data's letters. A button whose letter is taken gets one of its name's.
fn assign_hotkeys(card: &mut Card, keys: &Keys) {
    let of_letter = |letter: char| Key::from_name(&letter.to_string()).filter(|_| letter.is_alphabetic());
    let mut taken = Vec::new();
    for round in 0..3 {
        let places = card.iter_mut().zip(KeyboardLayout::GRID);
        for (slot, place) in places.filter_map(|(slot, place)| Some((slot.as_mut()?, place))) {
            let holder = slot.action.hotkey_owner();
            let letters = match (round, &holder) {
                _ if slot.passive || slot.hotkey.is_some() => continue,
                (0, _) if keys.grid => place.name().chars().collect(),
                (1, _) => slot.letter.into_iter().collect(),
                (2, None | Some(HotkeyOwner::Row(_))) => slot.name.chars().collect(),
                _ => Vec::new(),
            };
            let chosen = holder.filter(|_| round == 0 && !keys.grid).and_then(|holder| match holder {
                HotkeyOwner::Table(binding) => keys.chord(binding),
                HotkeyOwner::Row(id) => keys.buttons.get(&id).copied(),
            });
            let mut wanted = chosen.into_iter().chain(letters.into_iter().filter_map(of_letter).map(Chord::plain));
            slot.hotkey = wanted.find(|&chord| !taken.contains(&chord) && !keys.is_kept_from_card(chord));
            taken.extend(slot.hotkey);
        }
    }
}
