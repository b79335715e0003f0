//! Observations and masks as new numpy arrays.

use super::agent::Agent;
use super::layout::Layout;
use super::observation::{CORPSE_FEATURES, Observation, PLANES, PLAYER_FEATURES, UNIT_FEATURES};
use super::threads::Threads;
use numpy::ndarray::ArrayD;
use numpy::{Element, IntoPyArray};
use pyo3::exceptions::PyRuntimeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

/// The memory that numpy will take over. Making it needs no GIL.
pub struct Arrays {
    /// The length of the first axis, if there is a row for each agent.
    rows: Option<usize>,
    observation: Observation,
    /// One for each part of an action.
    masks: Vec<Vec<i8>>,
}

fn stack<'a, T: Copy + 'a>(agents: &[&'a Agent], read: impl Fn(&'a Agent) -> &'a [T]) -> Vec<T> {
    agents.iter().map(|agent| read(agent)).collect::<Vec<_>>().concat()
}

impl Arrays {
    pub fn of(agent: &Agent, layout: &Layout) -> Self {
        let masks = layout.parts().into_iter().map(|part| agent.mask[part].to_vec()).collect();
        Self { rows: None, observation: agent.observation.clone(), masks }
    }

    /// Along a new first axis. The units are half of all the bytes, so another thread copies them.
    pub fn stacked(agents: &[&Agent], layout: &Layout, threads: &Threads) -> Self {
        let mut units = Vec::new();
        let others = || {
            let observation = Observation {
                units: Vec::new(),
                unit_kinds: stack(agents, |it| &it.observation.unit_kinds),
                corpses: stack(agents, |it| &it.observation.corpses),
                corpse_kinds: stack(agents, |it| &it.observation.corpse_kinds),
                planes: stack(agents, |it| &it.observation.planes),
                player: stack(agents, |it| &it.observation.player),
                owned: stack(agents, |it| &it.observation.owned),
            };
            (observation, layout.parts().into_iter().map(|part| stack(agents, |it| &it.mask[part.clone()])).collect())
        };
        let (observation, masks) = threads.join(|| units = stack(agents, |it| &it.observation.units), others);
        Self { rows: Some(agents.len()), observation: Observation { units, ..observation }, masks }
    }

    /// The observation, and the masks.
    pub fn into_numpy<'py>(
        self,
        py: Python<'py>,
        layout: &Layout,
    ) -> PyResult<(Bound<'py, PyDict>, Bound<'py, PyTuple>)> {
        let (dict, &Layout { max_units, max_corpses, grid, .. }) = (PyDict::new(py), layout);
        let Self { rows, observation, masks } = self;
        macro_rules! add {
            ($($field:ident $shape:expr;)*) => {
                $(dict.set_item(intern!(py, stringify!($field)), array(py, rows, &$shape, observation.$field)?)?;)*
            };
        }
        add! {
            units [max_units, UNIT_FEATURES.len()];
            unit_kinds [max_units];
            corpses [max_corpses, CORPSE_FEATURES.len()];
            corpse_kinds [max_corpses];
            planes [PLANES.len(), grid, grid];
            player [PLAYER_FEATURES.len()];
            owned [layout.sizes()[0]];
        }
        let masks = layout.parts().into_iter().zip(masks).map(|(part, mask)| array(py, rows, &[part.len()], mask));
        Ok((dict, PyTuple::new(py, masks.collect::<PyResult<Vec<_>>>()?)?))
    }
}

fn array<'py, T: Element>(
    py: Python<'py>,
    rows: Option<usize>,
    shape: &[usize],
    values: Vec<T>,
) -> PyResult<Bound<'py, PyAny>> {
    let array = ArrayD::from_shape_vec([rows.as_slice(), shape].concat(), values);
    Ok(array.map_err(|error| PyRuntimeError::new_err(error.to_string()))?.into_pyarray(py).into_any())
}
