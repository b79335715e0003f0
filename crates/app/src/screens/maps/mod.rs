//! The browser of maps: the built-in ones, the user's own, an install's, and any file that is dropped on the window.

mod preview;

use crate::App;
use egui::{Button, Rect, ScrollArea, TextEdit, Ui};
use gravefire_client::theme;
use gravefire_data::FileStack;
use gravefire_data::map::maps_in;
use gravefire_formats::GamePath;
use gravefire_formats::text::printable;
use gravefire_server::files::MapFolder;
use gravefire_server::{PlayableMap, find_map, is_custom};
use gravefire_starter::MELEE_MAPS;
use preview::Preview;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// An install may hold thousands of maps, so they are opened for this long in each frame.
const SEARCH_TIME: Duration = Duration::from_millis(20);
const ROW_HEIGHT: f32 = 26.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MapKind {
    Melee,
    Custom,
}

struct ListedMap {
    /// As [`PlayableMap::open`] takes it.
    path: PathBuf,
    label: String,
    /// `None` for one that cannot be opened. It is listed with both kinds, so that choosing it tells why.
    kind: Option<MapKind>,
    /// Its name, its author and its file's name, in lower case.
    words: String,
}

impl ListedMap {
    /// `None` for a map with no script that is not made for a skirmish.
    fn read(path: PathBuf, files: &FileStack) -> Option<Self> {
        let file = printable(GamePath::new(&path.to_string_lossy()).file_name());
        let (label, kind, author) = match find_map(&path, files) {
            Ok(map) => {
                let kind = is_custom(&map).then_some(MapKind::Custom);
                let kind = kind.or(map.is_made_for_skirmish().then_some(MapKind::Melee))?;
                let name = if map.info.name.is_empty() { file.clone() } else { map.info.name.replace('\n', " ") };
                (format!("({}) {name}", map.seat_count()), Some(kind), map.info.author)
            }
            Err(_) => (format!("(damaged) {file}"), None, String::new()),
        };
        Some(Self { words: format!("{label} {author} {file}").to_lowercase(), path, label, kind })
    }

    /// `search` is in lower case.
    fn matches(&self, kind: MapKind, search: &str) -> bool {
        self.kind.is_none_or(|own| own == kind) && search.split_whitespace().all(|word| self.words.contains(word))
    }
}

/// The first file that has been dropped on the window in this frame.
pub fn dropped_file(ui: &Ui) -> Option<PathBuf> {
    ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
}

pub struct MapChooser {
    kind: MapKind,
    search: String,
    listed: Vec<ListedMap>,
    /// The maps that have yet to be opened.
    unread: VecDeque<PathBuf>,
    folder: Option<MapFolder>,
    /// A place in `listed`.
    chosen: Option<usize>,
    /// With the reason, if the chosen map cannot be played.
    preview: Option<Result<Preview, String>>,
    /// For the picture, in place of the players' usual colours.
    pub(crate) start_colors: Vec<egui::Color32>,
}

impl MapChooser {
    pub(crate) fn new(files: &FileStack, kind: MapKind) -> Self {
        let built_in = MELEE_MAPS.iter().map(|map| {
            let label = format!("({}) {}", map.players, map.name);
            ListedMap { path: map.short_name.into(), words: label.to_lowercase(), label, kind: Some(MapKind::Melee) }
        });
        let folder = MapFolder::of_user().ok();
        let in_data =
            maps_in(files).into_iter().filter(|path| MELEE_MAPS.iter().all(|it| GamePath::new(it.path) != *path));
        let unread = folder.iter().flat_map(MapFolder::list).chain(in_data.map(|path| path.as_str().into())).collect();
        Self {
            kind,
            search: String::new(),
            listed: built_in.collect(),
            unread,
            folder,
            chosen: None,
            preview: None,
            start_colors: Vec::new(),
        }
    }

    pub(crate) fn kind(&self) -> MapKind {
        self.kind
    }

    pub fn playable(&self) -> Option<&PlayableMap> {
        self.preview.as_ref()?.as_ref().ok().map(|preview| &preview.playable)
    }

    /// The chosen map, as [`PlayableMap::open`] takes it.
    pub fn path(&self) -> Option<&Path> {
        Some(&self.listed[self.chosen?].path)
    }

    /// Chooses a map from anywhere, and lists it for as long as this browser is open.
    pub fn add(&mut self, path: PathBuf, files: &FileStack) -> anyhow::Result<()> {
        find_map(&path, files)?;
        let refusal = || anyhow::anyhow!("{}: it has no script, and is not made for a skirmish", path.display());
        let map = ListedMap::read(path.clone(), files).ok_or_else(refusal)?;
        self.unread.retain(|other| *other != path);
        self.listed.retain(|other| other.path != path);
        (self.kind, self.search) = (map.kind.unwrap_or(self.kind), String::new());
        self.listed.insert(0, map);
        (self.chosen, self.preview) = (Some(0), None);
        Ok(())
    }

    /// It also takes a dropped file, and loads the chosen map.
    pub fn show_list(&mut self, ui: &mut Ui, app: &mut App) {
        if let Some(Err(error)) = dropped_file(ui).map(|path| self.add(path, &app.files)) {
            app.show_message(error);
        }
        let start = Instant::now();
        while let Some(path) = self.unread.pop_front_if(|_| start.elapsed() < SEARCH_TIME) {
            self.listed.extend(ListedMap::read(path, &app.files));
        }
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.kind, MapKind::Melee, "Melee");
            ui.selectable_value(&mut self.kind, MapKind::Custom, "Custom");
            ui.add(TextEdit::singleline(&mut self.search).char_limit(100).hint_text(theme::hint("Search")));
        });
        let search = self.search.to_lowercase();
        let shown: Vec<usize> =
            (0..self.listed.len()).filter(|&it| self.listed[it].matches(self.kind, &search)).collect();
        // Loading takes a moment, so a search leaves the choice alone.
        let mut chosen = self.chosen.filter(|&it| self.listed[it].matches(self.kind, "")).or(shown.first().copied());
        ui.spacing_mut().item_spacing.y = 2.0;
        if shown.is_empty() && self.unread.is_empty() {
            ui.weak("No map is found.");
        }
        ScrollArea::vertical().id_salt("maps").auto_shrink(false).show_rows(ui, ROW_HEIGHT, shown.len(), |ui, rows| {
            for &place in &shown[rows] {
                let map = &self.listed[place];
                let row =
                    Button::selectable(Some(place) == chosen, (map.label.as_str(), egui::Atom::grow())).truncate();
                let row = ui.add_sized([ui.available_width(), ROW_HEIGHT], row);
                if row.on_hover_text(printable(&map.path.to_string_lossy())).clicked() {
                    chosen = Some(place);
                }
            }
        });
        if std::mem::replace(&mut self.chosen, chosen) != chosen || self.preview.is_none() {
            let load = |path| Preview::load(path, app, ui.ctx()).map_err(|error| printable(&error.to_string()));
            self.preview = self.path().map(load);
        }
    }

    /// Where more maps can come from.
    pub fn advice(&self) -> String {
        let folder =
            self.folder.as_ref().map(|it| format!(", or put it in {}", printable(&it.path().to_string_lossy())));
        format!("To play another map, drop its file on this window{}.", folder.unwrap_or_default())
    }

    pub fn show_picture(&self, ui: &mut Ui, frame: Rect) {
        ui.painter().rect_filled(frame, 3, theme::WELL);
        if let Some(Ok(preview)) = &self.preview {
            preview.paint(
                &ui.painter_at(frame),
                frame.shrink(3.0),
                ui.rect_contains_pointer(frame),
                &self.start_colors,
            );
        }
        theme::outline(ui.painter(), frame, 2.0, theme::BRONZE);
    }

    pub fn describe(&self, ui: &mut Ui) {
        match &self.preview {
            Some(Ok(preview)) => preview.describe(ui),
            Some(Err(fault)) => _ = ui.colored_label(theme::REFUSAL, fault),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gravefire_formats::FileSource;
    use gravefire_starter::{MeleeMap, Starter};

    #[test]
    fn the_sieges_village_is_not_offered_for_a_skirmish() {
        let files = FileStack::default().with(std::sync::Arc::new(Starter));
        let is_listed = |path: &str| ListedMap::read(path.into(), &files).is_some();
        assert!(is_listed(MeleeMap::DEFAULT.path) && !is_listed(r"Maps\Gravefire\Village.w3x"));
    }

    #[test]
    fn a_dropped_map_is_chosen_under_its_kind_and_found_by_its_words() {
        let (folder, files) = (tempfile::tempdir().unwrap(), FileStack::default().with(std::sync::Arc::new(Starter)));
        for path in Starter.list().iter().filter(|path| path.as_str().starts_with(MeleeMap::DEFAULT.path)) {
            std::fs::write(folder.path().join(path.file_name()), Starter.read(path).unwrap().unwrap().bytes).unwrap();
        }
        let mut chooser = MapChooser::new(&files, MapKind::Custom);
        assert!(chooser.add(folder.path().join("war3map.w3e"), &files).is_err());
        chooser.add(folder.path().to_owned(), &files).unwrap();
        assert_eq!((chooser.kind(), chooser.path()), (MapKind::Melee, Some(folder.path())));
        let finds = |search| chooser.listed[0].matches(MapKind::Melee, search);
        assert_eq!([finds("ford barrow"), finds("ford gallows")], [true, false]);
    }
}
