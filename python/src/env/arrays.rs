//! Observations and masks as new numpy arrays.

use super::agent::Agent;
use super::layout::Layout;
use super::observation::{CORPSE_FEATURES, PLANES, PLAYER_FEATURES, UNIT_FEATURES};
use numpy::ndarray::ArrayD;
use numpy::{Element, IntoPyArray};
use pyo3::exceptions::PyRuntimeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

#[derive(Clone, Copy)]
pub enum Rows<'a> {
    One(&'a Agent),
    /// Stacked along a new first axis.
    Many(&'a [&'a Agent]),
}

impl<'a> Rows<'a> {
    /// The observation, and a mask for each part of an action.
    pub fn observe<'py>(self, py: Python<'py>, layout: &Layout) -> PyResult<(Bound<'py, PyDict>, Bound<'py, PyTuple>)> {
        let (dict, &Layout { max_units, max_corpses, grid, .. }) = (PyDict::new(py), layout);
        macro_rules! add {
            ($($field:ident $shape:expr;)*) => {
                $(dict.set_item(intern!(py, stringify!($field)), self.array(py, &$shape, |it| &it.observation.$field)?)?;)*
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
        let masks = layout.parts().into_iter().map(|part| self.array(py, &[part.len()], |it| &it.mask[part.clone()]));
        Ok((dict, PyTuple::new(py, masks.collect::<PyResult<Vec<_>>>()?)?))
    }

    fn array<'py, T: Element + Copy + 'a>(
        self,
        py: Python<'py>,
        shape: &[usize],
        read: impl Fn(&'a Agent) -> &'a [T],
    ) -> PyResult<Bound<'py, PyAny>> {
        let array = match self {
            Self::One(agent) => ArrayD::from_shape_vec(shape, read(agent).to_vec()),
            Self::Many(agents) => {
                let rows: Vec<&[T]> = agents.iter().map(|agent| read(agent)).collect();
                ArrayD::from_shape_vec([&[agents.len()], shape].concat(), rows.concat())
            }
        };
        Ok(array.map_err(|error| PyRuntimeError::new_err(error.to_string()))?.into_pyarray(py).into_any())
    }
}
