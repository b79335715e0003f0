//! MDL text, as editors save it.

use super::ModelError;
use crate::model::Model;
use glam::Vec3Swizzles;
use std::borrow::Cow;
use wc3::model::DynamicModel;
use wc3::model::mdl::Read;

pub fn is_mdl(bytes: &[u8]) -> bool {
    let text = decode(&bytes[..bytes.len().min(1 << 16)]);
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"));
    first.is_some_and(|line| line.starts_with("Version"))
}

/// The parsed file, and the version that it declares.
pub fn parse(bytes: &[u8]) -> Result<(DynamicModel, u32), ModelError> {
    if !is_mdl(bytes) {
        let cause = if bytes.is_empty() { "it is empty" } else { "it starts with neither MDLX nor a Version block" };
        return Err(ModelError(format!("not an MDX or MDL model: {cause}")));
    }
    let text = decode(bytes);
    let parsed = DynamicModel::decode_mdl(&text).map_err(|error| ModelError(error.diagnostic(&text).to_string()))?;
    let version = parsed.version();
    Ok((parsed, version))
}

/// Honours a byte-order mark, and accepts legacy code pages and any line ending.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// MDL gives every colour blue first. These are the ones that MDX does not, and that are thus still swapped.
pub fn put_red_first(model: &mut Model) {
    let segments = model.emitters.iter_mut().flat_map(|emitter| &mut emitter.colors);
    for color in segments.chain(model.ribbons.iter_mut().map(|ribbon| &mut ribbon.color.value)) {
        *color = color.zyx();
    }
}
