//! `gravefire._native`: the Rust library for Python, and the core of the learning environments.
//!
//! It uses only the library's public interface. `gravefire/_native.pyi` has the types and the comments that editors show.

mod arguments;
mod command;
mod env;
mod game;
mod view;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;

pyo3::create_exception!(gravefire, Error, PyException, "A file could not be used, or a game could not start.");
pyo3::create_exception!(gravefire, Refused, Error, "A command was refused. `key` is the reason, such as `Nogold`.");

fn failure(error: gravefire::Error) -> PyErr {
    Error::new_err(error.to_string())
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("Error", module.py().get_type::<Error>())?;
    module.add("Refused", module.py().get_type::<Refused>())?;
    module.add_class::<command::Action>()?;
    module.add_class::<command::Command>()?;
    module.add_class::<game::Event>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<game::Map>()?;
    module.add_class::<game::Player>()?;
    module.add_class::<game::Scenario>()?;
    module.add_class::<view::Item>()?;
    module.add_class::<view::Tree>()?;
    module.add_class::<view::Unit>()?;
    module.add_class::<view::View>()?;
    env::register(module)
}
