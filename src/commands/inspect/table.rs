//! What an SLK table or a profile holds.

use super::Report;
use anyhow::Result;
use gravefire_formats::profile::{self, Profile};
use gravefire_formats::slk::Table;
use gravefire_formats::{File, FileError, text};
use serde_json::{Map, Value, json};

pub fn slk(file: &File) -> Result<Report> {
    let table = Table::read(&file.bytes).map_err(|error| FileError::new(&file.location, error))?;
    warn_if_broken(file, table.has_broken_text());
    let ids: Vec<&str> = table.rows.iter().map(|row| row[0].as_str()).collect();
    let lines = vec![
        format!("table: {} rows, {} columns", table.rows.len(), table.columns.len()),
        format!("columns: {}", table.columns.join(" ")),
        format!("ids: {}", ids.join(" ")),
    ];
    let cells = |row: &Vec<String>| {
        let filled = table.columns.iter().zip(row).skip(1).filter(|(_, cell)| !cell.is_empty());
        json!({ "id": row[0], "fields": filled.map(|(column, cell)| (column.to_lowercase(), value_json(cell))).collect::<Map<_, _>>() })
    };
    let json =
        json!({ "kind": "table", "columns": table.columns, "rows": table.rows.iter().map(cells).collect::<Value>() });
    Ok(Report { lines, json })
}

pub fn profile(file: &File) -> Result<Report> {
    let profile = Profile::read(&file.bytes);
    warn_if_broken(file, profile.has_broken_text());
    let sections = profile.sections;
    if sections.is_empty() {
        return Err(FileError::new(&file.location, "not a profile: it has no [section]").into());
    }
    let mut lines = vec![format!("profile: {} sections", sections.len())];
    let mut sections_json = Vec::new();
    for section in &sections {
        lines.push(format!("[{}]", section.name));
        let mut fields = Map::new();
        for entry in &section.entries {
            let value = fields.entry(entry.key.to_lowercase()).or_insert_with(|| value_json(&entry.value));
            lines.push(format!("  {} = {value}", entry.key));
        }
        sections_json.push(json!({ "id": section.name, "fields": fields }));
    }
    Ok(Report { lines, json: json!({ "kind": "profile", "sections": sections_json }) })
}

fn warn_if_broken(file: &File, has_broken_text: bool) {
    if has_broken_text {
        crate::warn(format_args!("{}: {}", file.location, text::broken_text_advice()));
    }
}

/// A number where the text is one, and null for a blank.
pub fn value_json(value: &str) -> Value {
    let mut items = profile::items(value);
    // Quotes round a whole value are syntax; inside a list they keep its items apart.
    let value = items.next().filter(|_| items.next().is_none()).unwrap_or(value);
    let real = || value.parse::<f64>().ok().and_then(serde_json::Number::from_f64).map(Value::Number);
    let number = value.parse::<i64>().map(Value::from).ok().or_else(real);
    if text::is_blank(value) { Value::Null } else { number.unwrap_or_else(|| value.into()) }
}
