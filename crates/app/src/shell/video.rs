//! Carrying out the video settings, and undoing those that the system refuses.

use super::presenter::Presenter;
use gravefire_client::preferences::Video;
use std::time::Duration;
use winit::dpi::PhysicalSize;
use winit::window::{Fullscreen, Window};

/// A software driver has no refresh to wait for, and would take every core for frames that nobody needs.
const SOFTWARE_FRAME_LIMIT: u32 = 30;
/// A window system that refuses says nothing, so it is given this many seconds to change the window's size. A long
/// frame counts as a short one, since no answer is read during it.
const ANSWER_SECONDS: f32 = 3.0;
const LONGEST_FRAME: f32 = 0.2;

#[derive(Default)]
pub(super) struct VideoControl {
    applied: Video,
    request: Option<Request>,
}

/// A change of size that the window system has yet to make.
struct Request {
    before: Video,
    size_before: PhysicalSize<u32>,
    seconds: f32,
}

impl VideoControl {
    /// Call it each frame. What fails is put back in `wanted`, and the player's messages about that are returned.
    pub fn apply(
        &mut self,
        wanted: &mut Video,
        window: &Window,
        presenter: &mut Presenter,
        seconds: f32,
    ) -> Vec<String> {
        let mut messages = Vec::new();
        if self.applied.vertical_sync
            && !wanted.vertical_sync
            && presenter.surface().is_some_and(|surface| !surface.can_skip_vertical_sync())
        {
            wanted.vertical_sync = true;
            messages.push("This graphics driver cannot turn vertical sync off, so it stays on.".into());
        }
        if presenter.fails_with_multisampling() {
            wanted.multisampling = Some(false);
            messages.push("The graphics device keeps failing with multisampling, so that is now off.".into());
        }
        presenter.set_vertical_sync(wanted.vertical_sync);
        presenter.set_multisampling(wanted.multisampling);
        messages.extend(self.refuse_large_window(wanted, window));
        if (wanted.full_screen, wanted.window_size) != (self.applied.full_screen, self.applied.window_size) {
            // A request that is still open was never granted, so what stood before it still does.
            let before = self.request.take().map_or(self.applied, |open| open.before);
            self.request = Some(Request { before, size_before: window.inner_size(), seconds: 0.0 });
            self.shape_window(wanted, window);
        } else if self.request.is_some() {
            messages.extend(self.await_answer(wanted, window, seconds));
        } else {
            // The window system has its own ways to enter and leave the full screen.
            wanted.full_screen = window.fullscreen().is_some();
        }
        self.applied = *wanted;
        messages
    }

    /// The least time that a frame takes.
    pub fn frame_time(&self, presenter: &Presenter) -> Duration {
        let is_software = presenter.surface().is_some_and(|surface| surface.gpu.is_software());
        let limit = self.applied.frame_limit.or(is_software.then_some(SOFTWARE_FRAME_LIMIT));
        limit.map_or(Duration::ZERO, |limit| Duration::from_secs(1) / limit)
    }

    fn refuse_large_window(&self, wanted: &mut Video, window: &Window) -> Option<String> {
        let [width, height] = wanted.window_size.filter(|_| wanted.window_size != self.applied.window_size)?;
        let screen = window.current_monitor()?.size();
        (screen.width > 0 && (width > screen.width || height > screen.height)).then(|| {
            wanted.window_size = self.applied.window_size;
            let PhysicalSize { width: across, height: down } = screen;
            format!(
                "A window of {width} x {height} does not fit on this screen of {across} x {down}, so it keeps its size."
            )
        })
    }

    fn shape_window(&self, wanted: &Video, window: &Window) {
        if wanted.full_screen != self.applied.full_screen {
            window.set_fullscreen(wanted.full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if let Some(size) = wanted.window_size.filter(|_| !wanted.full_screen) {
            window.set_maximized(false);
            _ = window.request_inner_size(PhysicalSize::<u32>::from(size));
        }
    }

    fn await_answer(&mut self, wanted: &mut Video, window: &Window, seconds: f32) -> Option<String> {
        let (request, size) = (self.request.as_mut()?, window.inner_size());
        request.seconds += seconds.min(LONGEST_FRAME);
        if request.seconds < ANSWER_SECONDS {
            return None;
        }
        let Request { before, size_before, .. } = self.request.take()?;
        let screen = window.current_monitor().map(|monitor| monitor.size().into());
        let message = refusal(wanted, &before, size.into(), screen).filter(|_| size == size_before)?;
        if wanted.full_screen {
            wanted.full_screen = false;
            window.set_fullscreen(None);
        } else {
            wanted.window_size = before.window_size;
        }
        Some(message)
    }
}

/// What to say if a window whose size has not changed should have changed it.
fn refusal(wanted: &Video, before: &Video, size: [u32; 2], screen: Option<[u32; 2]>) -> Option<String> {
    if wanted.full_screen {
        // Some systems keep a strip at the top of the screen.
        let is_short = screen.is_some_and(|[width, height]| size[0] < width || size[1] < height - height / 10);
        let is_refused = is_short && !before.full_screen;
        return is_refused
            .then(|| "The window system did not allow a full screen, so the game stays in its window.".into());
    }
    let [width, height] = wanted.window_size.filter(|&it| it != size && wanted.window_size != before.window_size)?;
    Some(format!("The window system did not allow a window of {width} x {height}, so it keeps its size."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unchanged_window_is_a_refusal_unless_it_already_had_the_size() {
        let (before, screen) = (Video::default(), Some([1920, 1080]));
        let (full, small) = (Video { full_screen: true, ..before }, Video { window_size: Some([800, 600]), ..before });
        assert!(refusal(&full, &before, [1280, 720], screen).is_some_and(|it| it.contains("full screen")));
        assert!(refusal(&small, &before, [1280, 720], screen).is_some_and(|it| it.contains("800 x 600")));
        assert_eq!(refusal(&full, &before, [1920, 1043], screen), None);
        assert_eq!(refusal(&small, &before, [800, 600], screen), None);
        assert_eq!(refusal(&before, &full, [1920, 1080], screen), None);
    }
}
