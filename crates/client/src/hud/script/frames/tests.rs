use super::super::tests::{Drawn, WINDOW};
use crate::hud::Hotspot;
use crate::preferences::Binding;
use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, pos2, vec2};
use gravefire_base::Vec2;
use gravefire_protocol::Report;
use gravefire_protocol::screen::frame_event::*;
use gravefire_protocol::screen::*;

/// It is 240 by 36 points, in the middle of the window.
fn control(kind: &str, events: &[u8]) -> UiFrame {
    UiFrame {
        id: 1,
        kind: kind.into(),
        size: Some(Vec2::new(0.2, 0.03)),
        points: vec![FramePoint { point: 4, relative_to: None, offset: Vec2::new(0.4, 0.3) }],
        events: events.iter().map(|event| 1u32 << event).sum(),
        ..UiFrame::default()
    }
}

fn showing(frames: impl Into<Vec<UiFrame>>) -> Drawn {
    Drawn::of(Screen { frames: frames.into(), ..Screen::default() })
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

fn click(pos: Pos2) -> [Event; 2] {
    [button(pos, true), button(pos, false)]
}

impl Drawn {
    /// The events that the script is told of, each with its value.
    fn input(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<(u8, f32)> {
        events.into_iter().for_each(|event| _ = self.hud.handle_frame_event(&event, &self.fixture.world, 0.0));
        self.draw();
        let told = |report| match report {
            Report::Interface { action, .. } => (action, 0.0),
            Report::FrameInput { action, value, .. } => (action, value),
            other => panic!("{other:?}"),
        };
        self.hud.script.frames.take_reports(0.0).into_iter().map(told).collect()
    }
}

#[test]
fn a_button_is_clicked_when_it_is_let_go_under_the_pointer() {
    let (mut drawn, on) = (showing([control("BUTTON", &[CLICK, MOUSE_DOWN, DOUBLE_CLICK])]), WINDOW.center());
    assert_eq!(drawn.input([button(on, true), button(pos2(5.0, 300.0), false)]), [(MOUSE_DOWN, 0.0)]);
    assert_eq!(drawn.input(click(on)), [(MOUSE_DOWN, 0.0), (CLICK, 0.0)]);
    assert_eq!(drawn.input(click(on)).last(), Some(&(DOUBLE_CLICK, 0.0)));
    assert_eq!(showing([UiFrame { is_enabled: Some(false), ..control("BUTTON", &[CLICK]) }]).input(click(on)), []);
}

#[test]
fn a_check_box_keeps_the_players_choice_until_the_script_sets_it() {
    let (mut drawn, on) = (showing([control("GLUECHECKBOX", &[])]), WINDOW.center());
    assert_eq!([(); 3].map(|()| drawn.input(click(on))[0].0), [CHECKED, UNCHECKED, CHECKED]);
    std::sync::Arc::make_mut(&mut drawn.fixture.view.screen).frames[0].revision = 1;
    drawn.fixture.tick();
    assert_eq!(drawn.input(click(on))[0].0, CHECKED);
}

#[test]
fn a_slider_moves_in_steps_and_a_fast_drag_sends_only_some_of_them() {
    let mut drawn = showing([UiFrame { range: Some((10.0, 20.0)), step: Some(2.5), ..control("SLIDER", &[]) }]);
    assert_eq!(drawn.input([button(pos2(645.0, 360.0), true)]), [(VALUE_CHANGED, 15.0)]);
    assert_eq!(drawn.input([pos2(690.0, 0.0), pos2(5000.0, 0.0)].map(Event::PointerMoved)), []);
    assert_eq!(drawn.input([button(Pos2::ZERO, false)]), [(VALUE_CHANGED, 20.0)]);
}

#[test]
fn a_popup_menu_opens_and_takes_an_item() {
    let mut drawn = showing([UiFrame { items: vec!["Easy".into(), "Hard".into()], ..control("POPUPMENU", &[]) }]);
    assert_eq!((drawn.find("Hard"), drawn.input(click(WINDOW.center()))), (None, vec![]));
    assert_eq!(drawn.input(click(drawn.place("Hard").center())), [(ITEM_CHANGED, 1.0)]);
    assert_eq!((drawn.find("Easy"), drawn.click("Hard")), (None, Some(Hotspot::Frame(1))));
}

#[test]
fn a_text_area_scrolls_to_its_end_and_no_further() {
    let text = "line\n".repeat(20) + "end";
    let mut drawn = showing([UiFrame { text: Some(text.clone()), ..control("TEXTAREA", &[]) }]);
    assert_eq!(drawn.place(&text).top(), 348.0);
    let (unit, phase, source) = (MouseWheelUnit::Line, egui::TouchPhase::Move, egui::MouseWheelSource::Wheel);
    let wheel = Event::MouseWheel { unit, delta: vec2(0.0, -1.0), phase, source, modifiers: Modifiers::NONE };
    drawn.input(click(WINDOW.center()).into_iter().chain(vec![wheel; 30]));
    assert_eq!(drawn.place(&text).bottom().round(), 372.0);
}

#[test]
fn a_script_hides_the_console_and_moves_the_minimap_but_never_the_menu() {
    let minimap = UiFrame { origin: Some((8, 0)), is_found: true, size: None, ..control("", &[]) };
    let controls = Controls { hides_stock_frames: true, ..Controls::default() };
    let drawn = Drawn::of(Screen { frames: vec![minimap], controls, ..Screen::default() });
    assert!(matches!(drawn.hud.hotspot_at(WINDOW.center()), Some(Hotspot::Minimap(_))));
    let bottom = [90.0, 640.0, 1200.0].map(|x| drawn.hud.hotspot_at(pos2(x, 680.0)));
    assert_eq!((bottom, drawn.find("Pause")), ([None; 3], None));
    assert_eq!(drawn.click("Menu"), Some(Hotspot::Key(Binding::Menu)));
}

#[test]
fn no_number_in_a_frame_stops_the_drawing() {
    let kinds = ["BACKDROP", "TEXT", "CHECKBOX", "EDITBOX", "SLIDER", "POPUPMENU", "TEXTAREA", "STATUSBAR"];
    for number in [0.0, -1.0, 1e-30, 1e30, f32::MAX, f32::MIN] {
        for size in [Vec2::new(0.1, 0.1), Vec2::new(number, number)] {
            let frames = (1..).zip(kinds).map(|(id, kind)| UiFrame {
                id,
                size: Some(size),
                text: Some("words".into()),
                texture: Some(r"ReplaceableTextures\CommandButtons\BTNFootman.blp".into()),
                border: Some(FrameBorder {
                    texture: "white".into(),
                    thickness: number,
                    omitted: 0,
                    insets: [number; 4],
                }),
                font: Some((String::new(), number, 0)),
                tile_size: Some(number),
                padding: number,
                value: number,
                range: Some((number, -number)),
                ..control(kind, &[])
            });
            let mut drawn = showing(frames.collect::<Vec<_>>());
            drawn.input(click(WINDOW.center()));
            assert_eq!(drawn.click("Menu"), Some(Hotspot::Key(Binding::Menu)));
        }
    }
}
