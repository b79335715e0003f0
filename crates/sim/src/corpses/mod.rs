//! Corpses: how they come about and decay, how spells find them, and how they are reserved and carried.

mod decay;
mod hold;
mod query;
mod reservation;
mod revival;

pub(crate) use query::{CorpseNeed, CorpseQuery, Ranking, Take};
pub(crate) use reservation::Reservation;
