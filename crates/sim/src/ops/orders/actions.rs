//! Lists what units can be told, for programs that choose among actions. It reads what a command card would show.

use crate::ops::Sim;
use crate::store::{AbilityFlags, JobKind, Level, Spell, Take, Unit, Victim};
use gravefire_base::{ObjectId, PlayerId};
use gravefire_data::Rules;
use gravefire_data::economy::{Offer, OfferKind};
use gravefire_data::rules::Traits;
use gravefire_protocol::{Aim, Order, PlayerView, UnitId, WareKind};
use std::collections::BTreeSet;

/// What an action must be aimed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum TargetKind {
    /// It takes no target.
    Nothing,
    /// A place on the ground.
    Point,
    /// The place of a gold mine, for a building that stands on one.
    Mine,
    /// A living unit or a building.
    Unit,
    /// A corpse.
    Corpse,
    /// A hero who waits to be revived.
    FallenHero,
    /// A tree.
    Tree,
    /// An item on the ground.
    Item,
}

impl TargetKind {
    /// Its name in lower case.
    pub fn word(self) -> &'static str {
        ["nothing", "point", "mine", "unit", "corpse", "hero", "tree", "item"][self as usize]
    }
}

/// A command without its unit and its target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Action<'a> {
    /// An order string, or one of the words below.
    pub name: &'a str,
    /// What it builds, produces, buys, learns or uses.
    pub object: Option<ObjectId>,
    pub target: TargetKind,
}

impl<'a> Action<'a> {
    pub const PRODUCE: &'static str = "produce";
    pub const CANCEL: &'static str = "cancel";
    pub const REVIVE: &'static str = "revive";
    pub const BUY: &'static str = "buy";

    const fn order(name: &'a str, target: TargetKind) -> Self {
        Self { name, object: None, target }
    }

    fn on(name: &'a str, object: ObjectId, target: TargetKind) -> Self {
        Self { name, object: Some(object), target }
    }

    fn of_offer(rules: &Rules, offer: Offer) -> Self {
        let stands_on_mine = || rules.units.get(offer.id).is_some_and(|kind| kind.economy.stands_on_mine);
        match offer.kind {
            OfferKind::Build if stands_on_mine() => Self::on(Order::BUILD, offer.id, TargetKind::Mine),
            OfferKind::Build => Self::on(Order::BUILD, offer.id, TargetKind::Point),
            _ => Self::on(Self::PRODUCE, offer.id, TargetKind::Nothing),
        }
    }
}

type Applies = fn(&Sim, &Unit) -> bool;

const WALKS: Applies = |_, unit| unit.unit_type().speed > 0.0;
const FIGHTS: Applies = |_, unit| unit.weapons().next().is_some();
/// The orders that need no ability, and who is offered each.
const PLAIN_ORDERS: [(Action<'_>, Applies); 11] = [
    (Action::order(Order::STOP, TargetKind::Nothing), |sim, unit| WALKS(sim, unit) || FIGHTS(sim, unit)),
    (Action::order(Order::HOLD, TargetKind::Nothing), WALKS),
    (Action::order(Order::MOVE, TargetKind::Point), WALKS),
    (Action::order(Order::PATROL, TargetKind::Point), WALKS),
    (Action::order(Order::ATTACK, TargetKind::Point), WALKS),
    (Action::order(Order::ATTACK, TargetKind::Unit), FIGHTS),
    (Action::order(Order::SMART, TargetKind::Unit), WALKS),
    (Action::order(Order::SMART, TargetKind::Item), |sim, unit| WALKS(sim, unit) && unit.inventory_rules().takes),
    (Action::order(Order::ATTACK_GROUND, TargetKind::Point), |sim, unit| {
        sim.weapon_against(unit, Victim::Ground(sim.position(unit))).is_some()
    }),
    (Action::order(Order::RETURN, TargetKind::Nothing), |sim, unit| sim.load_of(unit.id).is_some()),
    (REVIVE, |sim, unit| {
        (unit.unit_type().economy.revives || sim.has_role(unit, |roles| roles.revives))
            && sim.waiting_heroes(unit.owner()).next().is_some()
    }),
];
const REVIVE: Action<'_> = Action::order(Action::REVIVE, TargetKind::FallenHero);
const CANCEL: Action<'_> = Action::order(Action::CANCEL, TargetKind::Nothing);
const RALLIES: [Action<'_>; 3] = [
    Action::order(Order::RALLY, TargetKind::Point),
    Action::order(Order::RALLY, TargetKind::Unit),
    Action::order(Order::RALLY, TargetKind::Tree),
];

/// The ways in which a spell can be aimed.
fn targets_of(level: &Level) -> impl Iterator<Item = TargetKind> + use<> {
    let (ability, mask) = (&level.ability, level.numbers.targets);
    let (aim, harvests) = (ability.aim, ability.work == Some(JobKind::Harvest));
    let kinds = [
        (TargetKind::Nothing, aim == Aim::Nothing && ability.work.is_none()),
        (TargetKind::Point, matches!(aim, Aim::Point | Aim::UnitOrPoint)),
        (
            TargetKind::Unit,
            matches!(aim, Aim::Unit | Aim::UnitOrPoint | Aim::Object)
                || harvests
                || ability.work == Some(JobKind::Repair),
        ),
        (TargetKind::Corpse, ability.corpses.is_some_and(|need| need.take == Take::OneOrNamed)),
        (TargetKind::Tree, harvests || aim == Aim::Object && mask.allows(Traits::TREE)),
        (TargetKind::Item, aim == Aim::Object && mask.allows(Traits::ITEM)),
    ];
    let is_offered = !ability.hides_button && !ability.roles.serves_patrons;
    kinds.into_iter().filter(move |&(_, applies)| applies && is_offered).map(|(kind, _)| kind)
}

impl Spell {
    fn all_targets(&self) -> BTreeSet<TargetKind> {
        (1..=self.level_count.max(1)).filter_map(|level| self.level(level)).flat_map(|it| targets_of(it)).collect()
    }
}

impl Sim {
    /// Every action that [`Self::legal_actions`] can give under these rules, sorted, less the wares that a script adds.
    pub fn all_actions(&self) -> BTreeSet<Action<'_>> {
        let plain = PLAIN_ORDERS.into_iter().map(|(action, _)| action);
        let mut all: BTreeSet<Action<'_>> = plain.chain(RALLIES).chain([CANCEL]).collect();
        for item in self.rules.items.all() {
            let spell = self.use_of(item.id).and_then(|(row, _)| self.spellbook.get(row));
            let targets = spell.into_iter().flat_map(|spell| spell.all_targets());
            all.extend(targets.map(|target| Action::on(Order::USE_ITEM, item.id, target)));
        }
        for spell in self.rules.abilities.all().iter().filter_map(|row| self.spellbook.get(row.id)) {
            let orders = &spell.orders;
            if let Some(name) = &orders.cast {
                all.extend(spell.all_targets().into_iter().map(|target| Action::order(name, target)));
            }
            let switches = [&orders.turn_off, &orders.autocast_on, &orders.autocast_off].into_iter().flatten();
            all.extend(switches.map(|name| Action::order(name, TargetKind::Nothing)));
        }
        // An ability may swap a hero's skills for rows that no type lists.
        let skills = self.rules.abilities.all().iter().filter(|row| row.record.flag("hero").unwrap_or(false));
        all.extend(skills.map(|row| Action::on(Order::LEARN, row.id, TargetKind::Nothing)));
        for kind in self.rules.units.all() {
            all.extend(self.rules.offers(kind).map(|offer| Action::of_offer(&self.rules, offer)));
            let skills = kind.heroic.iter().flat_map(|hero| &hero.skills);
            all.extend(skills.map(|&row| Action::on(Order::LEARN, row, TargetKind::Nothing)));
            all.extend(kind.economy.sells.iter().map(|&(_, ware)| Action::on(Action::BUY, ware, TargetKind::Nothing)));
        }
        all
    }

    /// Unit by unit. Those with no target are sure to be accepted, and the others may have no target that will do.
    pub fn legal_actions(&self, player: PlayerId) -> Vec<(UnitId, Action<'_>)> {
        let (has, mut actions) = (self.player_view(player), Vec::new());
        for unit in self.units().filter(|unit| unit.is_alive() && !self.is_out(player)) {
            let mut add = |action| actions.push((unit.id, action));
            if unit.owner() == player {
                self.list_own_actions(unit, &has, &mut add);
            }
            let Some(shop) = self.shop_view(unit, player).filter(|_| self.can_see(player, unit)) else { continue };
            for ware in shop.wares.iter().filter(|ware| self.accepts_purchase(player, unit.id, ware, shop.patron)) {
                let is_revival = matches!(ware.kind, WareKind::Revival(_));
                add(if is_revival { REVIVE } else { Action::on(Action::BUY, ware.product, TargetKind::Nothing) });
            }
        }
        actions
    }

    fn list_own_actions<'a>(&'a self, unit: &'a Unit, has: &PlayerView, add: &mut dyn FnMut(Action<'a>)) {
        let rally = Order::new(Order::RALLY, None);
        if self.sets_rally(unit, &rally) {
            RALLIES.into_iter().for_each(&mut *add);
        }
        if unit.is_under_construction() || self.is_producing(unit.id) {
            add(CANCEL);
        }
        if unit.is_under_construction() || unit.carrier().is_some() {
            return;
        }
        let offers = self.rules.offers(unit.unit_type()).filter(|&offer| self.accepts_offer(unit, offer, has));
        offers.for_each(|offer| add(Action::of_offer(&self.rules, offer)));

        let mut add_order = |action: Action<'a>| {
            let order = || Order { ability: action.object, ..Order::new(action.name, None) };
            if action.target != TargetKind::Nothing || self.accepts_order(unit.owner(), unit.id, &order()) == Some(true)
            {
                add(action);
            }
        };
        PLAIN_ORDERS.into_iter().filter(|(_, applies)| applies(self, unit)).for_each(|(action, _)| add_order(action));
        for &row in unit.unit_type().heroic.iter().flat_map(|hero| &hero.skills) {
            add_order(Action::on(Order::LEARN, row, TargetKind::Nothing));
        }
        let carried: BTreeSet<ObjectId> = self.working_items(unit).map(|(_, item, _)| item.kind).collect();
        for kind in carried {
            let row = self.use_of(kind).map(|(row, _)| row).filter(|&row| self.is_ready(unit, row));
            let targets =
                row.and_then(|row| self.level_of_row(unit, row).ok()).into_iter().flat_map(|it| targets_of(it));
            targets.for_each(|target| add_order(Action::on(Order::USE_ITEM, kind, target)));
        }
        for (instance, level) in self.working_abilities(unit) {
            let is_shown = !instance.from_item && !instance.flags.contains(AbilityFlags::HIDDEN);
            let Some(orders) = instance.spell.as_ref().filter(|_| is_shown).map(|spell| &spell.orders) else {
                continue;
            };
            let switch = if unit.autocast == Some(instance.row) { &orders.autocast_off } else { &orders.autocast_on };
            let turn_off = orders.turn_off.as_ref().filter(|_| self.is_turned_on(unit, instance));
            switch.iter().chain(turn_off).for_each(|name| add_order(Action::order(name, TargetKind::Nothing)));
            if let Some(name) = &orders.cast
                && turn_off.is_none()
                && self.check_caster(unit, instance).is_ok()
            {
                targets_of(level).for_each(|target| add_order(Action::order(name, target)));
            }
        }
    }
}
