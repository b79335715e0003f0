use crate::options::GlobalOptions;
use anyhow::{Result, anyhow};
use gravefire_base::did_you_mean;
use gravefire_data::tables::{Field, Record};
use gravefire_data::{ObjectKind, Tables};
use gravefire_formats::text::printable;
use serde_json::{Map, Value, json};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

/// Show the final values of a unit, ability, upgrade or other object, and the file that set each.
#[derive(clap::Args)]
pub struct Lookup {
    /// A four-character id such as hfoo or Arai, or Misc for the gameplay constants.
    id: String,

    /// Show the values as they are on this map: a .w3m or .w3x file, or a map's folder.
    #[arg(long)]
    map: Option<PathBuf>,

    /// Print one JSON object. Blank fields are included, as null.
    #[arg(long)]
    json: bool,
}

impl Lookup {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        let files = options.files()?;
        let tables = match &self.map {
            Some(path) => crate::loading::load_map(path, &files)?.tables,
            None => Tables::load(&files)?,
        };
        tables.warnings.iter().for_each(crate::warn);
        let (kind, record) = find(&tables, &self.id)?;
        let mut out = crate::console::stdout();
        if self.json {
            let fields: Map<_, _> = record.fields().map(|(name, field)| (name.to_owned(), field_json(field))).collect();
            writeln!(out, "{}", json!({ "id": self.id, "kind": kind, "fields": fields }))?;
        } else {
            writeln!(out, "{kind} {}", printable(&self.id))?;
            let width = record.fields().map(|(name, _)| name.len()).max().unwrap_or(0).min(40);
            for (name, field) in record.fields().filter(|(_, field)| !field.text.is_empty()) {
                writeln!(out, "{}", printable(&format!("  {name:width$}  {:28}  {}", field.text, field.origin)))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn find<'a>(tables: &'a Tables, id: &str) -> Result<(&'static str, &'a Record)> {
    let object = |kind: ObjectKind| Some((kind.word(), &**tables.get(kind, id.parse().ok()?)?));
    let constants = id.eq_ignore_ascii_case("Misc").then_some(("constants", &tables.misc));
    constants.or_else(|| ObjectKind::ALL.into_iter().find_map(object)).ok_or_else(|| {
        let known = ObjectKind::ALL.into_iter().flat_map(|kind| tables.id_names(kind)).chain(["Misc".into()]);
        anyhow!("the data has no object `{id}`{}", did_you_mean(id, known))
    })
}

fn field_json(field: &Field) -> Value {
    json!({ "value": super::inspect::value_json(&field.text), "from": field.origin.file, "layer": field.origin.layer })
}
