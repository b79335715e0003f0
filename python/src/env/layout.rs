//! What stays the same through a task: the sizes of its arrays, its grid, and the numbers of its orders and unit types.

use gravefire::{Action, Game, ObjectId, Vec2};
use std::collections::HashMap;
use std::ops::Range;

/// The parts of an action, in order.
pub const PARTS: [&str; 5] = ["order", "unit", "group", "target", "point"];
pub const GROUPS: [&str; 3] = ["alone", "same_kind", "army"];
/// Order 0, which gives no command.
pub const WAIT: &str = "wait";

pub struct Layout {
    /// Order `n` is the action at `n - 1`.
    pub actions: Vec<Action>,
    pub orders: HashMap<Action, usize>,
    /// Sorted. Number `n` is the type at `n - 1`, since 0 marks an empty row.
    pub kinds: Vec<ObjectId>,
    pub max_units: usize,
    pub max_corpses: usize,
    /// Cells along each side.
    pub grid: usize,
    pub area: (Vec2, Vec2),
    /// The middle of each cell, row by row from the south-west.
    pub cells: Vec<Vec2>,
    pub walkable: Vec<bool>,
    pub heights: Vec<u8>,
}

impl Layout {
    pub fn new(
        game: &Game,
        names: Option<&[String]>,
        [max_units, max_corpses, grid]: [usize; 3],
        area: Option<(Vec2, Vec2)>,
    ) -> Result<Self, String> {
        let &player = game.players().first().ok_or("the game has no players")?;
        let view = game.view(player).map_err(|error| error.to_string())?;
        let (low, high) = area.unwrap_or(view.bounds());
        if !(low.x < high.x && low.y < high.y) {
            return Err("`area` must go from its south-west corner to its north-east one".into());
        }
        let middle = |cell: usize| {
            let [column, row] = [cell % grid, cell / grid].map(|index| (index as f32 + 0.5) / grid as f32);
            low + Vec2::new(column * (high.x - low.x), row * (high.y - low.y))
        };
        let cells: Vec<Vec2> = (0..grid * grid).map(middle).collect();
        let walkable: Vec<bool> = cells.iter().map(|&at| view.is_walkable(at)).collect();
        if !walkable.contains(&true) {
            return Err("no cell of the grid is on ground that can be walked on: check `area` and `grid`".into());
        }
        let actions = match names {
            Some(names) => chosen_actions(game, names)?,
            None => game.all_actions(),
        };
        Ok(Self {
            orders: actions.iter().cloned().zip(1..).collect(),
            actions,
            kinds: game.all_kinds(),
            max_units,
            max_corpses,
            grid,
            area: (low, high),
            heights: cells.iter().map(|&at| (128.0 + view.height(at) / 16.0) as u8).collect(),
            cells,
            walkable,
        })
    }

    /// How many choices each of [`PARTS`] has.
    pub fn sizes(&self) -> [usize; 5] {
        [self.actions.len() + 1, self.max_units, GROUPS.len(), self.max_units + self.max_corpses, self.cells.len()]
    }

    /// Where each part lies in the masks, end to end.
    pub fn parts(&self) -> [Range<usize>; 5] {
        let mut end = 0;
        self.sizes().map(|size| {
            end += size;
            end - size..end
        })
    }

    pub fn kind_number(&self, kind: ObjectId) -> i32 {
        self.kinds.binary_search(&kind).map_or(0, |index| index as i32 + 1)
    }

    /// From 0 to 1 across the area.
    pub fn fraction(&self, at: Vec2) -> Vec2 {
        let (low, high) = self.area;
        Vec2::new((at.x - low.x) / (high.x - low.x), (at.y - low.y) / (high.y - low.y))
    }

    pub fn cell(&self, at: Vec2) -> Option<usize> {
        let (Vec2 { x, y }, inside) = (self.fraction(at) * self.grid as f32, 0.0..self.grid as f32);
        (inside.contains(&x) && inside.contains(&y)).then(|| y as usize * self.grid + x as usize)
    }
}

fn chosen_actions(game: &Game, names: &[String]) -> Result<Vec<Action>, String> {
    let all = game.all_actions();
    let find = |(index, name): (usize, &String)| {
        if names[..index].contains(name) {
            return Err(format!("`orders` has {name:?} twice"));
        }
        all.iter().find(|action| action.to_string() == *name).cloned().ok_or_else(|| {
            let stem = name.split('@').next().unwrap_or_default();
            let alike = all.iter().map(ToString::to_string).filter(|other| other.split('@').next() == Some(stem));
            let hint: String = alike.map(|other| format!("; try {other:?}")).collect();
            format!("`orders` has {name:?}, which is not among `Game.all_actions()`{hint}")
        })
    };
    names.iter().enumerate().filter(|&(_, name)| name != WAIT).map(find).collect()
}
