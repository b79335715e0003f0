//! The orders that need no ability.

use super::{Action, ButtonImage, Slot};
use crate::controls::Selection;
use crate::preferences::Binding;
use crate::world::World;
use gravefire_data::rules::Delivery;
use gravefire_protocol::{Order, UnitFlags, UnitView};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Basic {
    Move,
    Stop,
    Hold,
    Attack,
    Patrol,
    Rally,
    AttackGround,
}

impl Basic {
    const ALL: [Self; 7] =
        [Self::Move, Self::Stop, Self::Hold, Self::Attack, Self::Patrol, Self::Rally, Self::AttackGround];

    pub fn order(self) -> &'static str {
        [Order::MOVE, Order::STOP, Order::HOLD, Order::ATTACK, Order::PATROL, Order::RALLY, Order::ATTACK_GROUND]
            [self as usize]
    }

    pub fn binding(self) -> Binding {
        use Binding::*;
        [Move, Stop, Hold, Attack, Patrol, Rally, AttackGround][self as usize]
    }

    pub fn needs_target(self) -> bool {
        !matches!(self, Self::Stop | Self::Hold)
    }

    pub fn name(self) -> &'static str {
        ["Move", "Stop", "Hold Position", "Attack", "Patrol", "Set Rally Point", "Attack Ground"][self as usize]
    }

    fn description(self) -> &'static str {
        match self {
            Self::Move => "Goes to a point or follows a unit, without fighting on the way.",
            Self::Stop => "Drops every order.",
            Self::Hold => "Stays put, and fights only what comes within reach.",
            Self::Attack => "Attacks a unit or a tree, or goes to a point and fights on the way.",
            Self::Patrol => "Walks to a point and back until told otherwise, and fights on the way.",
            Self::Rally => "New units go there. New workers sent to a mine or a tree begin to harvest.",
            Self::AttackGround => "Shells a point until told otherwise, whether or not anyone stands there.",
        }
    }

    pub fn suits(self, world: &World, unit: &UnitView) -> bool {
        let Some(kind) = world.kind(unit) else { return false };
        let moves = kind.speed > 0.0 || unit.stats.speed > 0.0;
        let fights = !kind.weapons.is_empty() && !unit.flags.contains(UnitFlags::UNDER_CONSTRUCTION);
        match self {
            Self::Move | Self::Hold | Self::Patrol => moves,
            Self::Attack => fights,
            Self::Stop => moves || fights,
            Self::Rally => kind.economy.rallies() && !(kind.building && moves),
            Self::AttackGround => fights && kind.weapons.iter().any(|weapon| weapon.delivery == Delivery::Artillery),
        }
    }
}

/// Those that suit any of the selection.
pub fn slots<'a>(world: &'a World, selection: &'a Selection) -> impl Iterator<Item = Slot> + 'a {
    let placed = Basic::ALL.into_iter().zip([[0, 0], [1, 0], [2, 0], [3, 0], [0, 1], [3, 1], [3, 1]]);
    let offered = placed.filter(|(basic, _)| selection.commanded(world).any(|(_, unit)| basic.suits(world, unit)));
    offered.map(|(basic, place)| Slot {
        description: Some(basic.description().into()),
        place: Some(place),
        under_way: selection.is_doing(world, basic.order()),
        ..Slot::new(Action::Basic(basic), basic.name(), ButtonImage::Drawn)
    })
}
