//! What each side has and is making, added up from a watcher's view.

use crate::world::World;
use gravefire_base::{ObjectId, PlayerId};
use gravefire_protocol::{Job, Stage, UnitFlags};
use std::collections::BTreeMap;

#[derive(Debug, Default, PartialEq)]
pub struct Ledger {
    pub workers: u32,
    /// Of whoever harvests, workers or not.
    pub on_gold: u32,
    pub on_lumber: u32,
    pub fighters: u32,
    /// The gold and lumber that the fighters cost.
    pub army_value: u32,
    /// By unit type or upgrade.
    pub production: BTreeMap<ObjectId, Output>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub struct Output {
    pub underway: u32,
    /// Behind something else in a queue, or for food.
    pub waiting: u32,
    /// Of the one that is furthest on, from 0 to 1.
    pub progress: f32,
}

impl Output {
    fn add(&mut self, progress: Option<f32>) {
        *if progress.is_some() { &mut self.underway } else { &mut self.waiting } += 1;
        self.progress = self.progress.max(progress.unwrap_or(0.0));
    }
}

/// For each side whose holdings the view has: all of them, or one when a replay is seen through that player's fog.
pub fn ledgers(world: &World) -> BTreeMap<PlayerId, Ledger> {
    let view = world.view();
    let known = view.sides.iter().map(|side| side.player).filter(|player| view.players.contains_key(player));
    let mut ledgers: BTreeMap<_, _> = known.map(|player| (player, Ledger::default())).collect();
    for unit in view.units.values().filter(|unit| unit.stage == Stage::Alive) {
        let (Some(ledger), Some(kind)) = (ledgers.get_mut(&unit.owner), world.kind(unit)) else { continue };
        let is_bought = !unit.flags.intersects(UnitFlags::SUMMONED | UnitFlags::REANIMATED | UnitFlags::ILLUSION);
        if kind.worker {
            ledger.workers += 1;
        } else if !kind.building && is_bought {
            let price = kind.economy.price;
            ledger.fighters += 1;
            ledger.army_value = ledger.army_value.saturating_add(price.gold).saturating_add(price.lumber);
        }
        ledger.on_gold += u32::from(matches!(world.job(unit), Some(Job::Gold(_))));
        ledger.on_lumber += u32::from(matches!(world.job(unit), Some(Job::Lumber(_))));
        let mut add = |product, span: Option<gravefire_protocol::Span>| {
            ledger.production.entry(product).or_default().add(span.map(|span| span.fraction(world.seconds())));
        };
        if unit.flags.contains(UnitFlags::UNDER_CONSTRUCTION) {
            add(unit.kind, world.progress(unit));
        }
        world.queue(unit).iter().for_each(|entry| add(entry.product, entry.span));
    }
    ledgers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;
    use gravefire_base::Millis;
    use gravefire_protocol::{Fate, OwnerView, Playback, PlayerView, Production, Side, Span, WorkView};

    #[test]
    fn each_side_has_its_own_workers_army_and_production() {
        let (mut fixture, id) = (Fixture::new(), |text: &str| text.parse::<ObjectId>().unwrap());
        let side = |team| Side {
            colour: None,
            player: PlayerId(team),
            name: "A".into(),
            race: "orc".into(),
            team,
            fate: Fate::Playing,
        };
        fixture.view.sides = vec![side(0), side(1)].into();
        fixture.view.players = [0, 1, 24].map(|player| (PlayerId(player), PlayerView::default())).into();
        let working = |work| Some(OwnerView { work: Some(Box::new(work)), ..OwnerView::default() });
        let quarter = Span::Paused { remaining: Millis(3000), length: Millis(4000) };
        let [worker, _, site] = ["hpea", "hfoo", "hhou"].map(|kind| fixture.spawn(kind, 0, 0.0, 0.0));
        let [crypt, summon, corpse] = ["usep", "uske", "ugho"].map(|kind| fixture.spawn(kind, 1, 0.0, 0.0));
        fixture
            .change(worker, |it| it.private = working(WorkView { job: Some(Job::Lumber(0)), ..WorkView::default() }));
        fixture.change(site, |it| it.flags |= UnitFlags::UNDER_CONSTRUCTION);
        fixture.change(site, |it| it.animation.playback = Playback::Stretched(quarter));
        let queue = [Some(quarter), None, None].map(|span| Production { product: id("ugho"), hero: None, span }).into();
        fixture.change(crypt, |it| it.private = working(WorkView { queue, ..WorkView::default() }));
        fixture.change(summon, |it| it.flags |= UnitFlags::SUMMONED);
        fixture.change(corpse, |it| it.stage = Stage::Bone);

        let making = |kind, waiting| [(id(kind), Output { underway: 1, waiting, progress: 0.25 })].into();
        let human = Ledger {
            workers: 1,
            on_gold: 0,
            on_lumber: 1,
            fighters: 1,
            army_value: 135,
            production: making("hhou", 0),
        };
        let undead = Ledger { production: making("ugho", 2), ..Ledger::default() };
        assert_eq!(ledgers(&fixture.world), [(PlayerId(0), human), (PlayerId(1), undead)].into());
    }
}
