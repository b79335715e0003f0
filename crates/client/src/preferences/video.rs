//! How the window is shown: the `[video]` table of the settings file.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Video {
    pub full_screen: bool,
    /// In pixels. With none, the window opens at a size that suits the screen.
    pub window_size: Option<[u32; 2]>,
    pub vertical_sync: bool,
    /// With none, it is on unless the driver draws in software.
    pub multisampling: Option<bool>,
    /// Frames a second. With none, only a driver that draws in software is held back.
    pub frame_limit: Option<u32>,
}

impl Default for Video {
    fn default() -> Self {
        Self { full_screen: false, window_size: None, vertical_sync: true, multisampling: None, frame_limit: None }
    }
}

impl Video {
    pub const SMALLEST_WINDOW: [u32; 2] = [640, 400];
    const LONGEST_SIDE: u32 = 16_384;
    const FRAME_LIMITS: RangeInclusive<u32> = 10..=1000;

    pub(super) fn checked(self) -> Result<Self, String> {
        let ([narrowest, lowest], most) = (Self::SMALLEST_WINDOW, Self::LONGEST_SIDE);
        if let Some([width, height]) = self.window_size
            && !((narrowest..=most).contains(&width) && (lowest..=most).contains(&height))
        {
            return Err(format!(
                "video.window_size is {width} x {height}, and must be from {narrowest} x {lowest} to {most} x {most}"
            ));
        }
        if let Some(limit) = self.frame_limit.filter(|limit| !Self::FRAME_LIMITS.contains(limit)) {
            let (least, most) = Self::FRAME_LIMITS.into_inner();
            return Err(format!("video.frame_limit is {limit}, and must be from {least} to {most}"));
        }
        Ok(self)
    }
}
