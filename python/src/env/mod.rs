//! The core of the Gymnasium and PettingZoo environments.

mod agent;
mod arrays;
mod batch;
mod episode;
mod layout;
mod observation;
mod threads;

use crate::arguments;
use crate::command::Command;
use crate::failure;
use crate::game::Game;
use agent::{Choice, Decision};
use arrays::Arrays;
use gravefire::Vec2;
use layout::{GROUPS, PARTS, WAIT};
use observation::{CORPSE_FEATURES, LIMIT, PLANES, PLAYER_FEATURES, UNIT_FEATURES};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use std::sync::Arc;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let names: [(&str, Vec<&str>); 7] = [
        ("ACTION_PARTS", PARTS.into()),
        ("GROUPS", GROUPS.into()),
        ("UNIT_FEATURES", UNIT_FEATURES.iter().map(|&(name, _)| name).collect()),
        ("CORPSE_FEATURES", CORPSE_FEATURES.iter().map(|&(name, _)| name).collect()),
        ("PLAYER_FEATURES", PLAYER_FEATURES.into()),
        ("PLANES", PLANES.into()),
        ("REWARDS", episode::reward_names()),
    ];
    for (name, words) in names {
        module.add(name, PyTuple::new(module.py(), words)?)?;
    }
    module.add("FEATURE_LIMIT", LIMIT)?;
    module.add_class::<Layout>()?;
    module.add_class::<Agent>()?;
    module.add_class::<batch::Batch>()
}

#[pyclass(module = "gravefire._native", frozen)]
pub struct Layout(Arc<layout::Layout>);

#[pymethods]
impl Layout {
    #[new]
    fn new(
        game: &Game,
        orders: Option<Vec<String>>,
        max_units: u16,
        max_corpses: u16,
        grid: u8,
        area: Option<[f32; 4]>,
    ) -> PyResult<Self> {
        let sizes = [max_units.into(), max_corpses.into(), grid.into()];
        if sizes.contains(&0) {
            return Err(PyValueError::new_err("a layout's sizes start at 1"));
        }
        let area = area.map(|[west, south, east, north]| (Vec2::new(west, south), Vec2::new(east, north)));
        let layout = layout::Layout::new(&game.0, orders.as_deref(), sizes, area).map_err(PyValueError::new_err)?;
        Ok(Self(Arc::new(layout)))
    }

    #[getter]
    fn orders(&self) -> Vec<String> {
        std::iter::once(WAIT.into()).chain(self.0.actions.iter().map(ToString::to_string)).collect()
    }

    #[getter]
    fn kinds(&self) -> Vec<String> {
        std::iter::once(String::new()).chain(self.0.kinds.iter().map(ToString::to_string)).collect()
    }

    #[getter]
    fn sizes(&self) -> [usize; 5] {
        self.0.sizes()
    }
}

/// An environment's observations and actions, for a game that something else steps.
#[pyclass(module = "gravefire._native")]
pub struct Agent(agent::Agent, Arc<layout::Layout>);

#[pymethods]
impl Agent {
    #[new]
    fn new(layout: &Layout, #[pyo3(from_py_with = arguments::player)] player: u8) -> Self {
        Self(agent::Agent::new(layout.0.clone(), player), layout.0.clone())
    }

    fn observe<'py>(&mut self, py: Python<'py>, game: &Game) -> PyResult<(Bound<'py, PyDict>, Bound<'py, PyTuple>)> {
        self.0.observe(&game.0).map_err(failure)?;
        Arrays::of(&self.0, &self.1).into_numpy(py, &self.1)
    }

    fn command(&self, game: &Game, action: Vec<i64>) -> PyResult<Option<Command>> {
        let Decision::Give(action, units, target) = self.0.decide(&game.0, check_choice(&self.1, &action)?) else {
            return Ok(None);
        };
        Ok(Some(Command::new(action.command(&units, target).map_err(failure)?, action, &units, target)))
    }
}

fn check_choice(layout: &layout::Layout, action: &[i64]) -> PyResult<Choice> {
    let (sizes, mut choice) = (layout.sizes(), Choice::default());
    if action.len() != PARTS.len() {
        return Err(PyValueError::new_err(format!("an action has the parts {PARTS:?}, but this is {action:?}")));
    }
    for (part, &value) in action.iter().enumerate() {
        let (name, size) = (PARTS[part], sizes[part]);
        let error =
            || PyValueError::new_err(format!("an action's `{name}` is {value}, but must be from 0 to {}", size - 1));
        choice[part] = usize::try_from(value).ok().filter(|&value| value < size).ok_or_else(error)?;
    }
    Ok(choice)
}
