use super::{Command, Error, Target};
use gravefire_base::ObjectId;
use gravefire_protocol::{Order, UnitId};
use gravefire_sim::{self as sim, TargetKind};
use std::fmt;

/// A command without its units and its target, as [`Game::legal_actions`](crate::Game::legal_actions) lists them.
///
/// It is shown as its name, `:` and its object, and `@` and its kind of target: `stop`, `attack@unit`, `produce:hfoo`
/// or `build:hhou@point`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Action {
    name: Box<str>,
    object: Option<ObjectId>,
    target: TargetKind,
}

impl Action {
    pub(super) fn new(sim::Action { name, object, target }: sim::Action<'_>) -> Self {
        Self { name: name.into(), object, target }
    }

    /// An order string, or `build`, `produce`, `cancel`, `revive`, `buy`, `learn` or `useitem`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it builds, produces, buys, learns or uses.
    pub fn object(&self) -> Option<ObjectId> {
        self.object
    }

    /// What it must be aimed at.
    pub fn target(&self) -> TargetKind {
        self.target
    }

    /// An order goes to all of `units`, and anything else to the first. It fails if there is none, or if the target is
    /// of the wrong kind.
    pub fn command(&self, units: &[UnitId], target: Target) -> Result<Command, Error> {
        let &first = units.first().ok_or_else(|| Error::new(format!("`{self}` needs a unit")))?;
        let fits = match target {
            Target::Nothing => self.target == TargetKind::Nothing,
            Target::Point(_) => matches!(self.target, TargetKind::Point | TargetKind::Mine),
            Target::Unit(_) => matches!(self.target, TargetKind::Unit | TargetKind::Corpse | TargetKind::FallenHero),
            Target::Tree(_) => self.target == TargetKind::Tree,
            Target::Item(_) => self.target == TargetKind::Item,
        };
        Ok(match (self.name(), self.object, target) {
            _ if !fits => return Err(Error::new(format!("`{self}` cannot be aimed at {target:?}"))),
            (Order::BUILD, Some(kind), Target::Point(at)) => Command::build(first, kind, at),
            (sim::Action::PRODUCE, Some(product), _) => Command::produce(first, product),
            (sim::Action::BUY, Some(product), _) => Command::buy(first, product),
            (sim::Action::CANCEL, ..) => Command::cancel(first),
            (sim::Action::REVIVE, _, Target::Unit(hero)) => Command::revive(first, hero),
            (name, Some(object), _) => Command::order([first], name, target).naming(object),
            (name, None, _) => Command::order(units.iter().copied(), name, target),
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.name)?;
        if let Some(object) = self.object {
            write!(out, ":{object}")?;
        }
        if self.target != TargetKind::Nothing {
            write!(out, "@{}", self.target.word())?;
        }
        Ok(())
    }
}
