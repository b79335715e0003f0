//! The command card: what the selection can be told to do, and where each button sits.

use super::Selection;
use crate::world::World;
use gravefire_base::ObjectId;
use gravefire_formats::GamePath;
use gravefire_protocol::{Button, Order, Refusal, Span, UnitId, UnitView};

pub const COLUMNS: usize = 4;
pub const ROWS: usize = 3;

/// An order that needs no ability.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Basic {
    Move,
    Stop,
    Hold,
    Attack,
    Patrol,
}

impl Basic {
    /// In the order of their places on the card.
    const ALL: [Self; 5] = [Self::Move, Self::Stop, Self::Hold, Self::Attack, Self::Patrol];

    pub fn order(self) -> &'static str {
        [Order::MOVE, Order::STOP, Order::HOLD, Order::ATTACK, Order::PATROL][self as usize]
    }

    pub fn needs_target(self) -> bool {
        !matches!(self, Self::Stop | Self::Hold)
    }

    pub fn name(self) -> &'static str {
        ["Move", "Stop", "Hold Position", "Attack", "Patrol"][self as usize]
    }

    fn description(self) -> &'static str {
        match self {
            Self::Move => "Goes to a point or follows a unit, without fighting on the way.",
            Self::Stop => "Drops every order.",
            Self::Hold => "Stays put, and fights only what comes within reach.",
            Self::Attack => "Attacks a unit or a tree, or goes to a point and fights on the way.",
            Self::Patrol => "Walks to a point and back until told otherwise, and fights on the way.",
        }
    }

    pub fn suits(self, world: &World, unit: &UnitView) -> bool {
        let (moves, fights) =
            world.kind(unit).map_or((false, false), |kind| (kind.speed > 0.0, !kind.weapons.is_empty()));
        match self {
            Self::Move | Self::Hold | Self::Patrol => moves,
            Self::Attack => fights,
            Self::Stop => moves || fights,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Basic(Basic),
    /// For the selected units of one kind.
    Ability {
        kind: ObjectId,
        ability: ObjectId,
    },
}

#[derive(Debug, Clone)]
pub struct Slot {
    pub action: Action,
    pub name: String,
    pub description: Option<String>,
    pub hotkey: Option<char>,
    pub icon: Option<GamePath>,
    pub passive: bool,
    pub mana_cost: f32,
    pub cooldown: Option<Span>,
    pub blocked: Option<Refusal>,
    pub autocast: Option<bool>,
    /// Some unit is carrying this order out.
    pub under_way: bool,
}

/// Row by row, from the top left.
pub type Card = [Option<Slot>; COLUMNS * ROWS];

/// The basic orders of the whole selection, and the abilities of its units of this kind.
pub fn card(world: &World, selection: &Selection, kind: ObjectId) -> Card {
    let mut card = Card::default();
    let doing = |order: &str| {
        let mut orders = selection.commanded(world).filter_map(|(_, unit)| unit.private.as_ref()?.order.as_ref());
        orders.any(|current| current.eq_ignore_ascii_case(order))
    };
    for (place, basic) in card.iter_mut().zip(Basic::ALL) {
        *place = selection.commanded(world).any(|(_, unit)| basic.suits(world, unit)).then(|| Slot {
            action: Action::Basic(basic),
            name: basic.name().into(),
            description: Some(basic.description().into()),
            hotkey: basic.name().chars().next(),
            icon: None,
            passive: false,
            mana_cost: 0.0,
            cooldown: None,
            blocked: None,
            autocast: None,
            under_way: doing(basic.order()),
        });
    }
    let mut abilities = Vec::new();
    for (_, button) in buttons(world, selection, kind) {
        if !abilities.contains(&button.ability) {
            abilities.push(button.ability);
        }
    }
    let mut rows: Vec<_> = abilities.into_iter().filter_map(|ability| world.rules.abilities.get(ability)).collect();
    // Those that ask for a place get theirs before the others fill the gaps.
    rows.sort_by_key(|row| row.button.is_none());
    for row in rows {
        let all = || buttons(world, selection, kind).map(|(_, button)| button).filter(|it| it.ability == row.id);
        // The group can cast as soon as any one of it can.
        let waiting = |button: &Button| button.cooldown.map_or(0.0, |span| world.seconds_left(span));
        let readiest = |one: &&Button, other: &&Button| {
            one.blocked.is_some().cmp(&other.blocked.is_some()).then(waiting(one).total_cmp(&waiting(other)))
        };
        let Some(button) = all().min_by(readiest) else { continue };
        let autocast = button.autocast.as_ref().map(|_| all().all(|it| matches!(it.autocast, Some((true, _)))));
        let hotkey = row.hotkey.filter(|&key| card.iter().flatten().all(|slot| slot.hotkey != Some(key)));
        let asked = row.button.map(|[column, row]| (usize::from(column), usize::from(row)));
        let asked = asked.filter(|&(column, row)| column < COLUMNS && row < ROWS).map(|(x, y)| y * COLUMNS + x);
        let from_the_bottom = (0..ROWS).rev().flat_map(|row| row * COLUMNS..(row + 1) * COLUMNS);
        let Some(place) = asked.into_iter().chain(from_the_bottom).find(|&place| card[place].is_none()) else { break };
        card[place] = Some(Slot {
            action: Action::Ability { kind, ability: row.id },
            name: row.name.clone(),
            description: row.description(),
            hotkey: hotkey.filter(|_| button.order.is_some()),
            icon: row.off_icon.clone().filter(|_| autocast == Some(false)).or_else(|| row.icon.clone()),
            passive: button.order.is_none(),
            mana_cost: button.mana_cost,
            cooldown: button.cooldown.filter(|_| waiting(button) > 0.0),
            blocked: button.blocked,
            autocast,
            under_way: button.order.as_deref().is_some_and(doing),
        });
    }
    card
}

/// Every button of the player's selected units of one kind.
pub fn buttons<'a>(
    world: &'a World,
    selection: &'a Selection,
    kind: ObjectId,
) -> impl Iterator<Item = (UnitId, &'a Button)> {
    let units = selection.commanded(world).filter(move |(_, unit)| unit.kind == kind);
    units.flat_map(|(id, unit)| unit.private.iter().flat_map(|private| &private.buttons).map(move |it| (id, it)))
}
