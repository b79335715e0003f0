//! Sequence choice, poses, attachments and particles.
