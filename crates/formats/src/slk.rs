//! SYLK spreadsheets, in which the game keeps its object tables.

use crate::text;
use std::collections::BTreeMap;
use std::fmt::Write;

/// The widest stock table has about 100 columns and the longest about 900 rows.
pub const MAX_COLUMNS: u32 = 4096;
pub const MAX_CELLS: usize = 4_000_000;

/// A table whose first row names its columns and whose first column holds its ids.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Table {
    pub columns: Vec<String>,
    /// In file order, each as long as `columns`, with every kind of blank as an empty string. Ids may repeat.
    pub rows: Vec<Vec<String>>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SlkError {
    #[error("not an SLK table: it does not start with an `ID` record")]
    NotSlk,
    #[error("line {line}: `{field}` is not a valid cell position")]
    BadPosition { line: usize, field: String },
    #[error("truncated: the closing `E` record is missing")]
    Truncated,
    #[error("the table has cells but no row of column names")]
    NoHeader,
    #[error("larger than the limit of {MAX_COLUMNS} columns or {MAX_CELLS} cells")]
    TooLarge,
}

impl Table {
    pub fn read(bytes: &[u8]) -> Result<Self, SlkError> {
        let text = text::decode(bytes);
        Self::from_cells(read_cells(&text)?)
    }

    fn from_cells(cells: Cells<'_>) -> Result<Self, SlkError> {
        let mut rows = cells.into_iter();
        let Some((header_row, header)) = rows.next() else { return Ok(Self::default()) };
        if header_row != 1 {
            return Err(SlkError::NoHeader);
        }
        let width = header.iter().map(|&(column, _)| column as usize).max().unwrap_or(0);
        if width * rows.len() > MAX_CELLS {
            return Err(SlkError::TooLarge);
        }
        let spread = |cells: Vec<(u32, &str)>| {
            let mut row = vec![String::new(); width];
            for (column, value) in cells {
                if let Some(cell) = row.get_mut(column as usize - 1) {
                    *cell = if text::is_blank(value) { String::new() } else { value.trim().replace(";;", ";") };
                }
            }
            row
        };
        let rows = rows.map(|(_, cells)| spread(cells)).filter(|row| !row[0].is_empty()).collect();
        Ok(Self { columns: spread(header), rows })
    }

    pub fn has_broken_text(&self) -> bool {
        self.rows.iter().flatten().any(|cell| text::is_broken(cell))
    }

    pub fn to_slk(&self) -> String {
        let mut slk = format!("ID;PWXL;N;E\r\nB;X{};Y{};D0\r\n", self.columns.len(), self.rows.len() + 1);
        for (y, row) in std::iter::once(&self.columns).chain(&self.rows).enumerate() {
            for (x, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
                let quote = if cell.parse::<f64>().is_ok_and(f64::is_finite) { "" } else { "\"" };
                // Writing to a string cannot fail.
                let _ = write!(slk, "C;X{};Y{};K{quote}{}{quote}\r\n", x + 1, y + 1, cell.replace(';', ";;"));
            }
        }
        slk + "E\r\n"
    }
}

/// Row number to column number and value.
type Cells<'a> = BTreeMap<u32, Vec<(u32, &'a str)>>;

fn read_cells(text: &str) -> Result<Cells<'_>, SlkError> {
    let mut lines = text::lines(text).map(str::trim).enumerate().filter(|(_, line)| !line.is_empty());
    if !lines.next().is_some_and(|(_, line)| line == "ID" || line.starts_with("ID;")) {
        return Err(SlkError::NotSlk);
    }
    let mut cells = Cells::new();
    let (mut x, mut y, mut declared_rows, mut count) = (1, 1, None, 0);
    for (index, line) in lines {
        let (record, mut rest) = line.split_once(';').unwrap_or((line, ""));
        match record {
            "E" => return Ok(cells),
            "B" => declared_rows = rest.split(';').find_map(|field| field.strip_prefix('Y')?.parse::<u32>().ok()),
            _ => {}
        }
        // A format record moves the cursor just as a cell record does.
        if !matches!(record, "C" | "F") {
            continue;
        }
        let mut value = None;
        while !rest.is_empty() {
            let field;
            (field, rest) = split_field(rest);
            let position = || {
                let number = field[1..].trim().parse::<u32>().ok().filter(|&number| number > 0);
                number.ok_or_else(|| SlkError::BadPosition { line: index + 1, field: field.chars().take(40).collect() })
            };
            match field.as_bytes().first() {
                Some(b'X') => x = position()?,
                Some(b'Y') => y = position()?,
                Some(b'K') if record == "C" => value = Some(unquote(&field[1..])),
                _ => {}
            }
        }
        if let Some(value) = value {
            count += 1;
            if x > MAX_COLUMNS || count > MAX_CELLS {
                return Err(SlkError::TooLarge);
            }
            cells.entry(y).or_default().push((x, value));
        }
    }
    // Some map optimisers leave the closing record out, so its absence alone proves nothing.
    let last_row = cells.last_key_value().map_or(0, |(&row, _)| row);
    let whole = last_row > 0 && declared_rows.map_or(text.ends_with(['\n', '\r']), |rows| last_row >= rows);
    if whole { Ok(cells) } else { Err(SlkError::Truncated) }
}

/// Splits off one field. `;;` is a literal semicolon, and so is any semicolon inside a quoted value.
fn split_field(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    let quoted = bytes.starts_with(b"K\"") && bytes[2..].contains(&b'"');
    let mut at = if quoted { 3 } else { 0 };
    while at < bytes.len() {
        match (bytes[at], bytes.get(at + 1)) {
            (b';', Some(b';')) => at += 2,
            (b';', _) if !quoted || bytes[at - 1] == b'"' => return (&text[..at], &text[at + 1..]),
            _ => at += 1,
        }
    }
    (text, "")
}

fn unquote(value: &str) -> &str {
    value.strip_prefix('"').map_or(value, |inner| inner.strip_suffix('"').unwrap_or(inner))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn rows(body: &str) -> Vec<Vec<String>> {
        let slk = format!("ID;PWXL\nC;X1;Y1;K\"whatever\"\nC;X2;K\"a\"\nC;X3;K\"b\"\n{body}\nE\n");
        Table::read(slk.as_bytes()).unwrap().rows
    }

    #[test]
    fn positions_may_be_omitted_swapped_or_set_by_a_format_record() {
        let body = "C;Y2;X1;K\"hfoo\"\nC;X2;K1\nF;P0;FG0G;X3\nC;K.5\nF;Y3;X1\nC;K\"Hfoo\"\nC;K\"7\";X3";
        assert_eq!(rows(body), [["hfoo", "1", ".5"], ["Hfoo", "", "7"]]);
    }

    #[test]
    fn notes_formulas_and_inner_quotes() {
        let body = "C;Y2;X1;K\"id\"\nC;X2;Aa note;; Xs and all\nC;X3;K4;ERC[-1]*2\n\
                    C;Y3;X1;K\"say \"hi\" now\"\nC;X2;K\"a;b;;c\";ER1\nC;X3;K\"\"";
        assert_eq!(rows(body), [["id", "", "4"], ["say \"hi\" now", "a;b;c", ""]]);
    }

    #[test]
    fn every_kind_of_blank_is_empty() {
        for blank in ["\"-\"", "\" - \"", "\"_\"", "\" \"", "", "#VALUE!", "#REF!"] {
            assert_eq!(rows(&format!("C;Y2;X1;K\"id\"\nC;X2;K{blank}")), [["id", "", ""]], "{blank}");
        }
    }

    #[test]
    fn rows_without_an_id_are_dropped_and_repeats_are_kept() {
        let body = "C;Y2;X2;K1\nC;Y3;X1;K\"x\"\nC;Y4;K\"x\"\nC;X9;K\"beyond the header\"";
        assert_eq!(rows(body), [["x", "", ""], ["x", "", ""]]);
    }

    #[test]
    fn damage_is_named() {
        let read = |text: &str| Table::read(text.as_bytes());
        assert_eq!(read("alias,code\n"), Err(SlkError::NotSlk));
        assert_eq!(read("ID;P\nB;X2;Y9\nC;X1;Y1;K\"id\"\nC;Y2;K\"hf"), Err(SlkError::Truncated));
        assert_eq!(read("ID;P\nC;X0;K1\nE"), Err(SlkError::BadPosition { line: 2, field: "X0".into() }));
        assert_eq!(read("ID;P\nC;X999999;K1\nE"), Err(SlkError::TooLarge));
        assert_eq!(read("ID;P\nC;X1;Y7;K1\nE"), Err(SlkError::NoHeader));
        assert_eq!(read("ID;P\nB;X1;Y2\nC;X1;Y1;K\"id\"\nC;Y2;K\"a\"").unwrap().rows, [["a"]]);
    }

    fn any_table() -> impl Strategy<Value = Table> {
        let row = || prop::collection::vec("[a-z0-9\u{e9}]([a-z0-9;,\" ]{0,6}[a-z0-9;])?", 3);
        (row(), prop::collection::vec(row(), 0..5)).prop_map(|(columns, rows)| Table { columns, rows })
    }

    proptest! {
        #[test]
        fn a_written_table_reads_back(table in any_table()) {
            prop_assert_eq!(Table::read(table.to_slk().as_bytes()), Ok(table));
        }

        #[test]
        fn fuzz_slk(table in any_table(), edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..8)) {
            let mut bytes = table.to_slk().into_bytes();
            for (at, byte) in edits {
                *at.get_mut(&mut bytes) = byte;
            }
            if let Ok(table) = Table::read(&bytes) {
                prop_assert!(table.rows.iter().all(|row| row.len() == table.columns.len() && !row[0].is_empty()));
            }
        }
    }
}
