//! The end screen: who won, each player's totals, and a graph of any of them.

mod graph;

use crate::game::Restart;
use crate::{App, Next, Screen, stored, widgets};
use anyhow::Result;
use egui::{Align2, Color32, Key, Rect, Sense, Ui, vec2};
use gravefire_client::{World, minutes_and_seconds, theme};
use gravefire_protocol::{Fate, Side, Statistics};
use gravefire_server::StoredKind;
use std::path::PathBuf;

type Statistic = (&'static str, fn(&Statistics) -> u32);

const STATISTICS: [Statistic; 13] = [
    ("Army value", |it| it.army_value),
    ("Food used", |it| it.food_used),
    ("Gold mined", |it| it.gold_mined),
    ("Lost to upkeep", |it| it.gold_lost_to_upkeep),
    ("Lumber cut", |it| it.lumber_cut),
    ("Units trained", |it| it.units_trained),
    ("Units killed", |it| it.units_killed),
    ("Units lost", |it| it.units_lost),
    ("Buildings built", |it| it.buildings_built),
    ("Buildings razed", |it| it.buildings_razed),
    ("Buildings lost", |it| it.buildings_lost),
    ("Corpses used", |it| it.corpses_used),
    ("Corpses wasted", |it| it.corpses_wasted),
];
/// Under the chosen statistic's graph, these always have small ones.
const ALWAYS_SHOWN: [usize; 2] = [11, 12];

const LOOK_AROUND: &str = "Look Around";
const WATCH_REPLAY: &str = "Watch Replay";
const PLAY_AGAIN: &str = "Play Again";
const MAIN_MENU: &str = "Main Menu";

struct PlayerHistory {
    side: Side,
    color: Color32,
    /// With their game seconds.
    samples: Vec<(f64, Statistics)>,
}

pub struct Results {
    title: String,
    histories: Vec<PlayerHistory>,
    chosen: usize,
    /// False for a host whose guests still play.
    may_leave: bool,
    /// Only a match that ran in this window has these two.
    pub(crate) restart: Option<Restart>,
    pub(crate) replay: Option<PathBuf>,
}

/// The heading for how the match ended for this player, once the view has the final statistics.
pub fn verdict(world: &World) -> Option<String> {
    let view = Some(world.view()).filter(|view| !view.history.is_empty())?;
    let own = view.side(world.player).filter(|_| !world.sees_everyone()).map(|side| side.fate);
    Some(match (own, view.outcome.map(|outcome| outcome.winning_team)) {
        (Some(Fate::Won), _) => "Victory".into(),
        // A script may defeat every person and name no winner.
        (Some(Fate::Defeated | Fate::Surrendered), _) if world.is_scripted() => "Defeat".into(),
        (_, Some(None)) => "A Draw".into(),
        (None, Some(Some(team))) => format!("Team {} Wins", u32::from(team) + 1),
        _ => "Defeat".into(),
    })
}

impl Results {
    pub fn new(world: &World, may_leave: bool) -> Self {
        let view = world.view();
        let record = |side: &Side| {
            let samples = view.history.iter().filter(|((player, _), _)| *player == side.player);
            let samples = samples.map(|(&(_, time), &figures)| (time.seconds(), figures)).collect();
            PlayerHistory { side: side.clone(), color: theme::legible(world.color_of(side.player)), samples }
        };
        let length = view.history.keys().map(|(_, time)| time.seconds()).fold(0.0, f64::max);
        let title = format!("{} after {}", verdict(world).unwrap_or_default(), minutes_and_seconds(length));
        Self {
            title,
            histories: view.sides.iter().map(record).collect(),
            chosen: 0,
            may_leave,
            restart: None,
            replay: None,
        }
    }

    /// A row for each measure and a column for each player. The first two measures rise and fall, so their best is given.
    fn table(&mut self, ui: &Ui, area: Rect) {
        const NAMES: f32 = 140.0;
        let (painter, step) = (ui.painter(), area.height() / (STATISTICS.len() + 1) as f32);
        let width = (area.width() - NAMES) / self.histories.len().max(1) as f32;
        let size = (width / 3.4).min(15.0);
        let row =
            |place: usize| Rect::from_min_size(area.min + vec2(0.0, step * place as f32), vec2(area.width(), step));
        let cell = |row: Rect, column: usize| row.left_center() + vec2(NAMES + width * (column + 1) as f32 - 8.0, 0.0);
        for (column, record) in self.histories.iter().enumerate() {
            theme::diamond(painter, cell(row(0), column) - vec2(8.0, 0.0), 8.0, record.color);
        }
        for (place, (name, statistic)) in STATISTICS.into_iter().enumerate() {
            let area = row(place + 1);
            let response = ui.interact(area, ui.unique_id().with(name), Sense::CLICK);
            self.chosen = if response.clicked() { place } else { self.chosen };
            if self.chosen == place || response.hovered() {
                theme::plate(painter, area, self.chosen == place);
            }
            let name = if place < 2 { format!("{name}, best") } else { name.to_owned() };
            theme::text(painter, area.left_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, &name, 15.0, theme::TEXT);
            for (column, record) in self.histories.iter().enumerate() {
                let most = record.samples.iter().map(|(_, figures)| statistic(figures)).max().unwrap_or(0);
                theme::bold(painter, cell(area, column), Align2::RIGHT_CENTER, &most.to_string(), size, record.color);
            }
        }
    }

    fn legend(&self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            for PlayerHistory { side, color, .. } in &self.histories {
                let fate = ["still playing", "won", "defeated", "surrendered"][side.fate as usize];
                let (race, team) = (widgets::race_name(&side.race), u32::from(side.team) + 1);
                let words = gravefire_formats::text::printable(&format!("{}: {race}, team {team}, {fate}", side.name));
                ui.add(egui::Label::new(egui::RichText::new(words).color(*color)).extend());
                ui.add_space(16.0);
            }
        });
    }
}

impl Screen for Results {
    fn update(&mut self, ui: &mut Ui, _: &mut App, _: f32) -> Result<Next> {
        let [up, down] = [Key::ArrowUp, Key::ArrowDown].map(|key| ui.input(|input| input.num_presses(key)));
        self.chosen = (self.chosen + down + up * (STATISTICS.len() - 1)) % STATISTICS.len();
        let offers = [
            (LOOK_AROUND, true),
            (WATCH_REPLAY, self.replay.is_some()),
            (PLAY_AGAIN, self.restart.is_some()),
            (MAIN_MENU, self.may_leave),
        ];
        let labels: Vec<&str> =
            offers.into_iter().filter_map(|(label, is_offered)| is_offered.then_some(label)).collect();
        let pressed = widgets::page(ui, &self.title.clone(), vec2(1100.0, 660.0), |ui| {
            let pressed = widgets::footer(ui, &labels).or(widgets::escape_pressed(ui).then_some(0));
            self.legend(ui);
            let area = ui.available_rect_before_wrap();
            let width = (150.0 + 80.0 * self.histories.len() as f32).min(area.width() * 0.6);
            let (table, graphs) = area.split_left_right_at_x(area.left() + width);
            self.table(ui, table);
            let (large, small) = graphs.with_min_x(graphs.left() + 16.0).split_top_bottom_at_fraction(0.6);
            let (left, right) = small.split_left_right_at_fraction(0.5);
            for (area, place) in [large, left, right].into_iter().zip([self.chosen].into_iter().chain(ALWAYS_SHOWN)) {
                graph::paint(ui.painter(), area.shrink(4.0), STATISTICS[place], &self.histories);
            }
            pressed
        });
        Ok(match pressed.map(|pressed| labels[pressed]) {
            Some(WATCH_REPLAY) if let Some(path) = &self.replay => {
                stored::load(StoredKind::Replay, "Replay", path.clone())
            }
            Some(PLAY_AGAIN) if let Some(restart) = &self.restart => restart.clone().load(),
            Some(MAIN_MENU) => Next::MainMenu,
            Some(_) => Next::Back,
            None => Next::Stay,
        })
    }
}
