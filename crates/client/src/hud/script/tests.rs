use super::markup;
use crate::Pace;
use crate::controls::Controls;
use crate::fixture::{Fixture, files};
use crate::fog_of_war::FogOfWar;
use crate::hud::{Hotspot, Hud};
use crate::preferences::Binding;
use crate::viewport::Viewport;
use egui::{Color32, Context, Pos2, RawInput, Rect, Shape, pos2};
use gravefire_animation::Library;
use gravefire_base::{Millis, PlayerId, Vec2};
use gravefire_protocol::screen::*;
use std::sync::Arc;

pub(super) const WINDOW: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0));
const LATER: Millis = Millis(60_000);

/// The HUD of a screen, as it was drawn.
pub(in crate::hud) struct Drawn {
    pub hud: Hud,
    pub fixture: Fixture,
    context: Context,
    shapes: Vec<Shape>,
}

impl Drawn {
    pub fn of(screen: Screen) -> Self {
        Self::after(screen, |_| {})
    }

    fn after(screen: Screen, prepare: impl FnOnce(&mut Hud)) -> Self {
        let mut fixture = Fixture::new();
        fixture.view.screen = Arc::new(Screen { hearing: Some(Hearing::default()), ..screen });
        fixture.view.time = Millis(950);
        fixture.tick();
        let mut hud = Hud::new("Test", Library::new(Arc::new(files())), image::RgbaImage::new(4, 4));
        prepare(&mut hud);
        let mut drawn = Self { hud, fixture, context: Context::default(), shapes: Vec::new() };
        crate::theme::install_fonts(&drawn.context);
        drawn.draw();
        drawn
    }

    pub fn draw(&mut self) {
        let (hud, world, context) = (&mut self.hud, &self.fixture.world, &self.context);
        let camera_view = crate::framing::usual_camera().view([1280, 720].into());
        let (viewport, fog) = (Viewport { world, camera_view, bodies: &[] }, FogOfWar::new(&world.board.terrain));
        // A window is only measured in its first frame.
        let [_, shapes] = [(); 2].map(|()| {
            let mut output = context.run_ui(RawInput { screen_rect: Some(WINDOW), ..RawInput::default() }, |ui| {
                hud.draw(ui.painter(), viewport, &Controls::default(), &Pace::default(), &fog)
            });
            output.textures_delta.clear();
            output.shapes.into_iter().map(|clipped| clipped.shape).collect()
        });
        self.shapes = shapes;
    }

    pub fn find(&self, words: &str) -> Option<Rect> {
        self.shapes.iter().rev().find_map(|shape| match shape {
            Shape::Text(text) if text.galley.text() == words => Some(text.galley.rect.translate(text.pos.to_vec2())),
            _ => None,
        })
    }

    #[track_caller]
    pub fn place(&self, words: &str) -> Rect {
        self.find(words).unwrap_or_else(|| panic!("{words:?} is not drawn"))
    }

    #[track_caller]
    pub fn click(&self, words: &str) -> Option<Hotspot> {
        self.hud.hotspot_at(self.place(words).center())
    }
}

fn message(text: &str, until: Millis) -> Message {
    Message { text: text.into(), offset: Vec2::ZERO, since: Millis(0), until }
}

fn dialog(labels: impl IntoIterator<Item = String>) -> Dialog {
    let buttons = (100..).zip(labels).map(|(id, text)| DialogButton { id, text, ..DialogButton::default() });
    Dialog { title: "Vote".into(), buttons: buttons.collect() }
}

fn cell(text: &str) -> BoardCell {
    BoardCell { text: text.into(), ..BoardCell::default() }
}

fn frame(id: u32, kind: &str, text: &str, point: FramePoint) -> UiFrame {
    UiFrame { id, kind: kind.into(), text: Some(text.into()), points: vec![point], ..UiFrame::default() }
}

#[test]
fn colour_codes_colour_and_all_else_stays_text() {
    let runs = markup::runs("a|CFFff0000b|nc|r||d|cffzz|x\u{202e}\u{1b}<b>|c0\u{e9}\u{e9}\u{e9}\u{e9}");
    let rest = "|d|cffzz|x<b>|c0\u{e9}\u{e9}\u{e9}\u{e9}";
    assert_eq!(runs, [("a".into(), None), ("b\nc".into(), Some(Color32::RED)), (rest.into(), None)]);
    assert_eq!(markup::runs(&"\u{20ac}".repeat(100_000))[0].0.len(), 8190);
}

#[test]
fn messages_stand_in_order_until_their_time_is_up() {
    let messages = vec![message("gone", Millis(500)), message("|cffffcc00first|r", LATER), message("second", LATER)];
    let chat = vec![ChatLine { from: PlayerId(1), channel: 0, text: "hello".into(), since: Millis(10) }];
    let drawn = Drawn::of(Screen { messages, chat, ..Screen::default() });
    let [first, second, said] = ["first", "second", "Player 2: hello"].map(|words| drawn.place(words));
    assert!(first.bottom() <= second.top() && second.bottom() <= said.top());
    assert_eq!(drawn.find("gone"), None);
}

#[test]
fn every_button_of_the_fullest_dialog_can_be_clicked() {
    let labels = || (0..64).map(|number| format!("Answer {number}"));
    let drawn = Drawn::of(Screen { dialogs: vec![dialog(labels())], ..Screen::default() });
    for (id, label) in (100..).zip(labels()) {
        assert!(WINDOW.contains_rect(drawn.place(&label)));
        assert_eq!(drawn.click(&label), Some(Hotspot::DialogButton(id)));
    }
}

#[test]
fn boards_stack_down_the_right_and_the_multiboard_folds() {
    let rows = vec![
        vec![cell("A name too long for it"), cell("30")],
        vec![BoardCell { icon: r"UI\BTNLevel.blp".into(), ..cell("") }, cell("7")],
    ];
    let row = LeaderboardRow { label: "Red".into(), value: -12, ..LeaderboardRow::default() };
    let screen = Screen {
        timer_dialogs: vec![TimerDialog { title: "Next wave".into(), seconds: 3725, ..TimerDialog::default() }],
        multiboard: Some(Multiboard { title: "Score".into(), rows, ..Multiboard::default() }),
        leaderboard: Some(Leaderboard { title: "Kills".into(), rows: vec![row], ..Leaderboard::default() }),
        ..Screen::default()
    };
    let drawn = Drawn::of(screen.clone());
    let places = ["1:02:05", "Score", "30", "7", "Kills", "-12"].map(|words| drawn.place(words));
    assert!(places.is_sorted_by(|upper, lower| upper.center().y < lower.top() && lower.left() > 900.0), "{places:?}");
    assert!(drawn.place("A name too long for it").right() < places[2].left() && places[2].left() == places[3].left());
    assert_eq!(drawn.place("Level").top(), places[3].top(), "a missing icon is named");
    assert_eq!(drawn.click("Score"), Some(Hotspot::FoldBoard));
    let folded = Drawn::after(screen, |hud| hud.script.fold_board());
    assert!(folded.find("Level").is_none() && folded.place("Kills").top() < places[4].top());
}

#[test]
fn the_log_shows_a_quest_only_once_it_is_found() {
    let quest = |title: &str, is_found| Quest {
        title: title.into(),
        description: format!("About {title}"),
        is_required: is_found,
        is_discovered: is_found,
        items: vec![QuestItem { description: "Dig".into(), is_completed: true }],
        ..Quest::default()
    };
    let screen = Screen { quests: vec![quest("Secret", false), quest("Graves", true)], ..Screen::default() };
    let closed = Drawn::of(screen.clone());
    assert_eq!((closed.click("Quests"), closed.find("Graves")), (Some(Hotspot::Key(Binding::Quests)), None));
    let open = Drawn::after(screen, |hud| hud.script.quests_open = true);
    let shown = ["About Graves", "• Dig (done)", "Not yet found", "Secret"].map(|words| open.find(words).is_some());
    assert_eq!(shown, [true, true, true, false]);
}

#[test]
fn floating_text_drifts_from_its_place_and_goes() {
    let tag = |text: &str, lifespan| TextTag {
        text: text.into(),
        size: 0.024,
        velocity: Vec2::new(0.0, 0.05),
        lifespan,
        ..TextTag::default()
    };
    let drawn = Drawn::of(Screen { text_tags: vec![tag("+5", 3.0), tag("old", 0.5)], ..Screen::default() });
    assert!(drawn.place("+5").left_bottom().distance(pos2(640.0, 300.0)) < 1.0);
    assert_eq!(drawn.find("old"), None);
}

#[test]
fn a_cinematic_has_its_speaker_and_its_fade_in_place_of_the_console() {
    let said = Transmission { speaker: "Warden".into(), text: "Halt!".into(), until: LATER, ..Transmission::default() };
    let filter = Filter {
        is_shown: true,
        texture: r"ReplaceableTextures\CameraMasks\Black_mask.blp".into(),
        colours: [[0; 4], [0, 0, 0, 200]],
        length: Millis(2000),
        ..Filter::default()
    };
    let letterbox = Glide { to: 1.0, ..Glide::default() };
    let cinematic = Cinematic { letterbox, filter, transmission: Some(said), ..Cinematic::default() };
    let drawn = Drawn::of(Screen { cinematic, ..Screen::default() });
    assert!(drawn.place("Halt!").top() > drawn.place("Warden").top() && drawn.place("Warden").top() > 588.0);
    let is_fade = |shape: &Shape| matches!(shape, Shape::Rect(it) if it.rect == WINDOW && it.fill.a() == 100);
    assert!(drawn.shapes.iter().any(is_fade));
    assert_eq!(drawn.hud.hotspot_at(pos2(90.0, 630.0)), Some(Hotspot::Panel));
    assert_eq!((drawn.click("Menu"), drawn.find("Pause")), (Some(Hotspot::Key(Binding::Menu)), None));
}

#[test]
fn frames_hang_from_each_other_and_hide_with_their_parents() {
    let below = |other| FramePoint { point: 1, relative_to: Some((other, 7)), offset: Vec2::new(0.0, -0.01) };
    let middle = FramePoint { point: 4, relative_to: None, offset: Vec2::new(0.4, 0.3) };
    let frames = vec![
        UiFrame { size: Some(Vec2::new(0.1, 0.05)), ..frame(1, "GLUETEXTBUTTON", "Buy", middle) },
        frame(2, "TEXT", "Price", below(1)),
        UiFrame { is_visible: Some(false), ..frame(3, "FRAME", "", middle) },
        UiFrame { parent: Some(3), ..frame(4, "TEXT", "Hidden", middle) },
        frame(5, "TEXT", "Looped", below(5)),
    ];
    let drawn = Drawn::of(Screen { frames, ..Screen::default() });
    assert!(drawn.place("Buy").center().distance(WINDOW.center()) < 1.0);
    assert!(drawn.place("Price").center_top().distance(pos2(640.0, 402.0)) < 1.0);
    assert_eq!((drawn.click("Buy"), drawn.click("Price")), (Some(Hotspot::Frame(1)), None));
    assert_eq!((drawn.find("Hidden"), drawn.find("Looped")), (None, None));
}

#[test]
fn floods_leave_the_menu_in_reach() {
    let long = "word ".repeat(20_000);
    let corner = FramePoint { point: 4, relative_to: None, offset: Vec2::ZERO };
    let cover = |id| UiFrame { size: Some(Vec2::new(9.0, 9.0)), ..frame(id, "GLUETEXTBUTTON", "x", corner) };
    let drawn = Drawn::of(Screen {
        messages: vec![message(&long, LATER); 32],
        dialogs: vec![Dialog { title: long.clone(), ..dialog(vec![long.clone(); 64]) }; 3],
        timer_dialogs: vec![TimerDialog::default(); 4096],
        multiboard: Some(Multiboard { title: long, rows: vec![vec![cell("x"); 64]; 128], ..Multiboard::default() }),
        frames: (0..16_384).map(cover).collect(),
        ..Screen::default()
    });
    assert_eq!(drawn.click("Menu"), Some(Hotspot::Key(Binding::Menu)));
    assert!(drawn.shapes.len() < 20_000, "{}", drawn.shapes.len());
}
