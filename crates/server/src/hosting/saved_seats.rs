//! A server's part of a save: who holds each seat. It is a stored format.

use crate::Save;
use gravefire_base::PlayerId;
use gravefire_formats::FileError;
use gravefire_net::{Text, Ticket};
use serde::{Deserialize, Serialize};

const ATTACHMENT: &str = "seats";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Seats {
    pub match_id: u64,
    pub map: Text,
    pub taken: Vec<TakenSeat>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct TakenSeat {
    pub player: PlayerId,
    pub name: Text,
    pub ticket: Ticket,
}

impl Seats {
    /// `None` for a save that no server wrote.
    pub fn in_save(save: &Save) -> Result<Option<Self>, FileError> {
        save.attachment(ATTACHMENT)
    }

    pub fn attach_to(&self, save: &mut Save) {
        save.attach(ATTACHMENT, self);
    }
}

/// The people for whom a save keeps a seat.
pub fn seat_holders(save: &Save) -> Result<Vec<Text>, FileError> {
    Ok(Seats::in_save(save)?.into_iter().flat_map(|seats| seats.taken).map(|seat| seat.name).collect())
}

/// Voids this person's ticket, so that once the save is resumed the seat goes to whoever joins next without one.
pub fn free_seat(save: &mut Save, name: &str) -> Result<(), FileError> {
    let is_theirs = |seat: &TakenSeat| seat.name.to_lowercase() == Text::from(name).to_lowercase();
    let Some(mut seats) = Seats::in_save(save)?.filter(|seats| seats.taken.iter().any(is_theirs)) else {
        let holders: Vec<String> = seat_holders(save)?.iter().map(ToString::to_string).collect();
        let holders = if holders.is_empty() { "nobody".to_owned() } else { holders.join(", ") };
        let cause = format!("it has no seat of `{name}` to free; it keeps seats for {holders}");
        return Err(FileError::new(&save.summary.about.title, cause));
    };
    seats.taken.retain(|seat| !is_theirs(seat));
    seats.attach_to(save);
    Ok(())
}
