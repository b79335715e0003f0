//! The one search for corpses. The same verdicts choose the winners and explain the choice.

use crate::space::Grid;
use crate::store::{CorpseNeed, Ranking, Statuses, Store, Take, Unit};
use crate::trace::{Candidate, PassedOver};
use gravefire_base::Vec2;
use gravefire_data::rules::TargetMask;
use gravefire_protocol::{Refusal, Stage, Target, UnitId};
use std::collections::BTreeSet;

/// How many losers an explanation lists. The rest are only counted.
const MAX_EXPLAINED: usize = 24;

pub(crate) struct CorpseQuery<'a> {
    pub caster: &'a Unit,
    pub need: CorpseNeed,
    pub mask: TargetMask,
    /// From edge to edge.
    pub range: f32,
    /// For a caster that will not walk: the spell's range, from edge to edge.
    pub fixed_range: Option<f32>,
    /// Given to others of the same group.
    pub taken: &'a BTreeSet<UnitId>,
}

impl Store {
    /// Every dead unit within `radius`, usable or not, a carried one counting where its wagon is (W1).
    pub fn dead_around(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(&Unit)) {
        self.lying_around(centre, radius, &mut visit);
        self.carried_around(centre, radius, visit);
    }

    fn lying_around(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(&Unit)) {
        self.index.corpses.near(centre, radius, Grid::ANYONE, |body| {
            if body.position.distance(centre) <= radius
                && let Some(corpse) = self.unit(body.id)
            {
                visit(corpse);
            }
        });
    }

    fn carried_around(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(&Unit)) {
        let wagons = self.index.carriers.iter().filter_map(|&id| self.unit(id));
        for wagon in wagons.filter(|wagon| wagon.holder().is_none() && self.position(wagon).distance(centre) <= radius)
        {
            wagon.cargo.iter().filter_map(|&id| self.unit(id)).filter(|unit| !unit.is_alive()).for_each(&mut visit);
        }
    }

    /// Why this caster cannot use this unit's corpse, wherever it lies (C2, C7, W3).
    pub(crate) fn unusable(&self, query: &CorpseQuery<'_>, corpse: &Unit) -> Option<PassedOver> {
        let (corpse_type, need) = (corpse.unit_type(), query.need);
        if corpse_type.hero && !need.heroes {
            Some(PassedOver::Hero)
        } else if !corpse_type.can_be_raised
            || corpse.unraisable
            || corpse.is_reincarnating()
            || corpse.has(Statuses::HIDDEN)
            || matches!(corpse.stage(), Stage::Alive | Stage::Revivable)
        {
            Some(PassedOver::Unraisable)
        } else if corpse.reservation.is_some() {
            Some(PassedOver::Reserved)
        } else if corpse.holder().is_some()
            && (need.lying_only || self.outermost(corpse).owner() != query.caster.owner())
        {
            Some(PassedOver::Carried)
        } else if need.tauren_only && !corpse_type.tauren {
            Some(PassedOver::Kind)
        } else if need.lying_only && corpse.stage() == Stage::Dying {
            Some(PassedOver::StillFalling)
        } else {
            (!query.mask.allows(self.traits(query.caster, corpse))).then_some(PassedOver::Mask)
        }
    }

    fn candidate(&self, query: &CorpseQuery<'_>, corpse: &Unit) -> Candidate {
        let distance = self.position(corpse).distance(self.position(query.caster));
        let reach = |range| range + query.caster.unit_type().collision + self.outermost(corpse).unit_type().collision;
        let too_far = distance > query.need.radius || query.fixed_range.is_some_and(|range| distance > reach(range));
        let passed_over = (self.unusable(query, corpse))
            .or(too_far.then_some(PassedOver::Range))
            .or(query.taken.contains(&corpse.id).then_some(PassedOver::Taken));
        Candidate {
            corpse: corpse.id,
            level: corpse.unit_type().level,
            by_level: query.need.ranking != Ranking::Nearest,
            distance,
            passed_over,
            mask_words: Vec::new(),
        }
    }

    /// The usable corpses, best first, and no more than the ability takes. The list is never empty.
    pub(crate) fn find_corpses(&self, query: &CorpseQuery<'_>) -> Result<Vec<UnitId>, Refusal> {
        let mut ranked = Vec::new();
        let mut consider = |corpse: &Unit| {
            let Candidate { level, distance, passed_over, .. } = self.candidate(query, corpse);
            let rank = match query.need.ranking {
                Ranking::Nearest => 0,
                Ranking::LowestLevel => i64::from(level),
                Ranking::HighestLevel => -i64::from(level),
            };
            // Distances are not negative, so their bits sort as they do.
            ranked.extend(passed_over.is_none().then_some((rank, distance.to_bits(), corpse.id)));
        };
        self.lying_around(self.position(query.caster), query.need.radius, &mut consider);
        if !query.need.lying_only {
            self.carried_around(self.position(query.caster), query.need.radius, consider);
        }
        ranked.sort_unstable();
        let most = if let Take::UpTo(count) = query.need.take { count.max(1) } else { 1 };
        let reachable = ranked.iter().map(|&(.., id)| id).filter(|&id| self.can_reach_corpse(query, id));
        let found: Vec<UnitId> = reachable.take(most as usize).collect();
        match (found.is_empty(), ranked.is_empty()) {
            (false, _) => Ok(found),
            (true, false) => Err(Refusal::Unreachable),
            (true, true) => Err(Refusal::NoCorpse),
        }
    }

    /// Whether the caster could get within range of it (C9).
    fn can_reach_corpse(&self, query: &CorpseQuery<'_>, id: UnitId) -> bool {
        let Some((at, radius)) = self.locate(Target::Unit(id)) else { return false };
        let reach = query.range + query.caster.unit_type().collision + radius;
        matches!(query.need.take, Take::UpTo(_)) || self.can_approach(query.caster, at, reach)
    }

    /// The winners, then the nearest losers from anywhere on the map, and how many more losers there were.
    pub(crate) fn explain_search(&self, query: &CorpseQuery<'_>, winners: &[UnitId]) -> (Vec<Candidate>, usize) {
        let loser = |corpse: &Unit| {
            let mut candidate = self.candidate(query, corpse);
            if *candidate.passed_over.get_or_insert(PassedOver::Rank) == PassedOver::Mask {
                candidate.mask_words = query.mask.objections(self.traits(query.caster, corpse)).words().collect();
            }
            candidate
        };
        let dead = self.units().filter(|unit| !unit.is_alive() && !winners.contains(&unit.id));
        let mut losers: Vec<Candidate> = dead.map(loser).collect();
        losers.sort_by_key(|candidate| (candidate.distance.to_bits(), candidate.corpse));
        let unlisted = losers.len().saturating_sub(MAX_EXPLAINED);
        for loser in losers.iter_mut().take(MAX_EXPLAINED).filter(|it| it.passed_over == Some(PassedOver::Rank)) {
            if !self.can_reach_corpse(query, loser.corpse) {
                loser.passed_over = Some(PassedOver::Unreachable);
            }
        }
        let winners = winners.iter().filter_map(|&id| Some(self.candidate(query, self.unit(id)?)));
        (winners.chain(losers.into_iter().take(MAX_EXPLAINED)).collect(), unlisted)
    }
}
