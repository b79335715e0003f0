//! Makes an MDX file safe and acceptable to the parser.

use super::{Defect, DefectKind, ModelError};
use wc3::model::DynamicModel;

/// The layouts that the parser knows. A version between or after them is read as the one before it.
const LAYOUTS: [u32; 9] = [800, 900, 1000, 1100, 1200, 1300, 1400, 1600, 1800];
/// Chunks whose smallest records take far more memory than file, so that their size needs a limit of its own.
const SMALL_RECORDS: [&[u8]; 4] = [b"MTLS", b"TXAN", b"GEOA", b"GLBS"];
const MAX_SMALL_RECORD_BYTES: usize = 8 << 20;
const OTHER_USED: [&[u8]; 16] = [
    b"MODL", b"SEQS", b"TEXS", b"GEOS", b"BONE", b"LITE", b"HELP", b"ATCH", b"PIVT", b"PREM", b"PRE2", b"RIBB",
    b"CAMS", b"EVTS", b"CLID", b"CORN",
];
/// Chunks that nothing is drawn from. Exporters get them wrong, and models that have such faults are in real maps.
const DISPENSABLE: [&[u8]; 4] = [b"CLID", b"LITE", b"CAMS", b"CORN"];
const MAX_CHUNKS: usize = 1024;

pub struct Parsed {
    pub model: DynamicModel,
    /// As the file declares it.
    pub version: u32,
    pub defects: Vec<Defect>,
}

pub fn parse(bytes: &[u8]) -> Result<Parsed, ModelError> {
    let mut kept = Vec::new();
    let mut version = None;
    let mut small_record_bytes = 0;
    let mut rest = &bytes[4..];
    for count in 0.. {
        // Some tools pad a file with zeros.
        if rest.iter().all(|&byte| byte == 0) {
            break;
        }
        if count == MAX_CHUNKS {
            return Err(ModelError(format!("has more than the limit of {MAX_CHUNKS} chunks")));
        }
        let (chunk, after) = split_chunk(rest)?;
        let tag = &chunk[..4];
        if tag == b"VERS" {
            version = version.or(chunk[8..].first_chunk().copied().map(u32::from_le_bytes));
        } else if SMALL_RECORDS.contains(&tag) {
            small_record_bytes += chunk.len();
            kept.push(chunk);
        } else if OTHER_USED.contains(&tag) {
            kept.push(chunk);
        }
        rest = after;
    }
    if small_record_bytes > MAX_SMALL_RECORD_BYTES {
        let limit = MAX_SMALL_RECORD_BYTES >> 20;
        return Err(ModelError(format!("its materials and their animations pass the limit of {limit} MiB")));
    }
    if kept.is_empty() {
        return Err(ModelError("truncated: it ends before its first chunk of model data".to_owned()));
    }
    let version = version.unwrap_or(LAYOUTS[0]);
    let Some(&layout) = LAYOUTS.iter().rfind(|&&layout| layout <= version) else {
        return Err(ModelError(format!("MDX version {version} is older than 800, the first that can be read")));
    };
    let mut defects = Vec::new();
    kept.retain(|&chunk| {
        let fault = DISPENSABLE.contains(&&chunk[..4]).then(|| decode(&[chunk], layout).err()).flatten();
        let defect = |fault| Defect { kind: DefectKind::BadValue, message: format!("{fault}; it is left out") };
        defects.extend(fault.as_ref().map(defect));
        fault.is_none()
    });
    defects.extend(super::key_order::check(&kept));
    Ok(Parsed { model: decode(&kept, layout)?, version, defects })
}

fn decode(chunks: &[&[u8]], layout: u32) -> Result<DynamicModel, ModelError> {
    DynamicModel::decode_mdx(&[&[&b"MDLX"[..]], chunks].concat().concat(), layout).map_err(|error| {
        // The error's offset is into the rebuilt file, so it would mislead.
        let chunk = error.tag.map_or("a".to_owned(), |tag| format!("the {}", tag.escape_ascii()));
        ModelError(format!("{chunk} chunk is damaged: {}", error.kind))
    })
}

fn split_chunk(bytes: &[u8]) -> Result<(&[u8], &[u8]), ModelError> {
    let Some(&[a, b, c, d, size @ ..]) = bytes.first_chunk::<8>() else {
        return Err(ModelError("truncated: it ends inside a chunk's header".to_owned()));
    };
    let size = u32::from_le_bytes(size) as usize;
    bytes.split_at_checked(size.saturating_add(8)).ok_or_else(|| {
        let (tag, left) = ([a, b, c, d], bytes.len() - 8);
        ModelError(format!("truncated: the {} chunk claims {size} bytes, and {left} are left", tag.escape_ascii()))
    })
}
