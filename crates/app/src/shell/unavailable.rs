//! Why there can be no window, and what to install.

use gravefire_render::GpuError;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};

#[derive(Debug)]
pub enum Unavailable {
    NoDisplay,
    /// There is a display, and the window system gave this reason.
    NoWindow(String),
    NoDriver(GpuError),
}

impl fmt::Display for Unavailable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoDisplay => write!(formatter, "there is no display (DISPLAY and WAYLAND_DISPLAY are not set)"),
            Self::NoWindow(cause) => write!(
                formatter,
                "no window could be opened: {cause}\nCheck that the display is running and that its libraries are \
                 installed. On Debian and Ubuntu:\n  \
                 sudo apt-get install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0"
            ),
            Self::NoDriver(error) => error.fmt(formatter),
        }
    }
}

impl std::error::Error for Unavailable {}

/// False where a window is not even worth trying.
pub fn has_display() -> bool {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(all(unix, not(target_os = "macos")))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// Runs a step of opening the window. winit panics over some missing libraries, so that too becomes an error.
pub(super) fn guard<T>(step: impl FnOnce() -> Result<T, String>) -> Result<T, Unavailable> {
    if !has_display() {
        return Err(Unavailable::NoDisplay);
    }
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(step));
    panic::set_hook(hook);
    let message = |payload: Box<dyn std::any::Any + Send>| match payload.downcast::<String>() {
        Ok(text) => *text,
        Err(payload) => payload.downcast_ref::<&str>().copied().unwrap_or("the window system failed").to_owned(),
    };
    // winit begins some messages with a place in its own source, which means nothing to a player.
    let without_place = |text: String| match text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": ")) {
        Some((_, cause)) => cause.to_owned(),
        None => text,
    };
    outcome.unwrap_or_else(|payload| Err(message(payload))).map_err(without_place).map_err(Unavailable::NoWindow)
}
