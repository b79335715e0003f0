//! MDX and MDL files to checked models. The `wc3` crate parses MDX; what it leaves unchecked is checked here.

mod checker;
mod chunks;
mod key_order;
mod meshes;
mod nodes;
mod surfaces;
mod text;

use super::{Extent, Model, Sequence};
use checker::Checker;
use wc3::model::{FixedText, ModelVersion, visit_model};

/// The largest model file that is read. The largest stock models are a few megabytes.
pub const MAX_MODEL_BYTES: usize = 64 << 20;

/// Why a file is no use as a model.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ModelError(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DefectKind {
    BadIndex,
    ParentCycle,
    /// A number that is infinite, not a number, or absurdly large.
    NotFinite,
    /// Lists that should be the same length are not, or a field holds a value with no meaning.
    BadValue,
    /// In MDL, a word that no editor writes.
    UnknownWord,
    /// A name or path has letters that cannot be decoded.
    BrokenText,
    /// A track has a key after a later one.
    UnorderedKeys,
}

/// A fault that reading worked round.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Defect {
    pub kind: DefectKind,
    /// The object, the field, and what was done about it.
    pub message: String,
}

impl Model {
    /// Reads MDX or MDL, whichever the bytes are. What can be repaired is, and is listed for the caller to report.
    pub fn read(bytes: &[u8]) -> Result<(Self, Vec<Defect>), ModelError> {
        if bytes.len() > MAX_MODEL_BYTES {
            return Err(ModelError(format!("larger than the limit of {} MiB for a model", MAX_MODEL_BYTES >> 20)));
        }
        if !bytes.starts_with(b"MDLX") {
            let mut text = text::translate(bytes)?;
            let (model, defects) = Self::read(&text.mdx)?;
            text.defects.extend(defects);
            return Ok((Self { version: text.version, ..model }, text.defects));
        }
        let chunks::Parsed { model, version, mut defects } = chunks::parse(bytes)?;
        let (model, more) = visit_model!(&model, |parsed| convert(parsed))?;
        defects.extend(more);
        if model.names_and_paths().any(|name| crate::text::is_broken(name)) {
            defects.insert(0, Defect { kind: DefectKind::BrokenText, message: crate::text::broken_text_advice() });
        }
        Ok((Self { version, ..model }, defects))
    }

    fn names_and_paths(&self) -> impl Iterator<Item = &String> {
        let names =
            self.sequences.iter().map(|sequence| &sequence.name).chain(self.nodes.iter().map(|node| &node.name));
        let paths = (self.textures.iter().map(|texture| &texture.path))
            .chain(self.attachments.iter().map(|attachment| &attachment.path))
            .chain(self.model_emitters.iter().map(|emitter| &emitter.path));
        names.chain(paths).chain([&self.name])
    }

    /// Whether the bytes start as a model does, whatever the file is called.
    pub fn is_model(bytes: &[u8]) -> bool {
        bytes.starts_with(b"MDLX") || text::is_mdl(bytes)
    }
}

fn convert<V: ModelVersion>(parsed: &wc3::model::Model<V>) -> Result<(Model, Vec<Defect>), ModelError> {
    let mut model = Model { global_sequences: parsed.global_sequences(), ..Model::default() };
    let mut checker = Checker::new(model.global_sequences.len());
    if let Some(info) = parsed.model_info() {
        model.name = decoded(&info.name);
        model.extent = extent(info.minimum_extent, info.maximum_extent);
        model.blend_time = info.blend_time;
    }
    for sequence in limited(parsed.sequences(), 1024, "sequences")? {
        checker.object = format!("sequence \"{}\"", decoded(&sequence.name));
        let [start, end] = sequence.interval.map(|time| time as i32);
        if end < start {
            checker.report(DefectKind::BadValue, format_args!("it ends at {end}, before its start at {start}"));
        }
        model.sequences.push(Sequence {
            name: decoded(&sequence.name),
            start,
            end: end.max(start),
            move_speed: checker.number("move speed", sequence.move_speed),
            non_looping: sequence.flags.non_looping(),
            rarity: checker.number("rarity", sequence.rarity),
            extent: extent(sequence.extent.minimum, sequence.extent.maximum),
        });
    }
    surfaces::read(parsed, &mut model, &mut checker)?;
    let node_ids = nodes::read(parsed, &mut model, &mut checker)?;
    meshes::read(parsed, &node_ids, &mut model, &mut checker)?;
    Ok((model, checker.defects))
}

/// Exporters leave old bytes after the NUL that ends a name.
fn decoded<const N: usize>(field: &FixedText<N>) -> String {
    decoded_bytes(field.as_bytes())
}

fn decoded_bytes(field: &[u8]) -> String {
    crate::text::decode(field.split(|&byte| byte == 0).next().unwrap_or_default())
}

/// Exporters leave all sorts in unused extents, so a bad one is no defect.
fn extent(minimum: [f32; 3], maximum: [f32; 3]) -> Extent {
    let extent = Extent { minimum: minimum.into(), maximum: maximum.into() };
    if extent.radius().is_finite() { extent } else { Extent::default() }
}

fn limited<T>(items: Vec<T>, limit: usize, what: &str) -> Result<Vec<T>, ModelError> {
    if items.len() > limit { Err(ModelError(format!("has more than the limit of {limit} {what}"))) } else { Ok(items) }
}
