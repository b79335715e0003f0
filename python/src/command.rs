use crate::arguments::{self, id_number, object_id, point, unit};
use gravefire::{ObjectId, Target, TargetKind, UnitId, Vec2};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pyclass(module = "gravefire", frozen, eq)]
pub struct Command {
    pub inner: gravefire::Command,
    /// With ids as Python knows them.
    pub text: String,
}

impl PartialEq for Command {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl Command {
    pub fn new(inner: gravefire::Command, name: impl std::fmt::Display, units: &[UnitId], target: Target) -> Self {
        let ids: Vec<u64> = units.iter().copied().map(id_number).collect();
        let aim = match target {
            Target::Point(at) => format!(" at ({}, {})", at.x, at.y),
            Target::Unit(id) => format!(" at unit {}", id_number(id)),
            Target::Tree(tree) => format!(" at tree {tree}"),
            Target::Item(item) => format!(" at item {item}"),
            _ => String::new(),
        };
        Self { inner, text: if ids.is_empty() { name.to_string() } else { format!("{name} by {ids:?}{aim}") } }
    }

    fn queued_if(self, queued: bool) -> Self {
        if queued { Self { inner: self.inner.queued(), text: self.text + ", queued" } } else { self }
    }
}

#[pymethods]
impl Command {
    #[staticmethod]
    #[pyo3(signature = (units, name, target=None, *, queued=false, formation=false))]
    fn order(
        #[pyo3(from_py_with = arguments::units)] units: Vec<UnitId>,
        name: &str,
        target: Option<&Bound<'_, PyAny>>,
        queued: bool,
        formation: bool,
    ) -> PyResult<Self> {
        let target = arguments::target(target)?;
        let order = gravefire::Command::order(units.iter().copied(), name, target);
        Ok(Self::new(if formation { order.in_formation() } else { order }, name, &units, target).queued_if(queued))
    }

    #[staticmethod]
    #[pyo3(signature = (worker, kind, at, *, queued=false))]
    fn build(
        #[pyo3(from_py_with = unit)] worker: UnitId,
        #[pyo3(from_py_with = object_id)] kind: ObjectId,
        #[pyo3(from_py_with = point)] at: Vec2,
        queued: bool,
    ) -> Self {
        let command = gravefire::Command::build(worker, kind, at);
        Self::new(command, format_args!("build:{kind}"), &[worker], Target::Point(at)).queued_if(queued)
    }

    #[staticmethod]
    fn produce(
        #[pyo3(from_py_with = unit)] building: UnitId,
        #[pyo3(from_py_with = object_id)] product: ObjectId,
    ) -> Self {
        let command = gravefire::Command::produce(building, product);
        Self::new(command, format_args!("produce:{product}"), &[building], Target::Nothing)
    }

    #[staticmethod]
    fn cancel(#[pyo3(from_py_with = unit)] building: UnitId) -> Self {
        Self::new(gravefire::Command::cancel(building), "cancel", &[building], Target::Nothing)
    }

    #[staticmethod]
    fn revive(#[pyo3(from_py_with = unit)] altar: UnitId, #[pyo3(from_py_with = unit)] hero: UnitId) -> Self {
        Self::new(gravefire::Command::revive(altar, hero), "revive", &[altar], Target::Unit(hero))
    }

    #[staticmethod]
    fn learn(#[pyo3(from_py_with = unit)] hero: UnitId, #[pyo3(from_py_with = object_id)] skill: ObjectId) -> Self {
        Self::new(gravefire::Command::learn(hero, skill), format_args!("learn:{skill}"), &[hero], Target::Nothing)
    }

    #[staticmethod]
    #[pyo3(signature = (hero, item, target=None, *, queued=false))]
    fn use_item(
        #[pyo3(from_py_with = unit)] hero: UnitId,
        #[pyo3(from_py_with = object_id)] item: ObjectId,
        target: Option<&Bound<'_, PyAny>>,
        queued: bool,
    ) -> PyResult<Self> {
        let target = arguments::target(target)?;
        let command = gravefire::Command::use_item(hero, item, target);
        Ok(Self::new(command, format_args!("useitem:{item}"), &[hero], target).queued_if(queued))
    }

    #[staticmethod]
    fn buy(#[pyo3(from_py_with = unit)] shop: UnitId, #[pyo3(from_py_with = object_id)] product: ObjectId) -> Self {
        Self::new(gravefire::Command::buy(shop, product), format_args!("buy:{product}"), &[shop], Target::Nothing)
    }

    #[staticmethod]
    fn chat(text: &str) -> Self {
        Self::new(gravefire::Command::chat(text), format_args!("chat {text:?}"), &[], Target::Nothing)
    }

    #[staticmethod]
    fn surrender() -> Self {
        Self::new(gravefire::Command::surrender(), "surrender", &[], Target::Nothing)
    }

    fn __repr__(&self) -> String {
        format!("<Command {}>", self.text)
    }
}

#[pyclass(module = "gravefire", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Action(pub gravefire::Action);

#[pymethods]
impl Action {
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    #[getter]
    fn object(&self) -> Option<String> {
        self.0.object().map(|id| id.to_string())
    }

    #[getter]
    fn target(&self) -> Option<&'static str> {
        Some(self.0.target()).filter(|&kind| kind != TargetKind::Nothing).map(TargetKind::word)
    }

    #[pyo3(signature = (units, target=None))]
    fn command(
        &self,
        #[pyo3(from_py_with = arguments::units)] units: Vec<UnitId>,
        target: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Command> {
        let target = arguments::target(target)?;
        let command = self.0.command(&units, target).map_err(|error| PyValueError::new_err(error.to_string()))?;
        Ok(Command::new(command, &self.0, &units, target))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Action {}>", self.0)
    }
}
