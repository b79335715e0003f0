mod list;

use crate::options::GlobalOptions;
use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gravefire_base::did_you_mean;
use gravefire_data::tables::{Field, Record};
use gravefire_data::{ObjectKind, Tables};
use gravefire_formats::text::{printable, printable_json};
use serde_json::{Map, Value, json};
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Show the final values of a unit, ability, upgrade or other object, and the file that set each.
///
/// With no ID it lists objects: with --map those that the map makes or changes, and otherwise all.
#[derive(clap::Args)]
pub struct Lookup {
    /// A four-character id such as hfoo or Arai, or Misc for the gameplay constants.
    #[arg(conflicts_with_all = ["search", "all"])]
    id: Option<String>,

    /// Show the values as they are on this map: a .w3m or .w3x file, or a map's folder.
    #[arg(long)]
    map: Option<PathBuf>,

    /// List only the objects with this text in their id, their name or any other field.
    #[arg(long, value_name = "TEXT")]
    search: Option<String>,

    /// Only objects of this kind.
    #[arg(long, value_parser = kind_parser())]
    kind: Option<ObjectKind>,

    /// With --map, list the objects that it leaves as they are too.
    #[arg(long, requires = "map")]
    all: bool,

    /// Print one JSON object. Blank fields are included, as null.
    #[arg(long)]
    json: bool,
}

fn kind_parser() -> impl TypedValueParser<Value = ObjectKind> {
    let kind = |word: String| ObjectKind::ALL.into_iter().find(|kind| kind.word() == word).ok_or("no such kind");
    PossibleValuesParser::new(ObjectKind::ALL.map(ObjectKind::word)).try_map(kind)
}

impl Lookup {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        let files = options.files()?;
        let map = self.map.as_deref().map(|path| crate::loading::load_map(path, &files)).transpose()?;
        let map_layer = map.as_ref().and_then(|map| Some(map.files.layers().last()?.name().to_owned()));
        let tables = map.map_or_else(|| Tables::load(&files), |map| Ok(map.tables))?;
        tables.warnings.iter().for_each(crate::warn);
        let mut out = BufWriter::new(crate::console::stdout());
        match &self.id {
            Some(id) => self.show(&tables, id, &mut out)?,
            None => self.list(&tables, map_layer.as_deref(), &mut out)?,
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }

    fn kinds(&self) -> &[ObjectKind] {
        if self.kind.is_some() { self.kind.as_slice() } else { &ObjectKind::ALL }
    }

    fn show(&self, tables: &Tables, id: &str, out: &mut dyn Write) -> Result<()> {
        let (kind, record) = self.find(tables, id)?;
        if self.json {
            let fields: Map<_, _> = record.fields().map(|(name, field)| (name.to_owned(), field_json(field))).collect();
            writeln!(out, "{}", printable_json(json!({ "id": id, "kind": kind, "fields": fields })))?;
        } else {
            writeln!(out, "{kind} {}", printable(id))?;
            let width = record.fields().map(|(name, _)| name.len()).max().unwrap_or(0).min(40);
            for (name, field) in record.fields().filter(|(_, field)| !field.text.is_empty()) {
                writeln!(out, "{}", printable(&format!("  {name:width$}  {:28}  {}", field.text, field.origin)))?;
            }
        }
        Ok(())
    }

    fn find<'a>(&self, tables: &'a Tables, id: &str) -> Result<(&'static str, &'a Record)> {
        let object = |&kind: &ObjectKind| Some((kind.word(), &**tables.get(kind, id.parse().ok()?)?));
        let constants = id.eq_ignore_ascii_case("Misc").then_some(("constants", &tables.misc));
        constants.or_else(|| self.kinds().iter().find_map(object)).ok_or_else(|| {
            let known = self.kinds().iter().flat_map(|&kind| tables.id_names(kind)).chain(["Misc".into()]);
            let (what, hint) = (self.kind.map_or("object", ObjectKind::word), did_you_mean(id, known));
            anyhow!("the data has no {what} `{id}`{hint}\nTo find an object by its name, use --search.")
        })
    }

    fn list(&self, tables: &Tables, map_layer: Option<&str>, out: &mut dyn Write) -> Result<()> {
        let mut rows = list::rows(tables, self.kinds(), map_layer, self.search.as_deref());
        let found = rows.len();
        rows.retain(|row| map_layer.is_none() || self.all || row.is_own());
        if self.json {
            return Ok(writeln!(out, "{}", printable_json(json!({ "objects": rows })))?);
        }
        if rows.is_empty() && found > 0 {
            crate::report("note", &format!("the map has none of its own; --all lists {found} of the game's"));
        } else if rows.is_empty() {
            crate::report("note", "no object matches");
        }
        Ok(rows.iter().try_for_each(|row| row.write(map_layer.is_some(), out))?)
    }
}

fn field_json(field: &Field) -> Value {
    json!({ "value": super::inspect::value_json(&field.text), "from": field.origin.file, "layer": field.origin.layer })
}
