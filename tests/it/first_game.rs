//! The guided first game, played with no window by pupils who know only what their view shows.

use crate::maps::run;
use gravefire_base::{Millis, ObjectId, PlayerId, Random, Vec2};
use gravefire_data::fire::FireMode;
use gravefire_protocol::screen::frame_event::CLICK;
use gravefire_protocol::{Command, Fate, Order, Report, Stage, Target, UnitFlags, UnitId, UnitView, View, Viewer};
use gravefire_scenario::{Playthrough, Scenario};
use gravefire_server::open_data;
use std::path::Path;

const ME: PlayerId = PlayerId(0);
const LESSONS: usize = 15;
/// Game seconds, for one lesson.
const PATIENCE: u32 = 150;

fn id(text: &str) -> ObjectId {
    text.parse().unwrap()
}

struct Pupil {
    playthrough: Playthrough,
    view: View,
    selection: Vec<UnitId>,
    random: Random,
}

impl Pupil {
    fn new(seed: u64) -> Self {
        let (files, length) = (open_data(&[]).unwrap(), Millis(7_200_000));
        let scenario = Scenario::of_scripted_map(Path::new("first-game"), length, &files, FireMode::Standard).unwrap();
        let (playthrough, random) = (Playthrough::new(&scenario), Random::new(seed));
        let mut pupil = Self { playthrough, view: View::default(), selection: Vec::new(), random };
        pupil.wait(1);
        pupil
    }

    fn wait(&mut self, seconds: u32) {
        (0..20 * seconds).for_each(|_| self.playthrough.step());
        self.view = self.playthrough.game().world().view(Viewer::Player(ME), u64::MAX);
        assert_eq!(self.view.screen.errors, [""; 0]);
    }

    fn send(&mut self, command: Command) {
        self.playthrough.game().command_for(ME, command);
    }

    /// The panel's heading, without its colour.
    fn title(&self) -> String {
        let mut texts = self.view.screen.frames.iter().filter_map(|frame| frame.text.as_deref());
        gravefire_formats::text::without_markup(texts.next().unwrap())
    }

    /// The marked place, and what is written by it.
    fn mark(&self) -> Option<(Vec2, &str)> {
        Some((self.view.screen.images.first()?.at, &self.view.screen.text_tags.first()?.text))
    }

    fn has_won(&self) -> bool {
        self.view.side(ME).is_some_and(|side| side.fate == Fate::Won) && !self.view.screen.dialogs.is_empty()
    }

    fn own(&self, test: impl Fn(&UnitView) -> bool) -> Vec<UnitId> {
        let units = self.view.units.iter().filter(|(_, it)| it.owner == ME && it.stage == Stage::Alive && test(it));
        units.map(|(&id, _)| id).collect()
    }

    fn unit_at(&self, at: Vec2, is_alive: bool) -> UnitId {
        let units = self.view.units.iter().filter(|(_, unit)| (unit.stage == Stage::Alive) == is_alive);
        *units.min_by_key(|(_, unit)| unit.motion.at(self.view.time).distance(at) as u32).unwrap().0
    }

    fn select(&mut self, taken: Vec<UnitId>) {
        let dropped = std::mem::replace(&mut self.selection, taken.clone());
        self.send(Command::Report(Report::Selection { dropped, taken }));
    }

    fn order(&mut self, name: &str, target: Option<Target>) {
        self.send(Command::Order { units: self.selection.clone(), order: Order::new(name, target) });
    }

    fn build(&mut self, kind: &str, at: Vec2) {
        self.send(Command::Build { workers: self.selection.clone(), kind: id(kind), at, queued: false });
    }

    fn somewhere_near(&mut self, at: Vec2, reach: f32) -> Vec2 {
        at + Vec2::new(self.random.between(-reach, reach), self.random.between(-reach, reach))
    }

    /// Does what the panel says, once. A plot may have been taken, so each attempt looks further from it.
    fn obey(&mut self, attempt: u32) {
        let Some((at, label)) = self.mark().filter(|(_, label)| !label.contains("Wait")) else { return };
        if label.contains("Select this") {
            return self.select(vec![self.unit_at(at, true)]);
        }
        let plot = self.somewhere_near(at, 40.0 * attempt.saturating_sub(2) as f32);
        match &*self.title() {
            "Look around" => self.send(Command::Report(Report::Mouse { at, button: None, is_down: false })),
            "Select" => self.select(self.own(|unit| unit.kind == id("ugho"))),
            "Move" => self.order(Order::SMART, Some(Target::Point(at))),
            "Gather lumber" => {
                let props = &self.playthrough.game().world().setup().board.props;
                let tree = props.iter().position(|prop| prop.position.distance(at) < 1.0).unwrap();
                self.order(Order::SMART, Some(Target::Prop(tree as u32)));
            }
            "Gather gold" | "Put out the fire" => self.order(Order::SMART, Some(Target::Unit(self.unit_at(at, true)))),
            "Build" => self.build("usep", plot),
            "Grow your own" => self.build("ugrv", plot),
            "Train" => self.send(Command::Produce { buildings: self.selection.clone(), product: id("ugho") }),
            "Attack" | "Burn the village" => {
                self.select(self.own(|unit| unit.kind != id("uaco") && !unit.flags.contains(UnitFlags::BUILDING)));
                self.order(Order::ATTACK, Some(Target::Point(at)));
            }
            "Corpses rot" => self.select(vec![self.unit_at(at, false)]),
            "Eat the dead" => self.order("cannibalize", None),
            "Raise the dead" => self.order("raisedead", None),
            "Take them along" => self.order("loadcorpse", None),
            other => panic!("no pupil knows the lesson {other}"),
        }
    }

    /// Plays to the end, with `blunder` at the start of each lesson. Gives the titles of those that it saw.
    fn play(&mut self, blunder: fn(&mut Self)) -> Vec<String> {
        let mut titles = Vec::<String>::new();
        while !self.has_won() {
            let title = self.title();
            if title.contains(':') {
                self.wait(1);
                continue;
            }
            assert!(!titles.contains(&title) && self.mark().is_some(), "{title}");
            titles.push(title.clone());
            blunder(self);
            let is_passed = (0..PATIENCE / 3).any(|attempt| {
                if self.title() == title {
                    self.obey(attempt);
                }
                (0..3).any(|_| {
                    self.wait(1);
                    self.title() != title
                })
            });
            assert!(is_passed, "stuck at {title}, {:?}", self.mark());
        }
        titles
    }

    fn lose_everything(&mut self) {
        for unit in self.own(|unit| !unit.flags.contains(UnitFlags::INVULNERABLE)) {
            self.playthrough.game().host(gravefire_scenario::HostCommand::Kill(unit));
        }
        self.wait(1);
    }

    /// On spires, which it then loses too.
    fn squander(&mut self) {
        for place in 0..4 {
            let workers = self.own(|unit| unit.kind == id("uaco"));
            let at = Vec2::new(-400.0 + 200.0 * place as f32, -640.0);
            self.send(Command::Build { workers, kind: id("uzig"), at, queued: true });
        }
        self.wait(12);
    }

    /// Any order at all, to any of its units, at anything.
    fn flail(&mut self) {
        let (own, all) = (self.own(|_| true), Vec::from_iter(self.view.units.keys().copied()));
        let mut any = |units: &[UnitId]| units[self.random.below(units.len() as u32) as usize];
        let (unit, other) = (any(&own), Some(Target::Unit(any(&all))));
        let (near, far) =
            (self.somewhere_near(Vec2::new(300.0, -200.0), 800.0), self.somewhere_near(Vec2::ZERO, 3500.0));
        self.select(vec![unit]);
        match self.random.below(12) {
            0 | 1 => self.order(Order::ATTACK, other),
            2 => self.order(Order::SMART, other),
            3 => self.order(Order::MOVE, Some(Target::Point(far))),
            4 => self.order(Order::HOLD, None),
            5 => ["cannibalize", "raisedeadon", "loadcorpseon"].into_iter().for_each(|name| self.order(name, None)),
            6 => self.send(Command::Cancel { building: unit, place: None }),
            7 => self.send(Command::Produce { buildings: own, product: id("ugho") }),
            roll => self.build(["uzig", "uzig", "usep", "ugrv"][roll as usize - 8], near),
        }
        self.wait(2);
    }
}

#[test]
fn it_runs_and_checks_clean_by_its_short_name() {
    for arguments in [&["run", "first-game", "--strict", "--seconds", "5"][..], &["check", "--strict", "first-game"]] {
        let (status, out, errors) = run(arguments);
        assert!(status == 0 && errors.lines().all(|line| line.starts_with("loading ")), "{out}{errors}");
    }
}

#[test]
fn each_lesson_waits_for_a_good_pupil_who_is_done_in_under_five_minutes() {
    let mut pupil = Pupil::new(1);
    let titles = pupil.play(|pupil| {
        let title = pupil.title();
        pupil.wait(6);
        assert_eq!(pupil.title(), title);
    });
    assert_eq!(titles.len(), LESSONS, "{titles:?}");
    assert!(pupil.view.time < Millis(300_000), "{:?}", pupil.view.time);
}

#[test]
fn a_pupil_who_squanders_all_loses_all_and_lets_every_corpse_rot_still_finishes() {
    let titles = Pupil::new(1).play(|pupil| {
        pupil.squander();
        pupil.lose_everything();
        pupil.wait(100);
    });
    assert_eq!(titles.len(), LESSONS, "{titles:?}");
}

#[test]
fn sweep_a_pupil_who_gives_any_order_at_any_time_still_finishes() {
    for seed in 0..if std::env::var_os("GRAVEFIRE_SOAK").is_some() { 40 } else { 2 } {
        let titles = Pupil::new(seed).play(|pupil| (0..12).for_each(|_| pupil.flail()));
        assert!(titles.len() >= 3, "{seed}: {titles:?}");
    }
}

#[test]
fn any_lesson_can_be_played_after_skipping_all_before_it() {
    for skipped in 1..=LESSONS {
        let mut pupil = Pupil::new(1);
        for _ in 0..skipped {
            let skip = pupil.view.screen.frames.iter().find(|frame| frame.text.as_deref() == Some("Skip")).unwrap();
            pupil.send(Command::Report(Report::Interface { target: skip.id, action: CLICK }));
            pupil.wait(1);
        }
        assert_eq!(pupil.play(|_| {}).len(), LESSONS - skipped);
    }
}
