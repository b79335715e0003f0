//! Commands, per-player views, cues and the delta codec.
