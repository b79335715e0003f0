//! The saves or the replays of this user, as rows to pick from.

use super::listings::Listings;
use super::sides;
use anyhow::Result;
use egui::{Align2, Key, Rect, RichText, ScrollArea, Sense, Ui, pos2, vec2};
use gravefire_client::{minutes_and_seconds, theme};
use gravefire_formats::text::printable;
use gravefire_protocol::{Fate, Side};
use gravefire_server::files::ClaimedFile;
use gravefire_server::{ListedFile, SaveDirectory, StoredKind};

const ROW_HEIGHT: f32 = 30.0;
/// Under a replay's row, for its players and result.
const SIDES_HEIGHT: f32 = 16.0;
/// Where the columns after the first begin, as shares of the width.
const MAP_COLUMN: f32 = 0.40;
const TIME_COLUMN: f32 = 0.68;
const AGE_COLUMN: f32 = 0.79;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListAction {
    Selected,
    /// By a double click.
    Opened,
}

pub struct FileList {
    pub directory: SaveDirectory,
    files: Vec<ListedFile>,
    listings: Listings,
    row_height: f32,
    selected: Option<usize>,
    /// Until it has been, the list is scrolled as the last one was left.
    has_been_shown: bool,
}

impl FileList {
    pub fn new(kind: StoredKind) -> Result<Self> {
        let directory = SaveDirectory::of_user(kind)?;
        let row_height = ROW_HEIGHT + if kind == StoredKind::Replay { SIDES_HEIGHT } else { 0.0 };
        Ok(Self {
            files: directory.list()?,
            directory,
            listings: Listings::new(kind),
            row_height,
            selected: None,
            has_been_shown: false,
        })
    }

    pub fn select(&mut self, row: usize) {
        self.selected = self.files.len().checked_sub(1).map(|last| row.min(last));
    }

    pub fn selected(&self) -> Option<&ListedFile> {
        self.files.get(self.selected?)
    }

    pub fn delete_selected(&mut self) -> Result<()> {
        let Some(row) = self.selected else { return Ok(()) };
        let path = &self.files[row].path;
        let _claim = ClaimedFile::claim(path)?;
        std::fs::remove_file(path).map_err(|error| anyhow::anyhow!("cannot delete {}: {error}", path.display()))?;
        self.files.remove(row);
        self.select(row);
        Ok(())
    }

    /// Fills the room that is left. `if_empty` stands in for the rows.
    pub fn show(&mut self, ui: &mut Ui, if_empty: &str) -> Option<ListAction> {
        let (head, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
        columns(ui, head, ["Name", "Map", "Time", "Written"], [theme::GOLD; 2]);
        let well = ui.available_rect_before_wrap();
        let well = well.with_max_y(well.bottom() - 24.0);
        ui.painter().rect_filled(well, 2, theme::WELL);
        let folder = printable(&format!("Kept in {}", self.directory.folder().display()));
        let note = ui.painter().with_clip_rect(well.with_max_y(well.bottom() + 24.0));
        theme::text(&note, well.left_bottom() + vec2(0.0, 6.0), Align2::LEFT_TOP, &folder, 13.0, theme::MUTED);
        if self.files.is_empty() {
            theme::text(ui.painter(), well.center(), Align2::CENTER_CENTER, if_empty, 17.0, theme::MUTED);
            return None;
        }
        let mut pick = self.follow_arrows(ui);
        let mut rows = ScrollArea::vertical().max_height(well.height()).auto_shrink(false);
        let is_new = !std::mem::replace(&mut self.has_been_shown, true);
        if let Some(row) = self.selected.filter(|_| pick.is_some()).or(is_new.then_some(0)) {
            rows = rows.vertical_scroll_offset(((row as f32 + 0.5) * self.row_height - well.height() / 2.0).max(0.0));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        rows.show_rows(ui, self.row_height, self.files.len(), |ui, shown| {
            for row in shown {
                pick = self.show_row(ui, row, well.width()).or(pick);
            }
        });
        pick
    }

    fn follow_arrows(&mut self, ui: &Ui) -> Option<ListAction> {
        let [up, down] = [Key::ArrowUp, Key::ArrowDown].map(|key| ui.input(|input| input.num_presses(key)));
        (up + down > 0).then(|| {
            self.select(self.selected.map_or(0, |row| (row + down).saturating_sub(up)));
            ListAction::Selected
        })
    }

    fn show_row(&mut self, ui: &mut Ui, row: usize, width: f32) -> Option<ListAction> {
        let (area, response) = ui.allocate_exact_size(vec2(width, self.row_height), Sense::CLICK);
        if self.selected == Some(row) || response.hovered() {
            ui.painter().rect_filled(area, 2, if self.selected == Some(row) { theme::EMBER } else { theme::TILE });
        }
        let file = &self.files[row];
        let age = age(file.written.elapsed().map_or(0, |age| age.as_secs()));
        let (first, second) = area.split_top_bottom_at_y(area.top() + ROW_HEIGHT);
        let response = match self.listings.get(&file.path) {
            None => {
                columns(ui, first, [&file.name, "", "", &age], [theme::TEXT, theme::MUTED]);
                response
            }
            Some(Ok(listing)) => {
                let time = minutes_and_seconds(listing.end.seconds());
                columns(ui, first, [&file.name, &listing.summary.map_name, &time, &age], [theme::TEXT, theme::MUTED]);
                match show_sides(ui, second, &listing.sides) {
                    Some(whole) => response.on_hover_text(whole),
                    None => response,
                }
            }
            Some(Err(error)) => {
                columns(ui, first, [&file.name, "Cannot be opened", "", &age], [theme::TEXT, theme::REFUSAL]);
                response.on_hover_text(RichText::new(printable(&error.cause)))
            }
        };
        response.clicked().then(|| {
            let again = self.selected.replace(row) == Some(row);
            if again && response.double_clicked() { ListAction::Opened } else { ListAction::Selected }
        })
    }
}

/// The players, and under the time the result. Gives all of both if either was cut short.
fn show_sides(ui: &Ui, row: Rect, all: &[Side]) -> Option<String> {
    let (line_up, result) = (sides::line_up(all), sides::result(all));
    let (left, right) = row.translate(vec2(0.0, -5.0)).split_left_right_at_fraction(TIME_COLUMN);
    let is_decided = all.iter().any(|side| side.fate != Fate::Playing);
    let cells = [(left, &line_up, theme::MUTED), (right, &result, if is_decided { theme::GOLD } else { theme::MUTED })];
    let overflows = cells.map(|(cell, words, color)| {
        let painter = ui.painter().with_clip_rect(cell.expand2(vec2(-6.0, 3.0)));
        let drawn = theme::text(&painter, cell.left_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, words, 14.0, color);
        drawn.right() > cell.right() - 6.0
    });
    overflows.contains(&true).then(|| format!("{line_up}\n{result}"))
}

/// The first colour is for the first column.
fn columns(ui: &Ui, row: Rect, cells: [&str; 4], colors: [egui::Color32; 2]) {
    let edges = [0.0, MAP_COLUMN, TIME_COLUMN, AGE_COLUMN, 1.0].map(|share| row.left() + share * row.width());
    for (column, words) in cells.into_iter().enumerate() {
        let cell = Rect::from_x_y_ranges(edges[column]..=edges[column + 1] - 6.0, row.y_range());
        let (painter, at) = (ui.painter().with_clip_rect(cell), pos2(cell.left() + 8.0, cell.center().y));
        let words: String = printable(words).chars().take(SaveDirectory::LONGEST_NAME).collect();
        theme::text(&painter, at, Align2::LEFT_CENTER, &words, 16.0, colors[column.min(1)]);
    }
}

fn age(seconds: u64) -> String {
    let units = [(365 * 86_400, "year"), (86_400, "day"), (3600, "hour"), (60, "minute")];
    match units.into_iter().find(|&(length, _)| seconds >= length) {
        Some((length, unit)) if seconds / length == 1 => format!("1 {unit} ago"),
        Some((length, unit)) => format!("{} {unit}s ago", seconds / length),
        None => "just now".into(),
    }
}
