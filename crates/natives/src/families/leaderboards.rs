//! Leaderboards. Each player is given at most one.

use super::display::{Words, charge, create, rgba};
use crate::prelude::*;
use gravefire_protocol::screen::{self, LeaderboardRow, RowStyle};
use std::cmp::Ordering;

const MAX_ROWS: usize = 256;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Leaderboard {
    face: screen::Leaderboard,
    is_displayed: bool,
}

impl Leaderboard {
    pub fn shown(&self) -> Option<screen::Leaderboard> {
        self.is_displayed.then(|| self.face.clone())
    }
}

type Board = Id<Leaderboard>;

fn rows<'a>(cx: &'a mut Call<'_>, board: Board) -> Option<&'a mut Vec<LeaderboardRow>> {
    Some(&mut cx.get(board)?.face.rows)
}

fn row<'a>(cx: &'a mut Call<'_>, board: Board, index: i32) -> Option<&'a mut LeaderboardRow> {
    rows(cx, board)?.get_mut(index as usize)
}

fn index_of(cx: &mut Call<'_>, board: Board, player: Option<PlayerId>) -> Option<usize> {
    rows(cx, board)?.iter().position(|row| row.player == player)
}

fn remove(cx: &mut Call<'_>, board: Board, index: usize) -> Option<()> {
    rows(cx, board).filter(|rows| index < rows.len()).map(|rows| _ = rows.remove(index))
}

/// Rows that are equal keep their order.
fn sort(cx: &mut Call<'_>, board: Board, ascends: bool, compare: fn(&LeaderboardRow, &LeaderboardRow) -> Ordering) -> Option<()> {
    let rows = rows(cx, board)?;
    rows.sort_by(|one, other| if ascends { compare(one, other) } else { compare(other, one) });
    let work = rows.len() * 4;
    cx.spend(work);
    Some(())
}

fn restyle(style: &mut RowStyle, label: bool, value: bool, icon: bool) {
    (style.hides_label, style.hides_value, style.hides_icon) = (!label, !value, !icon);
}

natives! {
    lane CreateLeaderboard(cx) -> Board { create(cx, Leaderboard::default()) }
    lane DestroyLeaderboard(cx, board: Board) {
        cx.lane.display.leaderboards.retain(|_, own| *own != board);
        cx.destroy(board)
    }
    lane LeaderboardDisplay(cx, board: Board, is_shown: bool) { cx.get(board)?.is_displayed = is_shown }
    lane IsLeaderboardDisplayed(cx, board: Board) -> bool { cx.get(board)?.is_displayed }
    lane PlayerSetLeaderboard(cx, player: PlayerId, board: Option<Board>) {
        cx.lane.display.leaderboards.remove(&player);
        cx.lane.display.leaderboards.insert(player, board?);
    }
    lane PlayerGetLeaderboard(cx, player: PlayerId) -> Board { *cx.lane.display.leaderboards.get(&player)? }
    lane LeaderboardSetLabel(cx, board: Board, text: Words) { cx.get(board)?.face.title = text.0 }
    lane LeaderboardGetLabelText(cx, board: Board) -> String { cx.get(board)?.face.title.clone() }
    lane LeaderboardSetLabelColor(cx, board: Board, r: i32, g: i32, b: i32, a: i32) {
        cx.get(board)?.face.style.label_colour = Some(rgba(r, g, b, a))
    }
    lane LeaderboardSetValueColor(cx, board: Board, r: i32, g: i32, b: i32, a: i32) {
        cx.get(board)?.face.style.value_colour = Some(rgba(r, g, b, a))
    }
    lane LeaderboardSetStyle(cx, board: Board, title: bool, labels: bool, values: bool, icons: bool) {
        let face = &mut cx.get(board)?.face;
        face.hides_title = !title;
        restyle(&mut face.style, labels, values, icons)
    }
    lane LeaderboardSetSizeByItemCount(cx, board: Board, count: i32) {
        cx.get(board)?.face.size = Some(count.clamp(0, MAX_ROWS as i32) as u32)
    }

    lane LeaderboardAddItem(cx, board: Board, label: Words, value: i32, player: Option<PlayerId>) {
        charge(cx.lane, size_of::<LeaderboardRow>());
        rows(cx, board).filter(|rows| rows.len() < MAX_ROWS)?.push(LeaderboardRow {
            label: label.0,
            value,
            player,
            style: RowStyle::default(),
        })
    }
    lane LeaderboardRemoveItem(cx, board: Board, index: i32) { remove(cx, board, index as usize)? }
    lane LeaderboardRemovePlayerItem(cx, board: Board, player: Option<PlayerId>) {
        index_of(cx, board, player).and_then(|index| remove(cx, board, index))?
    }
    lane LeaderboardClear(cx, board: Board) { rows(cx, board)?.clear() }
    lane LeaderboardGetItemCount(cx, board: Board) -> i32 { rows(cx, board)?.len() as i32 }
    lane LeaderboardHasPlayerItem(cx, board: Board, player: Option<PlayerId>) -> bool {
        index_of(cx, board, player).is_some()
    }
    lane LeaderboardGetPlayerIndex(cx, board: Board, player: Option<PlayerId>) -> i32 {
        index_of(cx, board, player).map_or(-1, |index| index as i32)
    }
    lane LeaderboardSortItemsByValue(cx, board: Board, ascends: bool) {
        sort(cx, board, ascends, |one, other| one.value.cmp(&other.value))?
    }
    lane LeaderboardSortItemsByPlayer(cx, board: Board, ascends: bool) {
        sort(cx, board, ascends, |one, other| one.player.cmp(&other.player))?
    }
    lane LeaderboardSortItemsByLabel(cx, board: Board, ascends: bool) {
        sort(cx, board, ascends, |one, other| one.label.cmp(&other.label))?
    }

    lane LeaderboardSetItemValue(cx, board: Board, index: i32, value: i32) { row(cx, board, index)?.value = value }
    lane LeaderboardSetItemLabel(cx, board: Board, index: i32, label: Words) { row(cx, board, index)?.label = label.0 }
    lane LeaderboardSetItemStyle(cx, board: Board, index: i32, label: bool, value: bool, icon: bool) {
        restyle(&mut row(cx, board, index)?.style, label, value, icon)
    }
    lane LeaderboardSetItemLabelColor(cx, board: Board, index: i32, r: i32, g: i32, b: i32, a: i32) {
        row(cx, board, index)?.style.label_colour = Some(rgba(r, g, b, a))
    }
    lane LeaderboardSetItemValueColor(cx, board: Board, index: i32, r: i32, g: i32, b: i32, a: i32) {
        row(cx, board, index)?.style.value_colour = Some(rgba(r, g, b, a))
    }
}
