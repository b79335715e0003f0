//! What is wrong with a model, and how it will burn and decay.

mod decay;
mod fire;
mod names;
mod structure;
#[cfg(test)]
mod tests;

use super::{Finding, Role};
use gravefire_animation::{Library, Notice, Rig};
use gravefire_data::fire::FireOverlays;
use gravefire_formats::model::{Defect, DefectKind, Model, Texture};
use gravefire_formats::source::read_disk_file;
use gravefire_formats::{File, FileSource, GamePath, texture};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

/// The folders that the game keeps its own art in.
const STOCK_FOLDERS: [&str; 11] = [
    "abilities",
    "buildings",
    "doodads",
    "environment",
    "objects",
    "replaceabletextures",
    "sharedmodels",
    "terrainart",
    "textures",
    "ui",
    "units",
];
/// Every install has this, and nobody imports it.
const STOCK_PROBE: &str = r"Textures\Black32.blp";
const MISSING: &str = "is missing: it is neither beside the model nor in the data";

pub struct ModelChecker {
    library: Library,
    fires: FireOverlays,
    has_stock_art: bool,
    /// Why each image that has been tried cannot be decoded, by location. Models share many.
    images: BTreeMap<String, Option<String>>,
}

impl ModelChecker {
    /// What a model names is looked for beside it, then in `files`.
    pub fn new(files: Arc<dyn FileSource>, fires: FireOverlays) -> Self {
        let has_stock_art = matches!(texture::find(files.as_ref(), &STOCK_PROBE.into()), Ok(Some(_)));
        Self { library: Library::new(files), fires, has_stock_art, images: BTreeMap::new() }
    }

    /// The findings for a model on disk, the gravest first. With no `role`, it is guessed.
    pub fn model(&mut self, path: &Path, role: Option<Role>) -> Vec<Finding> {
        self.library.forget_notices();
        let rig = match self.library.open(path) {
            Ok(rig) => rig,
            Err(error) => return vec![Finding::error("damaged-file", error.cause)],
        };
        let mut findings = Vec::new();
        for notice in self.library.take_notices() {
            match notice {
                Notice::Repaired { location, defects } if location == path.display().to_string() => {
                    findings.extend(defects.into_iter().map(defect_finding));
                }
                Notice::MissingModel(name) => {
                    findings.push(Finding::warning("missing-model", format!("model {name} {MISSING}")).with_value(name))
                }
                Notice::Broken(error) => findings.push(
                    Finding::error("damaged-file", &error).with_value(GamePath::new(&error.location).file_name()),
                ),
                Notice::Repaired { .. }
                | Notice::MissingTexture(_)
                | Notice::StoodIn(_)
                | Notice::MissingSpawnTable => {}
            }
        }
        self.check_textures(&rig, &mut findings);
        names::check(&rig, &mut findings);
        structure::check(rig.model(), &mut findings);
        let role = role.unwrap_or_else(|| {
            let guess = Role::of(&rig);
            let message = format!("it is checked as {}; if it is something else, say so with --as", guess.name());
            findings.push(Finding::note("guessed-kind", message));
            guess
        });
        if role != Role::Effect {
            fire::check(&rig, role, &self.fires, &mut findings);
            decay::check(&rig, role, &mut findings);
        }
        findings.sort_by_key(|finding| finding.severity);
        findings
    }

    /// The findings for an image on disk.
    pub fn texture(&mut self, path: &Path) -> Vec<Finding> {
        let fault = read_disk_file(path).map_or_else(|error| Some(error.cause), |file| self.image_fault(file));
        fault.map(|cause| Finding::error("damaged-file", cause)).into_iter().collect()
    }

    fn image_fault(&mut self, file: File) -> Option<String> {
        let decode = || texture::decode(&file.bytes).err().map(|error| error.to_string());
        self.images.entry(file.location.clone()).or_insert_with(decode).clone()
    }

    fn check_textures(&mut self, rig: &Rig, findings: &mut Vec<Finding>) {
        for path in drawn_textures(rig.model()) {
            let fault = match self.library.find_texture(rig, &path) {
                Ok(Some(file)) => self.image_fault(file),
                Ok(None) => {
                    findings.push(self.missing_texture(&path).with_value(&path));
                    continue;
                }
                Err(error) => Some(error.cause),
            };
            findings.extend(
                fault.map(|cause| {
                    Finding::error("damaged-texture", format!("texture {path}: {cause}")).with_value(&path)
                }),
            );
        }
    }

    /// With no install to look in, a path in one of the game's own folders may well be sound.
    fn missing_texture(&self, path: &GamePath) -> Finding {
        let message = format!("texture {path} {MISSING}");
        let in_stock_folder = path.key().split_once('\\').is_some_and(|(folder, _)| STOCK_FOLDERS.contains(&folder));
        if in_stock_folder && !self.has_stock_art {
            Finding::warning(
                "missing-stock-texture",
                format!("{message}; if it is the game's own, name an install with --data"),
            )
        } else {
            Finding::error("missing-texture", message)
        }
    }
}

/// The image files that a model's layers and emitters use. It may list others, which nothing reads.
pub(super) fn drawn_textures(model: &Model) -> BTreeSet<GamePath> {
    let of_emitters = model.emitters.iter().filter(|emitter| emitter.replaceable == 0).map(|emitter| emitter.texture);
    let used = model.layer_textures().into_iter().chain(of_emitters).map(|index| &model.textures[index]);
    let is_file = |texture: &&Texture| texture.replaceable == 0 && !texture.is_blank();
    used.filter(is_file).map(|texture| GamePath::new(&texture.path)).collect()
}

fn defect_finding(Defect { kind, message }: Defect) -> Finding {
    // Each message starts with the part of the model that it is about.
    let object = message.split_once(": ").map(|(object, _)| object.to_owned());
    let finding = match kind {
        DefectKind::BadIndex => Finding::error("bad-index", message),
        DefectKind::ParentCycle => Finding::error("parent-cycle", message),
        DefectKind::NotFinite => Finding::error("not-finite", message),
        DefectKind::BadValue => Finding::error("bad-value", message),
        DefectKind::UnknownWord => Finding::warning("unknown-word", message),
        DefectKind::BrokenText => Finding::warning("broken-text", message),
        DefectKind::UnorderedKeys => Finding::warning("unordered-keys", message),
    };
    Finding { object, ..finding }
}

/// `"Stand", "Stand Work"`, cut short if there are many.
fn quoted(rig: &Rig, sequences: &[usize], joint: &str) -> String {
    const SHOWN: usize = 4;
    let names = sequences.iter().take(SHOWN).map(|&index| format!("\"{}\"", rig.model().sequences[index].name.trim()));
    let more = (sequences.len() > SHOWN).then(|| format!("{} more", sequences.len() - SHOWN));
    names.chain(more).collect::<Vec<_>>().join(joint)
}
