//! What a player can come to have, worked out from the rules in force, and how far the player has got.

use crate::world::World;
use gravefire_base::ObjectId;
use gravefire_data::Rules;
use gravefire_data::economy::{Denial, Means, Offer, OfferKind};
use gravefire_data::rules::{Requirement, UnitType};
use std::collections::{BTreeMap, BTreeSet};

pub const MAX_BRANCHES: usize = 256;
/// Twice what a command card holds.
const MAX_OFFERS: usize = 24;
/// Types that require or become each other in a circle end up at this stage.
const LAST_STAGE: u32 = 15;

/// A building, or a unit that makes something.
#[derive(Debug)]
pub struct Branch {
    pub id: ObjectId,
    /// 0 if it requires nothing, and otherwise one more than the latest thing that it requires or is upgraded from.
    pub stage: u32,
    /// How it is made. `None` for one that the player has, and cannot make.
    pub source: Option<Offer>,
    pub requires: Vec<Requirement>,
    pub offers: Vec<Offer>,
}

/// The types that a tree grows from: the player's own, and in a skirmish those that its race starts with.
pub fn roots(world: &World) -> BTreeSet<ObjectId> {
    let side = world.view().side(world.player).filter(|_| !world.is_scripted());
    let race = side.and_then(|side| world.rules.constants.economy.race(&side.race));
    let starting = race.into_iter().flat_map(|race| race.units.iter().copied().chain([race.hall]));
    let owned = world.own_side().into_iter().flat_map(|has| has.owned.keys().copied());
    starting.chain(owned).filter(|&id| world.rules.units.get(id).is_some()).collect()
}

/// By stage, and within one as on the command card. What the map's settings forbid is left out.
pub fn branches(world: &World, roots: &BTreeSet<ObjectId>) -> Vec<Branch> {
    let (rules, limits) = (&*world.rules, world.board.tech.get(&world.player));
    let is_allowed = |offer: &Offer| limits.is_none_or(|limits| limits.max_allowed.get(&offer.id) != Some(&0));
    let (mut sources, mut branches) = (BTreeMap::<ObjectId, Offer>::new(), Vec::new());
    let (mut found, mut waiting) = (roots.clone(), std::collections::VecDeque::from_iter(roots.iter().copied()));
    while let Some(id) = waiting.pop_front().filter(|_| branches.len() < MAX_BRANCHES) {
        let Some(kind) = rules.units.get(id) else { continue };
        let offers: Vec<Offer> = rules.offers(kind).filter(is_allowed).take(MAX_OFFERS).collect();
        for &offer in offers.iter().filter(|offer| offer.kind != OfferKind::Research) {
            let source = sources.entry(offer.id).or_insert(offer);
            if source.kind == OfferKind::Upgrade && offer.kind != OfferKind::Upgrade {
                *source = offer;
            }
            waiting.extend(found.insert(offer.id).then_some(offer.id));
        }
        if kind.building || !offers.is_empty() {
            branches.push(Branch { id, stage: 0, source: None, requires: first_tier(kind), offers });
        }
    }
    branches.iter_mut().for_each(|branch| branch.source = sources.get(&branch.id).copied());
    branches.retain(|branch| branch.source.is_some() || !branch.offers.is_empty());
    set_stages(rules, &mut branches);
    branches.sort_by_cached_key(|branch| {
        let is_building = rules.units.get(branch.id).is_some_and(|kind| kind.building);
        (branch.stage, is_building, rules.label(branch.id, 0).button.map(|[column, row]| (row, column)), branch.id)
    });
    branches
}

fn first_tier(kind: &UnitType) -> Vec<Requirement> {
    kind.economy.requires.first().cloned().unwrap_or_default()
}

fn set_stages(rules: &Rules, branches: &mut [Branch]) {
    for _ in 0..LAST_STAGE {
        let stages: BTreeMap<_, _> = branches.iter().map(|branch| (branch.id, branch.stage)).collect();
        // A group, such as the halls of the second rank, is met by the earliest of its members.
        let stage_of = |id| {
            let members = || rules.equivalents(id).filter_map(|id| stages.get(&id)).min();
            stages.get(&id).or_else(members).copied().unwrap_or(0)
        };
        for branch in &mut *branches {
            let former = branch.source.filter(|source| source.kind == OfferKind::Upgrade).map(|source| source.maker);
            let earlier = branch.requires.iter().map(|needed| needed.id).chain(former);
            branch.stage = earlier.map(|id| stage_of(id) + 1).max().unwrap_or(0);
        }
    }
}

/// Whether the player could order something now.
#[derive(Debug)]
pub enum Standing {
    Ready,
    /// Only gold, lumber or food is short.
    TooCostly(Denial),
    /// Its maker, if that is missing too, comes first.
    Lacks(Vec<Requirement>),
    Underway,
    /// Research at its last level, or a hero that the player has.
    Complete,
    /// For the limit on heroes, or because research brings it or has withdrawn it.
    Withheld(Denial),
}

pub fn standing(means: Means, offer: Offer) -> Standing {
    let has = means.owned.get(&offer.id).is_some_and(|&count| count > 0);
    let has_maker = means.rules.equivalents(offer.maker).any(|id| {
        let offers_it = means.rules.units.get(id).is_some_and(|kind| means.rules.offer(kind, offer.id).is_some());
        offers_it && means.owned.get(&id).is_some_and(|&count| count > 0)
    });
    let maker = (!has_maker).then_some(Requirement { id: offer.maker, amount: 1 });
    match means.available(offer) {
        Err(Denial::Underway) => Standing::Underway,
        Err(Denial::NotOffered) if offer.kind == OfferKind::Research => Standing::Complete,
        Err(Denial::HeroLimit) if has => Standing::Complete,
        // The hall that has become a keep is not lacking.
        _ if offer.kind == OfferKind::Upgrade && !has_maker && means.count(offer.id) > 0 => Standing::Complete,
        Ok(()) if has_maker => means.afford(means.price(offer)).map_or_else(Standing::TooCostly, |()| Standing::Ready),
        Ok(()) | Err(Denial::Requires) => Standing::Lacks(maker.into_iter().chain(means.missing(offer)).collect()),
        Err(denial) => Standing::Withheld(denial),
    }
}

/// All that an offer requires now, met or not.
pub fn requirements(means: Means, offer: Offer) -> Vec<Requirement> {
    if offer.kind == OfferKind::Research {
        let upgrade = means.rules.upgrades.get(offer.id);
        return upgrade.map(|upgrade| upgrade.cost.requires(means.count(offer.id)).to_vec()).unwrap_or_default();
    }
    // A second hero requires more than the first.
    let mut all = means.rules.units.get(offer.id).map(first_tier).unwrap_or_default();
    let further: Vec<_> = means.missing(offer).filter(|needed| all.iter().all(|it| it.id != needed.id)).collect();
    all.extend(further);
    all
}
