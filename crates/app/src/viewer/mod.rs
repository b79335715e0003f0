//! The model viewer: one model, burning and decaying as it would in a game.

mod exhibit;
mod gallery;
mod labels;
mod panel;
mod pictures;
mod stage;
mod studio;
mod window;

pub use exhibit::{Exhibit, Pose};
pub(crate) use gallery::screen;
pub use pictures::{picture, sheet};
pub use stage::{Markers, Outlook};
pub use studio::{Message, Studio};
pub use window::show;
