//! How a file of an older format becomes one of today's.
//!
//! A new field needs no migration, only `#[serde(default)]`. Anything else does: see `docs/saves.md`.

mod from_1;

use super::{Block, FormatError, Tag};
use ciborium::Value;

/// Rewrites a document for the next version. It needs no rules: what does is a repair, in `sim`.
type Migration = fn(&mut Document) -> Result<(), Mismatch>;

/// The first takes version 1 to version 2, and so on. None that has been released is ever removed or changed.
const MIGRATIONS: &[Migration] = &[from_1::migrate];

/// The version of the saves and replays that this build writes. It reads every one from 1 up to this.
pub const FORMAT_VERSION: u32 = 1 + MIGRATIONS.len() as u32;

/// The blocks of one file that a reader needs, together, so that a migration can use one to rewrite another.
struct Document(Vec<(Tag, Value)>);

impl Document {
    /// `None` for one that the reader does not need. A replay is watched without its state.
    fn block(&mut self, tag: Tag) -> Option<&mut Value> {
        self.0.iter_mut().find(|(own, _)| *own == tag).map(|(_, value)| value)
    }
}

/// The same blocks in today's format. `version` is from 1 to [`FORMAT_VERSION`].
pub fn migrate<const N: usize>(version: u32, mut blocks: [Block; N]) -> Result<[Block; N], FormatError> {
    let migrations = &MIGRATIONS[version as usize - 1..];
    if migrations.is_empty() {
        return Ok(blocks);
    }
    let values = blocks.iter().map(|block| Ok((block.head.tag, block.unpack()?)));
    let mut document = Document(values.collect::<Result<_, FormatError>>()?);
    for (migration, from) in migrations.iter().zip(version..) {
        migration(&mut document)
            .map_err(|Mismatch(what)| FormatError::Damaged(format!("its `{what}` is not as format {from} has it")))?;
    }
    for (block, (tag, value)) in blocks.iter_mut().zip(document.0) {
        *block = Block::pack(tag, block.head.time, &value)?;
    }
    Ok(blocks)
}

/// The name of a field that is missing, or of the wrong kind.
struct Mismatch(&'static str);

/// Editing an untyped struct by the names of its fields.
trait Fields {
    fn field(&mut self, name: &'static str) -> Result<&mut Value, Mismatch>;
    fn take(&mut self, name: &'static str) -> Result<Value, Mismatch>;
    fn add(&mut self, name: &'static str, value: impl Into<Value>) -> Result<(), Mismatch>;
    /// The contents of an enum's variant, or of a field that may be absent.
    fn variant(&mut self, name: &'static str) -> Option<&mut Value>;

    fn list(&mut self, name: &'static str) -> Result<&mut Vec<Value>, Mismatch> {
        self.field(name)?.as_array_mut().ok_or(Mismatch(name))
    }

    fn entries(&mut self, name: &'static str) -> Result<&mut Vec<(Value, Value)>, Mismatch> {
        self.field(name)?.as_map_mut().ok_or(Mismatch(name))
    }

    fn take_flag(&mut self, name: &'static str) -> Result<bool, Mismatch> {
        self.take(name)?.as_bool().ok_or(Mismatch(name))
    }
}

impl Fields for Value {
    fn field(&mut self, name: &'static str) -> Result<&mut Value, Mismatch> {
        self.variant(name).ok_or(Mismatch(name))
    }

    fn take(&mut self, name: &'static str) -> Result<Value, Mismatch> {
        let fields = self.as_map_mut().ok_or(Mismatch(name))?;
        let place = fields.iter().position(|(own, _)| own.as_text() == Some(name)).ok_or(Mismatch(name))?;
        Ok(fields.remove(place).1)
    }

    fn add(&mut self, name: &'static str, value: impl Into<Value>) -> Result<(), Mismatch> {
        self.as_map_mut().ok_or(Mismatch(name))?.push((name.into(), value.into()));
        Ok(())
    }

    fn variant(&mut self, name: &'static str) -> Option<&mut Value> {
        self.as_map_mut()?.iter_mut().find(|(own, _)| own.as_text() == Some(name)).map(|(_, value)| value)
    }
}

/// A struct, or with one field an enum's variant.
fn object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    Value::Map(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
}
