//! Whether the building being placed can stand where the pointer is.

use super::Controls;
use super::card::Action;
use crate::world::World;
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::economy::{Denial, Survey};

pub struct Site {
    pub kind: ObjectId,
    pub at: Vec2,
    pub denial: Option<Denial>,
    /// The middle of each cell of its plot, and whether that cell is free.
    pub cells: Vec<(Vec2, bool)>,
}

impl Controls {
    /// Buildings that are ordered and not begun are in the way too, except those that this order would replace.
    pub fn site(&self, world: &World, at: Vec2, queued: bool) -> Option<Site> {
        let Some(Action::Offer(offer)) = self.aiming else { return None };
        let (building, view) = (world.rules.units.get(offer.id)?, world.view());
        let plans = world.plans().filter(|(worker, _)| queued || !self.selection.units().contains(worker));
        let standing = view.standing().chain(plans.map(|(_, plan)| (plan.kind, plan.at)));
        let (destroyed, blighted) =
            (|prop| view.destroyed_props.contains(&prop), |corner| view.blight.contains(corner));
        let survey = Survey::new(&world.rules, &world.board, (at, 0.0), standing, destroyed, blighted);
        let (site, denial) = (survey.site(building, at), survey.check(building, at).err());
        // Nearness to a mine is no one cell's fault, so it marks them all.
        let is_free = |verdict: Result<(), Denial>| verdict.is_ok() && denial != Some(Denial::TooNearMine);
        let cells = survey.cells(building, site).map(|(cell, verdict)| (cell, is_free(verdict))).collect();
        Some(Site { kind: offer.id, at: site, denial, cells })
    }
}
