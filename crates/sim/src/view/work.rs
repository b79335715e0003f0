//! How work shows, to its owner and to everyone.

use crate::store::{HookPoints, Job, Making, Post, QueueEntry, Store, Unit};
use gravefire_base::PlayerId;
use gravefire_protocol::{self as protocol, Animation, Playback, Production, Resource, ShopView, Span, WorkView};

impl Store {
    pub(super) fn work_view(&self, unit: &Unit) -> Option<Box<WorkView>> {
        let (unit_type, id) = (unit.unit_type(), unit.id);
        if !unit_type.building && self.worker(id).is_none() && unit.job().is_none() && unit.queue.is_empty() {
            return None;
        }
        let queue = self.queue(id).iter().map(|entry| Production {
            product: entry.product,
            hero: if let Making::Revival(hero) = entry.making { Some(hero) } else { None },
            span: entry.ends.map(|ends| Span::Running { ends, length: entry.length }),
        });
        let is_site = |target| self.unit(target).is_some_and(Unit::is_under_construction);
        let job = unit.job().map(|job| match job {
            Job::Gold { mine, .. } => protocol::Job::Gold(mine),
            Job::Lumber { tree } => protocol::Job::Lumber(tree),
            Job::Deliver { .. } => protocol::Job::Deliver,
            Job::Build { plan, .. } | Job::HelpBuild { plan, .. } => protocol::Job::Found(plan),
            Job::Repair { target, .. } if is_site(target) => protocol::Job::Construct(target),
            Job::Repair { target, .. } => protocol::Job::Repair(target),
        });
        let work = WorkView {
            queue: queue.collect(),
            rally: self.state.economy.rallies.get(&id).map(|rally| rally.target),
            job,
            load: self.load_of(id),
            plans: unit.plans().map(|(plan, _)| plan).collect(),
        };
        (work != WorkView::default()).then(|| Box::new(work))
    }

    pub(crate) fn shop_view(&self, unit: &Unit, player: PlayerId) -> Option<Box<ShopView>> {
        if !unit.stats().hook_points.contains(HookPoints::OFFERS) {
            return None;
        }
        let questions = self.working_abilities(unit).filter_map(|(_, level)| level.ability.questions.offers.as_ref());
        let joined = questions.filter_map(|offers| offers(self, unit, player)).reduce(|mut all, more| {
            all.wares.extend(more.wares);
            ShopView { patron: all.patron.or(more.patron), ..all }
        });
        joined.map(Box::new)
    }

    /// For a unit that would otherwise only stand or walk.
    pub(super) fn work_animation(&self, unit: &Unit, walking: bool) -> Option<Animation> {
        let unit_type = unit.unit_type();
        let looped = |words: &'static str| Some(Animation { words: words.into(), playback: Playback::Loop });
        if unit_type.building {
            if let Some(&QueueEntry { making: Making::Upgrade, product, ends: Some(ends), length, .. }) =
                self.queue(unit.id).first()
                && let Some(next) = self.rules.units.get(product).filter(|next| next.art.model == unit_type.art.model)
                && next.art.animation_words.contains("upgrade")
            {
                let words = format!("birth {}", next.art.animation_words).into();
                return Some(Animation { words, playback: Playback::Stretched(Span::Running { ends, length }) });
            }
            let is_worked = !self.miners(unit.id).is_empty() || !unit.cargo.is_empty();
            let is_producing = self.queue(unit.id).first().is_some_and(|entry| entry.ends.is_some());
            return looped("stand work").filter(|_| is_worked || is_producing);
        } else if self.worker(unit.id).is_none() {
            return None;
        }
        match (self.post_of(unit.id), self.load_of(unit.id), walking) {
            (Post::Ring { next_load: Some(_), .. }, ..) => looped("stand work gold"),
            (Post::Crew { .. } | Post::Repairing, ..) => looped("stand work"),
            (Post::Chopping { .. }, ..) if self.harvest_of(unit)?.tends_trees => looped("stand lumber"),
            (Post::Chopping { next_chop }, ..) => {
                let start = next_chop - self.harvest_of(unit)?.chop_time;
                Some(Animation { words: "attack lumber".into(), playback: Playback::Once { start } })
            }
            (_, Some((Resource::Gold, _)), true) => looped("walk gold"),
            (_, Some((Resource::Gold, _)), false) => looped("stand gold"),
            (_, Some((Resource::Lumber, _)), true) => looped("walk lumber"),
            (_, Some((Resource::Lumber, _)), false) => looped("stand lumber"),
            (_, None, _) => None,
        }
    }
}
