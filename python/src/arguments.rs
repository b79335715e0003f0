//! Python values as the library's types. Each error names the value that was wrong.

use crate::view::{Item, Tree, Unit};
use gravefire::{Difficulty, ObjectId, Target, UnitId, Vec2};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBool;

pub fn wrong_type(wanted: &str, found: &Bound<'_, PyAny>) -> PyErr {
    PyTypeError::new_err(format!("expected {wanted}, not {found:?}"))
}

/// Ids sort oldest first, as the library's do.
pub fn id_number(id: UnitId) -> u64 {
    u64::from(id.serial) << 32 | u64::from(id.slot)
}

/// A whole number that fits `T`.
pub fn whole<T: TryFrom<i128>>(what: &str, value: &Bound<'_, PyAny>) -> PyResult<T> {
    if value.is_instance_of::<PyBool>() || !value.hasattr("__index__")? {
        return Err(wrong_type(what, value));
    }
    let number = value.extract::<i128>().ok().and_then(|number| T::try_from(number).ok());
    number.ok_or_else(|| PyValueError::new_err(format!("{value:?} is out of range for {what}")))
}

pub fn player(value: &Bound<'_, PyAny>) -> PyResult<u8> {
    whole("a player's number", value)
}

pub fn seed(value: &Bound<'_, PyAny>) -> PyResult<u64> {
    whole("a seed from 0 to 2**64 - 1", value)
}

pub fn unit(value: &Bound<'_, PyAny>) -> PyResult<UnitId> {
    let number: u64 = match value.cast::<Unit>() {
        Ok(unit) => unit.get().id,
        Err(_) => whole("a Unit or its id", value)?,
    };
    Ok(UnitId { serial: (number >> 32) as u32, slot: number as u32 })
}

/// One unit, or any iterable of them.
pub fn units(value: &Bound<'_, PyAny>) -> PyResult<Vec<UnitId>> {
    match value.try_iter() {
        Ok(items) => items.map(|item| unit(&item?)).collect(),
        Err(_) => Ok(vec![unit(value)?]),
    }
}

pub fn object_id(value: &Bound<'_, PyAny>) -> PyResult<ObjectId> {
    let text: String = value.extract().map_err(|_| wrong_type("a four-character id such as 'hfoo'", value))?;
    text.parse().map_err(|error| PyValueError::new_err(format!("{error}")))
}

pub fn point(value: &Bound<'_, PyAny>) -> PyResult<Vec2> {
    let [x, y]: [f32; 2] = value.extract().map_err(|_| wrong_type("a point (x, y)", value))?;
    let point = Some(Vec2::new(x, y)).filter(|point| point.is_finite());
    point.ok_or_else(|| PyValueError::new_err(format!("the point {value:?} is not finite")))
}

pub fn target(value: Option<&Bound<'_, PyAny>>) -> PyResult<Target> {
    let Some(value) = value else { return Ok(Target::Nothing) };
    if let Ok(tree) = value.cast::<Tree>() {
        Ok(Target::Tree(tree.get().id))
    } else if let Ok(item) = value.cast::<Item>() {
        Ok(Target::Item(item.get().id))
    } else if value.len().is_ok() {
        point(value).map(Target::Point)
    } else if value.is_instance_of::<Unit>() || value.hasattr("__index__")? {
        unit(value).map(Target::Unit)
    } else {
        Err(wrong_type("a target: None, a point (x, y), a Unit or its id, a Tree or an Item", value))
    }
}

pub fn difficulty(word: &str) -> PyResult<Difficulty> {
    word.parse().map_err(|_| PyValueError::new_err(format!("{word:?} is no difficulty: use easy, normal or hard")))
}
