//! How the blocks of an older format become those of today's.
//!
//! A new field needs no migration, only `#[serde(default)]`. Anything else does: see `docs/saves.md`.

use super::{FormatError, Tag, cbor};
use ciborium::Value;

/// Rewrites one block's value for the next version. It is given every block, and picks by tag.
type Migration = fn(Tag, &mut Value) -> Result<(), FormatError>;

/// The first takes version 1 to version 2, and so on. None is ever removed or changed.
const MIGRATIONS: &[Migration] = &[];

/// The version of the saves and replays that this build writes. It reads every one from 1 up to this.
pub const FORMAT_VERSION: u32 = 1 + MIGRATIONS.len() as u32;

/// `version` is from 1 to [`FORMAT_VERSION`].
pub fn since(version: u32) -> &'static [Migration] {
    &MIGRATIONS[version as usize - 1..]
}

pub fn apply(migrations: &[Migration], tag: Tag, bytes: Vec<u8>) -> Result<Vec<u8>, FormatError> {
    if migrations.is_empty() {
        return Ok(bytes);
    }
    let mut value = cbor::decode(&bytes)?;
    migrations.iter().try_for_each(|migration| migration(tag, &mut value))?;
    Ok(cbor::encode(&value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_run_oldest_first() {
        let wrap: Migration = |_, value| {
            *value = Value::Array(vec![value.clone()]);
            Ok(())
        };
        let name: Migration = |tag, value| {
            *value = Value::Array(vec![tag.to_string().into(), value.clone()]);
            Ok(())
        };
        let bytes = apply(&[wrap, name], Tag::STATE, cbor::encode(&7)).unwrap();
        assert_eq!(bytes, cbor::encode(&("STAT", [7])));
    }
}
