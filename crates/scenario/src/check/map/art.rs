//! Imports that are missing or damaged, and models that cannot burn or decay.

use super::corpses::can_leave_corpse;
use super::{Finding, Gaps, Object, Subject};
use crate::check::model::drawn_textures;
use gravefire_animation::{Rig, Words};
use gravefire_base::FireSlot;
use gravefire_data::ObjectKind;
use gravefire_formats::map::parse_imports;
use gravefire_formats::model::{Defect, DefectKind, Model};
use gravefire_formats::{File, FileError, FileSource, GamePath, texture};
use std::collections::BTreeMap;

const MODEL_FIELDS: [&str; 7] =
    ["file", "missileart", "casterart", "targetart", "effectart", "specialart", "areaeffectart"];
const IMAGE_FIELDS: [&str; 7] = ["art", "unart", "researchart", "buffart", "scorescreenicon", "pathtex", "texfile"];
/// Every edition of the game has this model.
const STOCK_MODEL: &str = r"Units\Human\Footman\Footman.mdx";
/// The usual way to hide something is to name a file that does not exist, with a word such as these.
const PLACEHOLDERS: [&str; 14] = [
    "blank",
    "dummy",
    "empty",
    "hidden",
    "invis",
    "invisible",
    "nil",
    "no",
    "nomodel",
    "none",
    "nope",
    "nothing",
    "null",
    "x",
];
const UNCHECKED: &str =
    "these files may be the game's own; to check them, give --data an install of the map's own patch";

/// What matters here of a model that was found.
#[derive(Clone, Copy)]
struct ModelFacts {
    is_visible: bool,
    burns: bool,
    decays: bool,
}

/// A file that may be absent or damaged.
type Lookup<T> = Result<Option<T>, FileError>;

struct ArtChecker<'a> {
    subject: &'a Subject<'a>,
    findings: &'a mut Vec<Finding>,
    gaps: &'a mut Gaps,
    has_stock_art: bool,
    models: BTreeMap<GamePath, Lookup<ModelFacts>>,
    images: BTreeMap<GamePath, Lookup<()>>,
}

pub fn check(subject: &Subject, findings: &mut Vec<Finding>, gaps: &mut Gaps) {
    check_import_list(subject.map.files(), findings);
    let (has_stock_art, models, images) = (subject.can_judge_by(STOCK_MODEL), BTreeMap::new(), BTreeMap::new());
    let mut checker = ArtChecker { subject, findings, gaps, has_stock_art, models, images };
    for object in ObjectKind::ALL.into_iter().flat_map(|kind| subject.objects(kind)) {
        checker.check_files(object);
        if object.kind == ObjectKind::Unit {
            checker.check_fire_and_decay(object);
        }
    }
}

fn check_import_list(map: &dyn FileSource, findings: &mut Vec<Finding>) {
    // The game never reads this list, so protectors spoil it.
    let Ok(Some(Ok(imports))) = map.read(&"war3map.imp".into()).map(|file| file.map(|file| parse_imports(&file.bytes)))
    else {
        return;
    };
    // Tools also list the archive's index, the map's own parts, and translations that are stored under plain names.
    let is_real = |path: &GamePath| {
        let is_part = path.file_name().to_lowercase().starts_with("war3map");
        !path.key().is_empty() && !path.key().starts_with('(') && !path.key().starts_with(r"_locales\") && !is_part
    };
    for import in imports.iter().filter(|import| is_real(&import.0)) {
        let finding = match import.possible_paths().iter().find_map(|path| map.read(path).transpose()) {
            Some(Ok(_)) => continue,
            Some(Err(error)) => Finding::error("damaged-file", format!("the import {}: {}", import.0, error.cause)),
            None => {
                Finding::error("missing-import", format!("the import {} is listed but is not in the map", import.0))
            }
        };
        findings.push(finding.with_object(&import.0).with_value(&import.0));
    }
}

impl ArtChecker<'_> {
    fn check_files(&mut self, object: Object) {
        for field in MODEL_FIELDS.into_iter().chain(IMAGE_FIELDS).filter(|field| self.subject.changes(object, field)) {
            let mut names: Vec<&str> = object.record.words(field).collect();
            names.sort_unstable();
            names.dedup();
            for name in names {
                let finding = if MODEL_FIELDS.contains(&field) {
                    self.model_finding(object, field, name)
                } else {
                    self.image_finding(&GamePath::new(name))
                };
                self.findings.extend(finding.map(|finding| object.finding(field, finding)));
            }
        }
    }

    /// Notes, since a gate that does not burn or a wreck that does not rot may be just what was wanted.
    fn check_fire_and_decay(&mut self, unit: Object) {
        let is_changed = ["file", "isbldg", "deathType"].iter().any(|field| self.subject.changes(unit, field));
        let Some(path) = unit.record.model("file").filter(|_| is_changed && !unit.is_dummy()) else { return };
        let Some(model) = self.model(&path).ok().flatten().filter(|model| model.is_visible) else { return };
        let decays = can_leave_corpse(&unit) && unit.record.count("deathType").is_ok_and(|bits| bits & 2 != 0);
        let finding = if unit.record.flag("isbldg") == Ok(true) && !model.burns {
            Finding::note("no-sprite-points", format!("{path} has no Sprite points, so the building never shows fire"))
        } else if decays && !model.decays {
            Finding::note(
                "corpse",
                format!("{path} has no Decay sequence, so the corpse holds the last frame of Death"),
            )
        } else {
            return;
        };
        self.findings.push(unit.finding("file", finding.with_value(path)));
    }

    fn model_finding(&mut self, object: Object, field: &str, name: &str) -> Option<Finding> {
        let mut path = GamePath::model(name);
        let has_variations = field == "file" && object.record.count("numVar").is_ok_and(|count| count > 1);
        if has_variations && matches!(self.model(&path), Ok(None)) && !self.subject.is_named_by_stock(name) {
            path = GamePath::model(&format!("{}0", path.with_extension("").as_str().trim_end_matches('.')));
        }
        match self.model(&path) {
            Ok(Some(_)) => None,
            Ok(None) if is_bare(&path) && object.is_dummy() => None,
            Ok(None) if is_bare(&path) && !is_placeholder(&GamePath::model(name)) => {
                let message = format!("{path} is not in the map, so nothing is drawn; if that is meant, name none.mdl");
                Some(Finding::warning("missing-model", message).with_value(path))
            }
            Ok(None) => self.missing(&path),
            Err(error) => self.damaged(&path, &error),
        }
    }

    fn image_finding(&mut self, path: &GamePath) -> Option<Finding> {
        let find = || texture::find(self.subject.files, path).map(|file| file.map(drop));
        match self.images.entry(path.clone()).or_insert_with(find).clone() {
            Ok(Some(())) => None,
            Ok(None) => self.missing(path),
            Err(error) => self.damaged(path, &error),
        }
    }

    fn model(&mut self, path: &GamePath) -> Lookup<ModelFacts> {
        if let Some(known) = self.models.get(path) {
            return known.clone();
        }
        let facts = read_model(self.subject.files, path)
            .map(|model| model.map(|(model, defects)| self.examine(path, model, &defects)));
        self.models.insert(path.clone(), facts.clone());
        facts
    }

    fn examine(&mut self, path: &GamePath, model: Model, defects: &[Defect]) -> ModelFacts {
        if self.is_import(path) {
            if let Some(defect) = defects.iter().find(|defect| defect.kind == DefectKind::BrokenText) {
                let finding = Finding::warning("broken-text", format!("model {path}: {}", defect.message));
                self.findings.push(finding.with_object(path));
            }
            for texture in drawn_textures(&model) {
                let Some(finding) = self.image_finding(&texture) else { continue };
                let message = format!("model {path}: {}", finding.message);
                self.findings.push(Finding { message, ..finding }.with_object(path).with_field("texture"));
            }
        }
        let rig = Rig::new(model);
        ModelFacts {
            is_visible: rig.standing_body().is_some(),
            burns: FireSlot::ALL.iter().any(|slot| rig.fire_slot(slot.word(), false).is_some()),
            decays: ["decay", "dissipate"].iter().any(|words| !rig.sequences_for(words).is_empty()),
        }
    }

    fn is_import(&self, path: &GamePath) -> bool {
        !matches!(find_model_file(self.subject.map.files(), path), Ok(None))
    }

    fn damaged(&mut self, path: &GamePath, error: &FileError) -> Option<Finding> {
        if !error.location.starts_with(self.subject.map.files().name()) {
            self.gaps.add("load", "the data has these faults", error);
            return None;
        }
        Some(Finding::error("damaged-file", format!("{path}: {}", error.cause)).with_value(path))
    }

    fn missing(&mut self, path: &GamePath) -> Option<Finding> {
        let finding = if is_bare(path) && is_placeholder(path) || self.subject.is_named_by_stock(path.as_str()) {
            return None;
        } else if is_bare(path) || path.key().starts_with(r"war3mapimported\") {
            Finding::error("missing-import", format!("{path} is not in the map"))
        } else if self.has_stock_art {
            Finding::error("missing-file", format!("{path} is in neither the map nor the game"))
        } else {
            self.gaps.add("unchecked-file", UNCHECKED, path.file_name());
            return None;
        };
        Some(finding.with_value(path))
    }
}

fn find_model_file(files: &dyn FileSource, path: &GamePath) -> Lookup<File> {
    files.read(path).transpose().or_else(|| files.read(&path.with_extension("mdl")).transpose()).transpose()
}

fn read_model(files: &dyn FileSource, path: &GamePath) -> Lookup<(Model, Vec<Defect>)> {
    let Some(file) = find_model_file(files, path)? else { return Ok(None) };
    Ok(Some(Model::read(&file.bytes).map_err(|error| FileError::new(file.location, error))?))
}

/// The stock game keeps no art at its root, so such a file is an import or nothing.
fn is_bare(path: &GamePath) -> bool {
    !path.key().contains('\\')
}

fn is_placeholder(path: &GamePath) -> bool {
    let words = Words::new(path.with_extension("").key());
    words.iter().next().is_none() || words.iter().any(|word| PLACEHOLDERS.contains(&word))
}
