//! One player's side of an environment: its observation, its masks, and the command that an action means.
//!
//! The five parts of an action are masked independently, as stock policies need. An order is allowed if some unit can
//! carry it out on some target, and the other parts point at the nearest unit and the nearest target that will do. So
//! every mix of allowed parts is a command that the game accepts.

use super::layout::{GROUPS, Layout};
use super::observation::{Observation, Rows, is_foe};
use gravefire::{Action, Error, Game, ObjectId, Target, TargetKind, UnitId, Vec2};
use std::sync::Arc;

/// A number for each of the layout's parts, each already within its size.
pub type Choice = [usize; 5];

#[derive(Clone, Copy)]
struct Row {
    id: UnitId,
    kind: ObjectId,
    at: Vec2,
    is_foe: bool,
    is_soldier: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    target: Target,
    at: Vec2,
    /// Its place in the `target` part or the `point` part, if it has one.
    index: Option<usize>,
}

pub enum Decision<'a> {
    Wait,
    /// The masks did not allow it, or another player's command in the same step has made it impossible.
    Refused,
    Give(&'a Action, Vec<UnitId>, Target),
}

#[derive(Clone)]
pub struct Agent {
    pub player: u8,
    pub observation: Observation,
    /// The parts' masks, end to end.
    pub mask: Vec<i8>,
    layout: Arc<Layout>,
    units: Vec<Row>,
    corpses: Vec<Row>,
    trees: Vec<Candidate>,
    items: Vec<Candidate>,
    mines: Vec<Candidate>,
    fallen_heroes: Vec<Candidate>,
    /// Each order that a unit could take given a target, with that unit's row. It is sorted.
    able: Vec<(usize, usize)>,
    /// For each order, where it last found a target. Looking there first changes the cost, and never the answer.
    last_found: Vec<usize>,
}

impl Agent {
    pub fn new(layout: Arc<Layout>, player: u8) -> Self {
        let (observation, mask, units, corpses, trees, items, mines, fallen_heroes, able) = Default::default();
        let last_found = vec![0; layout.sizes()[0]];
        Self { player, observation, mask, layout, units, corpses, trees, items, mines, fallen_heroes, able, last_found }
    }

    pub fn unit_ids(&self) -> impl Iterator<Item = UnitId> {
        self.units.iter().map(|row| row.id)
    }

    pub fn observe(&mut self, game: &Game) -> Result<(), Error> {
        let (view, layout) = (game.view(self.player)?, &self.layout);
        let rows = Rows::of(&view);
        self.observation.write(layout, &view, &rows);

        let row = |unit: &gravefire::Unit<'_>| Row {
            id: unit.id(),
            kind: unit.kind(),
            at: unit.position(),
            is_foe: is_foe(unit),
            is_soldier: !unit.is_worker() && !unit.is_building(),
        };
        self.units = rows.units.iter().take(layout.max_units).map(row).collect();
        self.corpses = rows.corpses.iter().take(layout.max_corpses).map(row).collect();
        let unlisted = |target, at| Candidate { target, at, index: None };
        // Whether a tree in the fog still stands is a secret.
        let seen_trees = rows.trees.iter().filter(|&&(_, at)| view.sees(at));
        self.trees = seen_trees.map(|&(tree, at)| unlisted(Target::Tree(tree), at)).collect();
        self.items = view.items().map(|(item, _, at)| unlisted(Target::Item(item), at)).collect();
        let mines = rows.units.iter().filter(|unit| unit.gold_left().is_some());
        self.mines = mines.map(|mine| unlisted(Target::Point(mine.position()), mine.position())).collect();
        self.fallen_heroes =
            view.fallen_heroes().map(|hero| unlisted(Target::Unit(hero.id()), hero.position())).collect();

        // A unit's actions come together, so its row is looked for once.
        let (units, mut last) = (&self.units, None);
        let numbered = |(id, action): (UnitId, Action)| {
            if last.is_none_or(|(last, _)| last != id) {
                last = Some((id, units.iter().position(|row| row.id == id)));
            }
            Some((*layout.orders.get(&action)?, last?.1?))
        };
        self.able = game.legal_actions(self.player)?.into_iter().filter_map(numbered).collect();
        self.able.sort_unstable();
        self.able.dedup();
        self.write_mask(game);
        Ok(())
    }

    fn write_mask(&mut self, game: &Game) {
        let (mut mask, mut last_found) = (std::mem::take(&mut self.mask), std::mem::take(&mut self.last_found));
        mask.clear();
        mask.resize(self.layout.sizes().iter().sum(), 0);
        let [orders, units, groups, targets, points] = split(&mut mask, &self.layout);
        orders[0] = 1;
        for able in self.able.chunk_by(|one, other| one.0 == other.0) {
            let order = able[0].0;
            if self.has_target(game, order, able, &mut last_found[order]) {
                orders[order] = 1;
                able.iter().for_each(|&(_, row)| units[row] = 1);
            }
        }
        groups.fill(1);
        targets[..self.units.len()].fill(1);
        targets[self.layout.max_units..][..self.corpses.len()].fill(1);
        points.iter_mut().zip(&self.layout.walkable).for_each(|(bit, &is_walkable)| *bit = is_walkable.into());
        keep_a_choice([units, targets]);
        (self.mask, self.last_found) = (mask, last_found);
    }

    /// Whether any of `able` can carry the order out on anything.
    fn has_target(&self, game: &Game, order: usize, able: &[(usize, usize)], last_found: &mut usize) -> bool {
        let action = &self.layout.actions[order - 1];
        let (count, mut kinds_tried) = (self.candidate_count(action), Vec::new());
        // One tree is as good as another.
        let count = if action.target() == TargetKind::Tree { count.min(1) } else { count };
        let start = if *last_found < count { *last_found } else { 0 };
        action.target() == TargetKind::Nothing
            || able.iter().map(|&(_, row)| self.units[row]).any(|unit| {
                // Ground that suits no unit of a type suits no other, and searching it all is dear.
                if matches!(action.target(), TargetKind::Point | TargetKind::Mine) && kinds_tried.contains(&unit.kind) {
                    return false;
                }
                kinds_tried.push(unit.kind);
                let will_do = |&index: &usize| {
                    self.candidate(action, index).is_some_and(|it| self.allows(game, action, unit.id, it.target))
                };
                (start..count).chain(0..start).find(will_do).inspect(|&index| *last_found = index).is_some()
            })
    }

    fn candidate_count(&self, action: &Action) -> usize {
        match action.target() {
            TargetKind::Nothing => 1,
            TargetKind::Point => self.layout.cells.len(),
            TargetKind::Unit => self.units.len(),
            TargetKind::Corpse => self.corpses.len(),
            kind => self.unlisted(kind).len(),
        }
    }

    fn unlisted(&self, kind: TargetKind) -> &[Candidate] {
        match kind {
            TargetKind::Mine => &self.mines,
            TargetKind::FallenHero => &self.fallen_heroes,
            TargetKind::Tree => &self.trees,
            TargetKind::Item => &self.items,
            _ => &[],
        }
    }

    fn candidate(&self, action: &Action, index: usize) -> Option<Candidate> {
        let of_row = |row: Row, index| Candidate { target: Target::Unit(row.id), at: row.at, index: Some(index) };
        match action.target() {
            TargetKind::Nothing => Some(Candidate { target: Target::Nothing, at: Vec2::default(), index: None }),
            TargetKind::Point => {
                let at = self.layout.cells[index];
                self.layout.walkable[index].then_some(Candidate { target: Target::Point(at), at, index: Some(index) })
            }
            // The game lets a player attack its own side, but a learner would do little else.
            TargetKind::Unit => Some(self.units[index])
                .filter(|row| row.is_foe || action.name() != "attack")
                .map(|it| of_row(it, index)),
            TargetKind::Corpse => Some(of_row(self.corpses[index], self.layout.max_units + index)),
            kind => Some(self.unlisted(kind)[index]),
        }
    }

    fn candidates<'a>(&'a self, action: &'a Action) -> impl Iterator<Item = Candidate> + 'a {
        (0..self.candidate_count(action)).filter_map(move |index| self.candidate(action, index))
    }

    fn allows(&self, game: &Game, action: &Action, unit: UnitId, target: Target) -> bool {
        // The library vouches for these, and trying a purchase would cost a copy of the game.
        action.name() == "buy" || action.command(&[unit], target).is_ok_and(|it| game.allows(self.player, &it))
    }

    fn able_rows(&self, order: usize) -> impl Iterator<Item = usize> {
        self.able.iter().filter(move |&&(own, _)| own == order).map(|&(_, row)| row)
    }

    pub fn decide(&self, game: &Game, choice: Choice) -> Decision<'_> {
        let [order, unit, group, target, point] = choice;
        if order == 0 {
            return Decision::Wait;
        }
        let (action, layout) = (&self.layout.actions[order - 1], &self.layout);
        let Some(pointed) = self.units.get(unit).filter(|_| self.mask[order] == 1) else { return Decision::Refused };
        let aim = match action.target() {
            TargetKind::Unit | TargetKind::Corpse => {
                let row =
                    target.checked_sub(layout.max_units).map_or(self.units.get(target), |it| self.corpses.get(it));
                let Some(row) = row else { return Decision::Refused };
                (row.at, Some(target))
            }
            _ => (layout.cells[point], None),
        };
        // Several may stand on one spot, so the one that was pointed at comes first by its number.
        let mut actors: Vec<usize> = self.able_rows(order).collect();
        actors.sort_by_cached_key(|&row| (row != unit, self.units[row].at.distance_squared(pointed.at).to_bits()));
        let mut candidates: Vec<Candidate> = self.candidates(action).collect();
        let rank = |it: &Candidate| (aim.1.is_some() && it.index != aim.1, it.at.distance_squared(aim.0).to_bits());
        // Most orders take the nearest, which is found without sorting a whole map.
        let nearest = candidates.iter().copied().min_by_key(rank);
        let mut is_sorted = false;
        let found = actors.iter().map(|&row| self.units[row]).find_map(|leader| {
            let will_do = |it: &Candidate| self.allows(game, action, leader.id, it.target);
            let target = nearest.filter(will_do).or_else(|| {
                if !std::mem::replace(&mut is_sorted, true) {
                    candidates.sort_by_cached_key(rank);
                }
                candidates.iter().copied().skip(1).find(will_do)
            });
            Some((leader, target?.target))
        });
        let Some((leader, target)) = found else { return Decision::Refused };
        let joins = |other: &Row| match GROUPS[group] {
            "same_kind" => other.kind == leader.kind,
            "army" => other.is_soldier,
            _ => false,
        };
        let others = actors.iter().map(|&row| self.units[row]).filter(|other| other.id != leader.id && joins(other));
        let is_order = action.object().is_none();
        let others = others.filter(|other| is_order && self.allows(game, action, other.id, target));
        Decision::Give(action, std::iter::once(leader).chain(others).map(|row| row.id).collect(), target)
    }

    /// The mask once an order has been chosen, and then a unit. What it allows is carried out exactly as chosen.
    pub fn mask_given(&self, game: &Game, order: usize, unit: Option<usize>) -> Vec<i8> {
        let mut mask = self.mask.clone();
        let [orders, units, _, targets, points] = split(&mut mask, &self.layout);
        orders.fill(0);
        orders[order] = 1;
        let Some(action) = order.checked_sub(1).map(|index| &self.layout.actions[index]) else { return mask };
        let will_do = |row: usize, it: &Candidate| self.allows(game, action, self.units[row].id, it.target);
        let actors = self.able_rows(order).filter(|&row| unit.is_none_or(|unit| unit == row));
        let actors: Vec<usize> = actors.filter(|&row| self.candidates(action).any(|it| will_do(row, &it))).collect();
        units.fill(0);
        actors.iter().for_each(|&row| units[row] = 1);
        let part = match action.target() {
            TargetKind::Unit | TargetKind::Corpse => targets,
            TargetKind::Point => points,
            _ => return mask,
        };
        part.fill(0);
        let allowed = self.candidates(action).filter(|it| actors.iter().any(|&row| will_do(row, it)));
        allowed.filter_map(|it| it.index).for_each(|index| part[index] = 1);
        mask
    }
}

fn split<'a>(mask: &'a mut [i8], layout: &Layout) -> [&'a mut [i8]; 5] {
    mask.get_disjoint_mut(layout.parts()).expect("a mask is as long as its parts")
}

/// A softmax over nothing is not a number. Only `wait` is allowed when a part is empty, and it ignores the other parts.
fn keep_a_choice(parts: [&mut [i8]; 2]) {
    parts.into_iter().filter(|part| !part.contains(&1)).for_each(|part| part[0] = 1);
}
