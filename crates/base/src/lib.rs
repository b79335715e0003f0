//! Ids, game time, the simulation's vector, random numbers and hashes.

mod digest;
mod fire_slot;
mod id;
mod random;
mod spelling;
mod time;
mod vector;

pub use digest::Digest;
pub use fire_slot::FireSlot;
pub use id::{BadId, ObjectId, PlayerId};
pub use random::Random;
pub use spelling::{did_you_mean, nearest_spelling};
pub use time::{Millis, Nanos, STEP};
pub use vector::{Vec2, wrap_angle};
