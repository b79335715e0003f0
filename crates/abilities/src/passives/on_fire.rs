//! Makes a unit of any kind burn when it is hurt, as a building of one race does (F14).

use crate::prelude::*;
use gravefire_data::fire::FireFamily;

pub const ALL: &[Registration] = &[Registration::passive("Afir Afih Afio Afin Afiu", "On Fire", load)
    .does("Its owner burns as it is hurt, as a building does.")];

fn load(loader: &mut Loader<'_>) -> Loaded {
    // The stock rows of the four races may share the first code, so the row's own id counts too.
    let family = |id: ObjectId| match &id.0 {
        b"Afio" => Some(FireFamily::Orc),
        b"Afin" => Some(FireFamily::NightElf),
        b"Afiu" => Some(FireFamily::Undead),
        _ => None,
    };
    let family = family(loader.row).or(family(loader.code)).unwrap_or(FireFamily::Human);
    Ok(Ability { burns_as: Some(family), ..Ability::default() })
}
