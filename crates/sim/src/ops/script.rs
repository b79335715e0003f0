//! Where a map's script keeps its state. The simulation clones and hashes it, and knows nothing of what is in it.

use super::Sim;
use gravefire_protocol::{Screen, Viewer};
use std::any::Any;
use std::sync::Arc;

pub trait Script: Any + Send + Sync {
    fn duplicate(&self) -> Box<dyn Script>;

    /// Bytes that stand for all of it that changes, for the hash.
    fn state(&self) -> Vec<u8>;

    /// While it does not change, it is the same `Arc`.
    fn screen(&self, world: &Sim, viewer: Viewer) -> Arc<Screen>;
}

impl Clone for Box<dyn Script> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

impl Sim {
    pub fn set_script(&mut self, script: Box<dyn Script>) {
        self.script = Some(script);
    }

    /// Put it back before any operation, or it will miss that operation's events.
    pub fn take_script<T: Script>(&mut self) -> Option<Box<T>> {
        (self.script.take_if(|script| (&**script as &dyn Any).is::<T>())? as Box<dyn Any>).downcast().ok()
    }

    pub fn script<T: Script>(&self) -> Option<&T> {
        (self.any_script()? as &dyn Any).downcast_ref()
    }

    pub(crate) fn any_script(&self) -> Option<&dyn Script> {
        self.script.as_deref()
    }
}
