//! Imports that are missing or damaged, and models that cannot burn or decay.

use super::{Finding, Subject, title};
use gravefire_animation::Rig;
use gravefire_base::FireSlot;
use gravefire_data::ObjectKind;
use gravefire_data::map::some_of;
use gravefire_data::tables::Record;
use gravefire_formats::map::parse_imports;
use gravefire_formats::model::Model;
use gravefire_formats::{FileError, FileSource, GamePath, texture};
use std::collections::{BTreeMap, BTreeSet};

const MODEL_FIELDS: [&str; 7] =
    ["file", "missileart", "casterart", "targetart", "effectart", "specialart", "areaeffectart"];
const IMAGE_FIELDS: [&str; 7] = ["art", "unart", "researchart", "buffart", "scorescreenicon", "pathtex", "texfile"];
/// Every edition of the game has this model.
const STOCK_MODEL: &str = r"Units\Human\Footman\Footman.mdx";

/// What matters here of a model that was found.
#[derive(Clone, Copy)]
struct ModelFacts {
    burns: bool,
    decays: bool,
}

struct Examiner<'a> {
    subject: &'a Subject<'a>,
    findings: &'a mut Vec<Finding>,
    has_stock_art: bool,
    models: BTreeMap<GamePath, Option<ModelFacts>>,
    images: BTreeSet<GamePath>,
    /// Files that are probably the stock game's, when there is no stock art to look in.
    unjudged: BTreeSet<GamePath>,
    /// Models, and the types that need of them what they lack.
    fireless: BTreeMap<GamePath, Vec<String>>,
    undecaying: BTreeMap<GamePath, Vec<String>>,
}

pub fn check(subject: &Subject, findings: &mut Vec<Finding>) {
    check_import_list(subject.map.files(), findings);
    let has_stock_art = subject.game_has(STOCK_MODEL);
    let mut examiner = Examiner {
        subject,
        findings,
        has_stock_art,
        models: BTreeMap::new(),
        images: BTreeSet::new(),
        unjudged: BTreeSet::new(),
        fireless: BTreeMap::new(),
        undecaying: BTreeMap::new(),
    };
    for kind in ObjectKind::ALL {
        for (id, record) in subject.own(kind) {
            examiner.object(kind, &title(kind, id, record), record);
        }
    }
    for (code, models, lack) in [
        ("no-sprite-points", examiner.fireless, "no Sprite points, so these buildings never show fire"),
        ("corpse", examiner.undecaying, "no Decay sequence, so these corpses hold the last frame of Death"),
    ] {
        let finding =
            |(path, users)| Finding::warning(code, format!("model {path} has {lack}: {}", some_of::<String>(users)));
        examiner.findings.extend(models.into_iter().map(finding));
    }
    if !examiner.unjudged.is_empty() {
        let files = some_of(examiner.unjudged.iter().map(GamePath::file_name));
        let message = format!(
            "these files are not in the map and may be the stock game's; give your install with --data to be sure: {files}"
        );
        examiner.findings.push(Finding::warning("missing-file", message));
    }
}

fn check_import_list(map: &dyn FileSource, findings: &mut Vec<Finding>) {
    // The game never reads this list, so protectors spoil it.
    let Ok(Some(Ok(imports))) = map.read(&"war3map.imp".into()).map(|file| file.map(|file| parse_imports(&file.bytes)))
    else {
        return;
    };
    // Editors also list the archive's own files, and translations that it stores under their plain names.
    let is_real = |key: &str| !key.is_empty() && !key.starts_with('(') && !key.starts_with(r"_locales\");
    for import in imports.iter().filter(|import| is_real(import.0.key())) {
        match import.possible_paths().iter().find_map(|path| map.read(path).transpose()) {
            Some(Ok(_)) => {}
            Some(Err(error)) => findings.push(Finding::error("damaged-file", error)),
            None => findings.push(Finding::error(
                "missing-import",
                format!("the import {} is listed but is not in the map", import.0),
            )),
        }
    }
}

impl Examiner<'_> {
    fn object(&mut self, kind: ObjectKind, title: &str, record: &Record) {
        for (field, _) in record.fields().filter(|(_, field)| self.subject.is_own(field)) {
            let user = format!("{title}, field {field}");
            for name in record.words(field).filter(|name| !is_deliberately_empty(name)) {
                if MODEL_FIELDS.contains(&field) {
                    let has_variations = field == "file" && record.count("numVar").is_ok_and(|count| count > 1);
                    let (plain, first) = (
                        GamePath::model(name),
                        format!("{}0", GamePath::model(name).with_extension("").as_str().trim_end_matches('.')),
                    );
                    let is_plain = !has_variations || matches!(self.subject.files.read(&plain), Ok(Some(_)));
                    self.model(if is_plain { plain } else { GamePath::model(&first) }, &user);
                } else if IMAGE_FIELDS.contains(&field) {
                    self.image(GamePath::new(name), &user);
                }
            }
        }
        let changes_role = ["file", "isbldg", "deathType"]
            .iter()
            .filter_map(|name| record.field(name))
            .any(|field| self.subject.is_own(field));
        if let Some(path) = record
            .model("file")
            .filter(|path| kind == ObjectKind::Unit && changes_role && !is_deliberately_empty(path.as_str()))
            && let Some(model) = self.model(path.clone(), &format!("{title}, field file"))
        {
            let is_building = record.flag("isbldg") == Ok(true);
            let leaves_corpse =
                record.count("deathType").is_ok_and(|bits| bits & 2 != 0) && record.word("Primary").is_none();
            if is_building && !model.burns {
                self.fireless.entry(path).or_default().push(title.to_owned());
            } else if leaves_corpse && !is_building && !model.decays {
                self.undecaying.entry(path).or_default().push(title.to_owned());
            }
        }
    }

    /// Each file is reported once, for its first user.
    fn model(&mut self, path: GamePath, user: &str) -> Option<ModelFacts> {
        if let Some(&known) = self.models.get(&path) {
            return known;
        }
        let files = self.subject.files;
        let found = files.read(&path).transpose().or_else(|| files.read(&path.with_extension("mdl")).transpose());
        let read = found.map(|file| {
            file.and_then(|file| Model::read(&file.bytes).map_err(|error| FileError::new(file.location, error)))
        });
        let facts = self.usable(read, &path, user).map(|(model, _)| {
            if matches!(self.subject.map.files().read(&path), Ok(Some(_))) {
                for texture in
                    model.textures.iter().filter(|texture| !texture.path.trim().is_empty() && texture.replaceable == 0)
                {
                    self.image(GamePath::new(&texture.path), &format!("model {path}"));
                }
            }
            let rig = Rig::new(model);
            let burns = FireSlot::ALL.iter().any(|slot| rig.fire_slot(slot.word(), false).is_some());
            ModelFacts {
                burns,
                decays: ["decay", "dissipate"].iter().any(|words| !rig.sequences_for(words).is_empty()),
            }
        });
        self.models.insert(path, facts);
        facts
    }

    fn image(&mut self, path: GamePath, user: &str) {
        if self.images.insert(path.clone()) {
            self.usable(texture::find(self.subject.files, &path).transpose(), &path, user);
        }
    }

    fn usable<T>(&mut self, found: Option<Result<T, FileError>>, path: &GamePath, user: &str) -> Option<T> {
        // The stock game keeps no art at its root.
        let is_import = path.key().starts_with(r"war3mapimported\") || !path.key().contains('\\');
        match found {
            Some(Ok(found)) => return Some(found),
            Some(Err(error)) => self.findings.push(Finding::error("damaged-file", format!("{user}: {error}"))),
            None if is_import => {
                self.findings.push(Finding::error("missing-import", format!("{user}: {path} is not in the map")))
            }
            None if self.has_stock_art => self
                .findings
                .push(Finding::error("missing-file", format!("{user}: {path} is in neither the map nor the game"))),
            None => drop(self.unjudged.insert(path.clone())),
        }
        None
    }
}

/// The usual ways to give something no model at all.
fn is_deliberately_empty(name: &str) -> bool {
    let path = GamePath::new(name);
    ["", "none", "null", "_", "-"].contains(&path.key().split('.').next().unwrap_or_default().trim())
}
