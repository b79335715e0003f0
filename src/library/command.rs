use gravefire_base::{ObjectId, Vec2};
use gravefire_protocol::{self as protocol, Order, UnitId};

/// Something that a player asks for. [`Game::submit`](crate::Game::submit) checks it as it would a person's.
#[derive(Debug, Clone, PartialEq)]
pub struct Command(pub(super) protocol::Command);

/// What an order is aimed at.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Target {
    /// For an order such as `stop` or `cannibalize`.
    Nothing,
    /// A place on the ground.
    Point(Vec2),
    /// A unit, a building, a mine or a corpse.
    Unit(UnitId),
    /// A number from [`View::trees`](crate::View::trees).
    Tree(u32),
    /// A number from [`View::items`](crate::View::items).
    Item(u32),
}

impl Command {
    /// An order by its stock string, such as `move`, `attack`, `smart`, `harvest`, `repair` or `raisedead`.
    pub fn order(units: impl IntoIterator<Item = UnitId>, name: &str, target: Target) -> Self {
        let target = match target {
            Target::Nothing => None,
            Target::Point(point) => Some(protocol::Target::Point(point)),
            Target::Unit(unit) => Some(protocol::Target::Unit(unit)),
            Target::Tree(tree) => Some(protocol::Target::Prop(tree)),
            Target::Item(item) => Some(protocol::Target::Item(item)),
        };
        Self(protocol::Command::Order { units: units.into_iter().collect(), order: Order::new(name, target) })
    }

    /// A worker starts a building. It is paid for at once.
    pub fn build(worker: UnitId, kind: ObjectId, at: Vec2) -> Self {
        Self(protocol::Command::Build { workers: vec![worker], kind, at, queued: false })
    }

    /// A building trains a unit, researches an upgrade, or becomes another type.
    pub fn produce(building: UnitId, product: ObjectId) -> Self {
        Self(protocol::Command::Produce { buildings: vec![building], product })
    }

    /// Takes the last entry out of a building's queue, or gives up an unfinished building.
    pub fn cancel(building: UnitId) -> Self {
        Self(protocol::Command::Cancel { building, place: None })
    }

    /// An altar brings back a fallen hero.
    pub fn revive(altar: UnitId, hero: UnitId) -> Self {
        Self(protocol::Command::Revive { altar, hero })
    }

    /// A hero spends a skill point.
    pub fn learn(hero: UnitId, skill: ObjectId) -> Self {
        Self::order([hero], Order::LEARN, Target::Nothing).naming(skill)
    }

    /// A hero uses an item of this type that it carries.
    pub fn use_item(hero: UnitId, item: ObjectId, target: Target) -> Self {
        Self::order([hero], Order::USE_ITEM, target).naming(item)
    }

    /// Buys an item or a unit from a shop, for the player's nearest unit that can take it.
    pub fn buy(shop: UnitId, product: ObjectId) -> Self {
        Self(protocol::Command::Buy { shop, product })
    }

    /// Says something to a map's script.
    pub fn chat(text: &str) -> Self {
        Self(protocol::Command::Report(protocol::Report::Chat(text.to_owned())))
    }

    /// The player gives up.
    pub fn surrender() -> Self {
        Self(protocol::Command::Surrender)
    }

    /// Makes an order or a building wait behind the unit's other orders. Production always waits its turn.
    #[must_use]
    pub fn queued(mut self) -> Self {
        if let protocol::Command::Order { order: Order { queued, .. }, .. } | protocol::Command::Build { queued, .. } =
            &mut self.0
        {
            *queued = true;
        }
        self
    }

    /// Makes a group that is sent to a point, by `move`, `smart` or `attack`, keep ranks and one pace: melee in front,
    /// then ranged units and casters, and siege behind. It changes no other command.
    #[must_use]
    pub fn in_formation(mut self) -> Self {
        if let protocol::Command::Order { order, .. } = &mut self.0 {
            order.formation = true;
        }
        self
    }

    pub(super) fn naming(mut self, id: ObjectId) -> Self {
        if let protocol::Command::Order { order, .. } = &mut self.0 {
            order.ability = Some(id);
        }
        self
    }
}
