//! CBOR with named fields: writing it, screening and reading it, and telling which fields of a struct changed.

use super::FormatError;
use super::cbor_writer::Writer;
use ciborium::Value;
use ciborium_ll::{Decoder, Header};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// One byte of a list can stand for a large struct in memory, so the size of the bytes alone bounds nothing.
pub(super) const LONGEST_LIST: usize = 1 << 20;
pub(super) const MOST_LIST_ITEMS: usize = 16 << 20;

pub(super) const HAS_NAN: &str = "a number is NaN";
pub(super) const TOO_LONG: &str = "its lists are past the limit of length";
pub(super) const LACKS_LENGTH: &str = "a value does not state its length";

/// Fails for what [`screen`] would refuse.
pub fn encode(value: &impl Serialize) -> Result<Vec<u8>, &'static str> {
    let mut writer = Writer::default();
    writer.write(value);
    writer.fault.map_or(Ok(writer.bytes), Err)
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FormatError> {
    use ciborium::de::Error;
    ciborium::from_reader(bytes).map_err(|error| match error {
        Error::Io(_) => FormatError::damaged("a value is cut off"),
        Error::Syntax(at) => FormatError::Damaged(format!("byte {at} of a value means nothing")),
        Error::Semantic(_, cause) => FormatError::Damaged(cause),
        Error::RecursionLimitExceeded => FormatError::damaged("values are nested too deeply"),
    })
}

/// Splits the first value off the bytes, if it is whole, within the limits, and free of NaN.
pub fn screen<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], &'static str> {
    const CUT_OFF: &str = "a value is cut off";
    let (all, mut awaited, mut list_items) = (*bytes, 1usize, 0);
    while awaited > 0 {
        awaited -= 1;
        match Decoder::from(&mut *bytes).pull().map_err(|_| CUT_OFF)? {
            Header::Float(number) if number.is_nan() => return Err(HAS_NAN),
            Header::Positive(_) | Header::Negative(_) | Header::Float(_) | Header::Simple(_) => {}
            Header::Tag(_) => awaited += 1,
            Header::Bytes(Some(length)) | Header::Text(Some(length)) => *bytes = bytes.get(length..).ok_or(CUT_OFF)?,
            Header::Array(Some(length)) if length <= LONGEST_LIST && list_items + length <= MOST_LIST_ITEMS => {
                list_items += length;
                awaited += length;
            }
            Header::Map(Some(length)) if length <= LONGEST_LIST => awaited += 2 * length,
            Header::Array(Some(_)) | Header::Map(Some(_)) => return Err(TOO_LONG),
            _ => return Err(LACKS_LENGTH),
        }
    }
    Ok(&all[..all.len() - bytes.len()])
}

/// The names and values of an encoded struct.
fn fields(mut bytes: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    _ = Decoder::from(&mut bytes).pull();
    std::iter::from_fn(move || screen(&mut bytes).ok().zip(screen(&mut bytes).ok()))
}

/// A map of the fields in which `new` differs from `old`. It needs no list of them, so none can be forgotten.
pub fn changed_fields<T: Serialize>(old: &T, new: &T) -> Result<Value, FormatError> {
    let (old, new) = (encode(old).map_err(FormatError::damaged)?, encode(new).map_err(FormatError::damaged)?);
    let changed = fields(&old).zip(fields(&new)).filter(|(old, new)| old != new);
    changed.map(|(_, (name, value))| Ok((decode(name)?, decode(value)?))).collect::<Result<_, _>>().map(Value::Map)
}

/// Undoes [`changed_fields`].
pub fn with_fields<T: Serialize + DeserializeOwned>(old: &T, changes: &Value) -> Result<T, FormatError> {
    let changes = changes.as_map().ok_or_else(|| FormatError::damaged("a list of changes is not a map"))?;
    // A stored value may have a tag, which only `ciborium` can write.
    let stored = |value: &Value| {
        let mut bytes = Vec::new();
        ciborium::into_writer(value, &mut bytes).map(|()| bytes).map_err(FormatError::damaged)
    };
    let changes = changes.iter().map(|(name, value)| Ok((stored(name)?, stored(value)?)));
    let (changes, old) =
        (changes.collect::<Result<Vec<_>, FormatError>>()?, encode(old).map_err(FormatError::damaged)?);
    let kept = fields(&old).filter(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
    let all = kept.chain(changes.iter().map(|(name, value)| (name.as_slice(), value.as_slice())));
    let (open_map, end) = (0xbf, 0xff);
    let mut bytes = vec![open_map];
    all.for_each(|(name, value)| [name, value].into_iter().for_each(|part| bytes.extend_from_slice(part)));
    bytes.push(end);
    decode(&bytes)
}
