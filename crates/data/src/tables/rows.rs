//! Tables that describe no objects, such as the metadata and the tiles.

use crate::FileStack;
use gravefire_formats::FileError;
use gravefire_formats::slk::Table;
use std::collections::BTreeMap;

/// Each row gets a copy of the name, so a longer one could fill the memory. Stock names have under 20 letters.
const MAX_COLUMN_NAME: usize = 64;

/// Rows by id, each by lower-case column name and without its blank cells. A higher layer's row replaces a lower's.
pub fn layered_rows(files: &FileStack, path: &str) -> Result<BTreeMap<String, BTreeMap<String, String>>, FileError> {
    let mut rows = BTreeMap::new();
    for layer in files.layers() {
        let Some(file) = layer.read(&path.into())?.filter(|file| !file.bytes.is_empty()) else { continue };
        let table = Table::read(&file.bytes).map_err(|error| FileError::new(&file.location, error))?;
        for row in table.rows {
            let id = row[0].clone();
            let cells = table
                .columns
                .iter()
                .zip(row)
                .filter(|(column, cell)| column.len() <= MAX_COLUMN_NAME && !cell.is_empty());
            rows.insert(id, cells.map(|(column, cell)| (column.to_ascii_lowercase(), cell)).collect());
        }
    }
    Ok(rows)
}
