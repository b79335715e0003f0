//! The model viewer: one model, burning and decaying as it would in a game.

mod assets;
mod browser;
mod labels;
mod panel;
mod pictures;
mod scene;
mod sheet_cells;
mod shown_model;
mod window;

pub use assets::{Message, ViewerAssets};
pub(crate) use browser::screen;
pub use pictures::{picture, sheet};
pub use scene::{Markers, ViewOptions};
pub use shown_model::{Activity, ShownModel};
pub use window::show;
