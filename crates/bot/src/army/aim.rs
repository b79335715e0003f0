//! Whom or where a spell is cast at.

use super::spells::Intent;
use super::strategy::Mission;
use crate::intelligence::Intelligence;
use crate::roles::{Corpses, Mark, Spot, Tag, Usage};
use crate::situation::{Seen, Situation, nearest, total_strength};
use crate::town::SERVICE_RADIUS;
use crate::{is_between, least};
use gravefire_base::Vec2;
use gravefire_data::rules::{AbilityLevel, Traits};
use gravefire_protocol::{Aim, Stage, Target, UnitFlags, UnitId};
use std::collections::BTreeSet;

/// While the army waits, a fighter goes this far for a corpse. That takes it to the graveyard.
const CORPSE_WALK_RANGE: f32 = 2200.0;
/// How far beyond a spell's range its caster will walk.
const EXTRA_CAST_RANGE: f32 = 150.0;
/// A spell with no limit to its range is still for the fight at hand.
const MAX_CAST_RANGE: f32 = 1200.0;
/// An area reaches those who touch it, whose middles are about this much farther off.
const BODY: f32 = 30.0;
/// A portal is opened only this near the middle of the army.
const PORTAL_RADIUS: f32 = 700.0;
const SIDES: Traits = Traits::OWN.union(Traits::ALLY).union(Traits::NEUTRAL).union(Traits::ENEMY);

pub struct Aiming<'a, 'b> {
    pub situation: &'b Situation<'a>,
    pub known: &'b Intelligence,
    pub intent: Intent,
    pub caster: &'b Seen<'a>,
    /// The targets and corpses that others have picked in this turn.
    pub taken: &'b mut BTreeSet<UnitId>,
}

impl<'a, 'b> Aiming<'a, 'b> {
    pub fn corpses(&self, need: &Corpses, numbers: &AbilityLevel) -> Vec<&'b Seen<'a>> {
        let radius = if self.intent.mission == Mission::Muster { CORPSE_WALK_RANGE } else { need.within };
        let fits = |corpse: &&Seen<'_>| {
            corpse.is_within(radius, self.caster.at)
                && !self.taken.contains(&corpse.id)
                && !corpse.kind.hero
                && (!need.tauren || corpse.kind.tauren)
                && (!need.lying || corpse.unit.holder.is_none() && corpse.unit.stage != Stage::Dying)
                && numbers.targets.allows(self.traits(corpse) | Traits::DEAD)
        };
        self.situation.corpses.iter().filter(fits).collect()
    }

    /// What the order names. `None` if the spell is of no use now.
    pub fn target(&mut self, usage: &Usage, aim: Aim, numbers: &AbilityLevel) -> Option<Option<Target>> {
        let marks = [(&usage.friend, false), (&usage.enemy, true)];
        let mark = marks.into_iter().find_map(|(mark, is_enemy)| Some((mark.as_ref()?, is_enemy)));
        let (at, unit) = match (mark, usage.at) {
            (Some((mark, is_enemy)), _) => self.pick(mark, is_enemy, aim, numbers).map(|it| (it.at, Some(it.id)))?,
            (None, Some(spot)) => self.find(spot, aim, numbers)?,
            (None, None) if !usage.undo && has_buff_of(self.caster, numbers) => return None,
            (None, None) => (self.caster.at, Some(self.caster.id)),
        };
        if aim != Aim::Nothing {
            self.taken.extend(unit);
        }
        Some(match aim {
            Aim::Nothing => None,
            Aim::Point | Aim::UnitOrPoint => Some(Target::Point(at)),
            Aim::Unit | Aim::Object => Some(Target::Unit(unit?)),
        })
    }

    fn pick(&self, mark: &Mark, is_enemy: bool, aim: Aim, numbers: &AbilityLevel) -> Option<&'b Seen<'a>> {
        let (situation, caster) = (self.situation, self.caster);
        let radius = mark.radius.or(numbers.area).unwrap_or(0.0).max(0.0);
        let reach =
            if aim == Aim::Nothing { radius + BODY } else { numbers.range.min(MAX_CAST_RANGE) + EXTRA_CAST_RANGE };
        let friends = || situation.own.iter().chain(&situation.allies);
        let fits =
            |other: &&Seen<'_>| other.is_within(reach, caster.at) && self.fits(other, mark, is_enemy, aim, numbers);
        let fit: Vec<_> =
            if is_enemy { situation.hostiles().filter(fits).collect() } else { friends().filter(fits).collect() };
        if aim == Aim::Nothing {
            return (fit.len() >= mark.crowd.max(1)).then_some(caster);
        }
        let crowd = |at: Vec2| fit.iter().copied().filter(move |other| other.is_within(radius, at));
        let is_worth_it = |target: &&Seen<'_>| {
            let count = || crowd(target.at).count();
            let victims = || friends().filter(|friend| friend.is_within(radius, target.at)).count();
            !self.taken.contains(&target.id)
                && (mark.crowd <= 1 || count() >= mark.crowd)
                && (!mark.friendly_fire || victims() * 3 <= count())
        };
        least(fit.iter().copied().filter(is_worth_it), |target| match mark.crowd {
            0 | 1 => -target.strength,
            _ => -total_strength(crowd(target.at)),
        })
    }

    fn fits(&self, other: &Seen<'_>, mark: &Mark, is_enemy: bool, aim: Aim, numbers: &AbilityLevel) -> bool {
        let catalog = self.situation.catalog;
        let is_summoned = other.has(UnitFlags::SUMMONED);
        let is_dispellable = || {
            let tag = if is_enemy { Tag::Blessing } else { Tag::Curse };
            is_enemy && is_summoned || other.unit.buffs.iter().any(|buff| catalog.is_buff_of(tag, buff.id))
        };
        // The mask of a spell on an area often names no side, or not all that it affects.
        let ignored = if aim == Aim::Unit { Traits::empty() } else { SIDES | Traits::ITSELF | Traits::OTHER };
        (if mark.building { other.kind.building } else { other.is_fighter() })
            && !other.has(UnitFlags::INVULNERABLE | UnitFlags::ASLEEP | UnitFlags::ILLUSION)
            && is_between(other.health, mark.life_above, mark.life_below)
            && !(mark.other && other.id == self.caster.id)
            && mark.undead.is_none_or(|undead| undead == other.kind.undead)
            && mark.summoned.is_none_or(|summoned| summoned == is_summoned)
            && mark.hero.is_none_or(|hero| hero == other.kind.hero)
            && mark.air.is_none_or(|air| air == other.flies())
            && other.kind.level >= mark.level
            && other.unit.mana.at(self.situation.now) >= mark.mana
            && numbers.targets.objections(self.traits(other) | Traits::ALIVE).difference(ignored).is_empty()
            && !has_buff_of(other, numbers)
            && (!mark.dispellable || is_dispellable())
            && !(is_enemy && numbers.mana_cost > 0.0 && catalog.has(other.kind, Tag::MagicImmunity))
    }

    /// The place, and the unit that stands for it if one does.
    fn find(&self, spot: Spot, aim: Aim, numbers: &AbilityLevel) -> Option<(Vec2, Option<UnitId>)> {
        let (situation, here) = (self.situation, self.caster.at);
        let ground_towards_foe = |distance: f32| {
            let heading = (nearest(situation.hostiles(), here)?.at - here).direction()?;
            situation.landmarks.walk_map.ground_near(here + heading * distance)
        };
        let at = match spot {
            Spot::Front => ground_towards_foe(250.0)?,
            Spot::Refuge => ground_towards_foe(-800.0)?,
            Spot::Hidden => {
                let reach = if aim == Aim::Nothing { 800.0 } else { numbers.range + EXTRA_CAST_RANGE };
                self.known.hidden_enemy(situation).filter(|at| at.distance(here) <= reach)?
            }
            Spot::Goal => Some(self.intent.goal).filter(|&goal| !situation.sees(goal))?,
            Spot::Tree => {
                let near = situation.landmarks.trees.iter().filter(|(prop, tree)| {
                    tree.distance(here) <= numbers.range + EXTRA_CAST_RANGE
                        && !situation.view.destroyed_props.contains(prop)
                });
                let reachable = near.filter(|(_, tree)| situation.landmarks.walk_map.walk_to(*tree).is_some());
                least(reachable, |(_, tree)| tree.distance(here))?.1
            }
            Spot::Mine => {
                let open = situation.mines.iter().filter(|mine| mine.kind.economy.can_be_built_on);
                let mine = nearest(open, here).filter(|mine| mine.is_within(SERVICE_RADIUS, here))?;
                return Some((mine.at, Some(mine.id)));
            }
            Spot::Town => {
                let (_, town) = self.intent.recall.filter(|(army, _)| army.distance(here) <= PORTAL_RADIUS)?;
                let buildings = situation.finished().filter(|unit| unit.kind.building);
                return Some((town, Some(nearest(buildings, town)?.id)));
            }
        };
        Some((at, None))
    }

    fn traits(&self, other: &Seen<'_>) -> Traits {
        let side = match other.unit.owner {
            owner if owner == self.situation.player => Traits::OWN,
            owner if self.situation.view.are_allies(owner, self.situation.player) => Traits::ALLY,
            owner if self.situation.board.passive_players.contains(&owner) => Traits::NEUTRAL,
            _ => Traits::ENEMY,
        };
        other.kind.traits | side | if other.id == self.caster.id { Traits::ITSELF } else { Traits::OTHER }
    }
}

fn has_buff_of(unit: &Seen<'_>, numbers: &AbilityLevel) -> bool {
    unit.unit.buffs.iter().any(|buff| Some(buff.id) == numbers.buff)
}
