//! Multiboards. A screen shows at most one.

use super::display::{Name, Words, charge, create, rgba};
use crate::prelude::*;
use gravefire_protocol::screen::{BoardCell, Multiboard};

const MAX_ROWS: i32 = 128;
const MAX_COLUMNS: i32 = 64;

/// A `multiboarditem`. The cell need not exist.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct CellPlace {
    pub board: Id<Board>,
    row: i32,
    column: i32,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Board {
    pub face: Multiboard,
    /// It is kept while there are no rows.
    columns: usize,
}

fn cell<'a>(cx: &'a mut Call<'_>, item: Id<CellPlace>) -> Option<&'a mut BoardCell> {
    let CellPlace { board, row, column } = *cx.read(item)?;
    cx.get(board)?.face.rows.get_mut(row as usize)?.get_mut(column as usize)
}

/// `bytes` is what the change adds to each cell.
fn every_cell(cx: &mut Call<'_>, board: Id<Board>, bytes: usize, change: impl Fn(&mut BoardCell)) -> Option<()> {
    let count = cx.get(board).map(|board| board.face.rows.len() * board.columns)?;
    charge(cx.lane, count * bytes);
    cx.spend(count * (1 + bytes / 16));
    cx.get(board)?.face.rows.iter_mut().flatten().for_each(change);
    Some(())
}

fn resize(cx: &mut Call<'_>, id: Id<Board>, rows: Option<i32>, columns: Option<i32>) -> Option<()> {
    let board = cx.get(id)?;
    let before = board.face.rows.len() * board.columns;
    let rows = rows.map_or(board.face.rows.len(), |rows| rows.clamp(0, MAX_ROWS) as usize);
    board.columns = columns.map_or(board.columns, |columns| columns.clamp(0, MAX_COLUMNS) as usize);
    board.face.rows.resize(rows, Vec::new());
    board.face.rows.iter_mut().for_each(|row| row.resize(board.columns, BoardCell::default()));
    let added = (rows * board.columns).saturating_sub(before);
    charge(cx.lane, added * size_of::<BoardCell>());
    cx.spend(rows + added);
    Some(())
}

natives! {
    lane CreateMultiboard(cx) -> Id<Board> { create(cx, Board::default()) }
    lane DestroyMultiboard(cx, board: Id<Board>) {
        cx.lane.display.multiboard.take_if(|shown| *shown == board);
        cx.destroy(board)
    }
    /// As in the game, hiding any board hides the one that is shown.
    lane MultiboardDisplay(cx, board: Id<Board>, is_shown: bool) {
        cx.lane.display.multiboard = is_shown.then_some(board)
    }
    lane IsMultiboardDisplayed(cx, board: Id<Board>) -> bool { cx.lane.display.multiboard == Some(board) }
    lane MultiboardSuppressDisplay(cx, hides: bool) { cx.lane.display.hides_multiboards = hides }
    lane MultiboardMinimize(cx, board: Id<Board>, flag: bool) { cx.get(board)?.face.is_minimised = flag }
    lane IsMultiboardMinimized(cx, board: Id<Board>) -> bool
    where partial = "it does not know what the player has done" {
        cx.get(board)?.face.is_minimised
    }
    lane MultiboardSetTitleText(cx, board: Id<Board>, text: Words) { cx.get(board)?.face.title = text.0 }
    lane MultiboardGetTitleText(cx, board: Id<Board>) -> String { cx.get(board)?.face.title.clone() }
    lane MultiboardSetTitleTextColor(cx, board: Id<Board>, r: i32, g: i32, b: i32, a: i32) {
        cx.get(board)?.face.title_colour = Some(rgba(r, g, b, a))
    }
    lane MultiboardClear(cx, board: Id<Board>) { resize(cx, board, Some(0), Some(0))? }
    lane MultiboardSetRowCount(cx, board: Id<Board>, count: i32) { resize(cx, board, Some(count), None)? }
    lane MultiboardSetColumnCount(cx, board: Id<Board>, count: i32) { resize(cx, board, None, Some(count))? }
    lane MultiboardGetRowCount(cx, board: Id<Board>) -> i32 { cx.get(board)?.face.rows.len() as i32 }
    lane MultiboardGetColumnCount(cx, board: Id<Board>) -> i32 { cx.get(board)?.columns as i32 }

    lane MultiboardSetItemsStyle(cx, board: Id<Board>, text: bool, icon: bool) {
        every_cell(cx, board, 0, |it| (it.hides_text, it.hides_icon) = (!text, !icon))?
    }
    lane MultiboardSetItemsValue(cx, board: Id<Board>, text: Words) {
        every_cell(cx, board, text.0.len(), |it| it.text.clone_from(&text.0))?
    }
    lane MultiboardSetItemsValueColor(cx, board: Id<Board>, r: i32, g: i32, b: i32, a: i32) {
        every_cell(cx, board, 0, |it| it.colour = Some(rgba(r, g, b, a)))?
    }
    lane MultiboardSetItemsWidth(cx, board: Id<Board>, width: f32) {
        every_cell(cx, board, 0, |it| it.width = Some(width))?
    }
    lane MultiboardSetItemsIcon(cx, board: Id<Board>, file: Name) {
        every_cell(cx, board, file.0.len(), |it| it.icon.clone_from(&file.0))?
    }

    lane MultiboardGetItem(cx, board: Id<Board>, row: i32, column: i32) -> Id<CellPlace> {
        cx.create(CellPlace { board, row, column })
    }
    lane MultiboardReleaseItem(cx, item: Id<CellPlace>) { cx.destroy(item) }
    lane MultiboardSetItemStyle(cx, item: Id<CellPlace>, text: bool, icon: bool) {
        cell(cx, item).map(|it| (it.hides_text, it.hides_icon) = (!text, !icon))?
    }
    lane MultiboardSetItemValue(cx, item: Id<CellPlace>, text: Words) { cell(cx, item)?.text = text.0 }
    lane MultiboardSetItemValueColor(cx, item: Id<CellPlace>, r: i32, g: i32, b: i32, a: i32) {
        cell(cx, item)?.colour = Some(rgba(r, g, b, a))
    }
    lane MultiboardSetItemWidth(cx, item: Id<CellPlace>, width: f32) { cell(cx, item)?.width = Some(width) }
    lane MultiboardSetItemIcon(cx, item: Id<CellPlace>, file: Name) { cell(cx, item)?.icon = file.0 }
}
