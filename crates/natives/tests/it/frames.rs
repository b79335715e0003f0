use super::*;
use gravefire_formats::source::MemoryFiles;
use gravefire_protocol::screen::frame_event::*;
use gravefire_protocol::screen::{FrameRole, UiFrame};
use gravefire_protocol::{Command, Report, Viewer};

const SHOP: &str = r#"StringList { BUY "Buy it", }
Frame "BACKDROP" "Shop" INHERITS "EscMenuBackdrop" {
    Width 0.3, Height 0.2, SetPoint TOP, "ConsoleUI", TOP, 0, -0.1,
    Frame "GLUETEXTBUTTON" "Buy" INHERITS WITHCHILDREN "ScriptDialogButton" { Text "BUY", SetPoint TOP, "Shop", TOP, 0, 0, }
    Frame "EDITBOX" "Box" { EditMaxChars 4, }
    Frame "SLIDER" "Slider" { SliderMinValue 1, SliderMaxValue 5, SliderInitialValue 2, }
    Frame "POPUPMENU" "Popup" { PopupMenuFrame "List", Frame "MENU" "List" { MenuItem "BUY", -2, MenuItem "Sell", -2, } }
}"#;

fn with_files(people: u8, lua: &str) -> Game {
    let files = MemoryFiles::new("map").with("shop.toc", "shop.fdf").with("shop.fdf", SHOP);
    let files = files.with("bad.toc", "bad.fdf").with("bad.fdf", "\nFrame \"TEXT\" \"A\" { Width }");
    Game::with(SETUP.clone(), &MapScript::new("test.lua", lua.into()).with_frames_from(&files).unwrap(), people)
}

impl Game {
    fn frame(&self, player: u8, name: &str, context: i32) -> UiFrame {
        let screen = self.world.view(Viewer::Player(PlayerId(player)), 0).screen;
        screen.frames.iter().find(|frame| (&*frame.name, frame.context) == (name, context)).expect(name).clone()
    }
}

#[test]
fn each_context_has_its_own_children_and_definitions_outlast_a_save() {
    let mut game = with_files(
        1,
        r#"function main() print(BlzLoadTOCFile("shop.toc"), BlzGetFrameByName("Buy", 1), GetLocalizedString("BUY")) end
        TimerStart(CreateTimer(), 0.1, false, function()
            local first, second = BlzCreateFrame("Shop", nil, 0, 1), BlzCreateFrameByType("BACKDROP", "Other", nil, "Shop", 2)
            BlzFrameSetText(BlzGetFrameByName("Buy", 2), "Sold")
            print(BlzFrameGetText(BlzGetFrameByName("Buy", 1)), BlzFrameGetText(BlzGetFrameByName("ScriptDialogButtonText", 2)))
            print(BlzFrameGetChildrenCount(first), BlzFrameGetName(BlzFrameGetChild(second, 1)), BlzFrameGetWidth(second))
            BlzCreateFrame("Unheard", nil, 0, 0)
        end)"#,
    );
    let said = game.run(0.2).said().join("; ").replace('\t', " ");
    assert_eq!(said, "true nil Buy it; Buy it Sold; 4 Box 0.3; missing frame definition Unheard");
    let anchor = |name, context| game.frame(0, name, context).points[0].relative_to.unwrap().0;
    let ids = [("ConsoleUI", 0), ("Shop", 1), ("Other", 2)].map(|(name, context)| game.frame(0, name, context).id);
    assert_eq!([anchor("Shop", 1), anchor("Buy", 1), anchor("Buy", 2)], ids);
    assert_eq!(game.frame(0, "Popup", 1).items, ["Buy it", "Sell"]);
    assert_eq!(game.frame(0, "ScriptDialogButtonText", 1).role, Some(FrameRole::Label));
}

#[test]
fn an_input_is_each_players_own_and_takes_only_what_its_controls_could_give() {
    let mut game = with_files(
        2,
        r#"function main()
            BlzLoadTOCFile("shop.toc")
            BlzCreateFrame("Shop", nil, 0, 0)
            local changed = CreateTrigger()
            BlzTriggerRegisterFrameEvent(changed, BlzGetFrameByName("Slider", 0), FRAMEEVENT_SLIDER_VALUE_CHANGED)
            BlzTriggerRegisterFrameEvent(changed, BlzGetFrameByName("Popup", 0), FRAMEEVENT_POPUPMENU_ITEM_CHANGED)
            TriggerAddAction(changed, function() print(BlzFrameGetName(BlzGetTriggerFrame()) .. BlzGetTriggerFrameValue()) end)
        end"#,
    );
    for (name, action, value, text) in [
        ("Box", TEXT_CHANGED, 0.0, "four"),
        ("Box", TEXT_CHANGED, 0.0, "fives"),
        ("Buy", TEXT_CHANGED, 0.0, "mine"),
        ("Slider", VALUE_CHANGED, 4.0, ""),
        ("Slider", VALUE_CHANGED, 6.0, ""),
        ("Popup", ITEM_CHANGED, 1.0, ""),
        ("Popup", ITEM_CHANGED, 2.0, ""),
        ("Popup", ITEM_CHANGED, 0.5, ""),
    ] {
        let report = Report::FrameInput { target: game.frame(1, name, 0).id, action, value, text: text.into() };
        game.world.command(PlayerId(1), &Command::Report(report)).unwrap();
    }
    assert_eq!(game.run(0.1).said(), ["Slider4.0", "Popup1.0"]);
    let held = |player| (game.frame(player, "Box", 0).text, game.frame(player, "Slider", 0).value);
    assert_eq!([held(0), held(1)], [(None, 2.0), (Some("four".into()), 4.0)]);
    assert_eq!(game.frame(1, "Buy", 0).text, None);
}

#[test]
fn a_fault_is_on_the_screen_once_and_only_for_those_whose_copy_had_it() {
    let mut game = with_files(
        2,
        r#"function main() print(BlzLoadTOCFile("bad.toc")) end
        TimerStart(CreateTimer(), 0.1, true, function() if GetLocalPlayer() == Player(1) then error("secret") end end)"#,
    );
    assert!(game.run(0.5).said().contains(&"false".into()));
    let [first, second] =
        [0, 1].map(|player| game.world.view(Viewer::Player(PlayerId(player)), 0).screen.errors.clone());
    assert_eq!(first, ["bad.fdf:2: value 1 of `Width` must be a number"]);
    assert!(second.len() == 2 && second[1].starts_with("test.lua:2") && second[1].ends_with("secret"), "{second:?}");
    assert!(gravefire_natives::errors(&game.world).eq(&second));
}

#[test]
fn setting_an_input_to_what_it_holds_leaves_the_screen_as_it_is() {
    let mut game = with_files(
        1,
        r#"local slider, value = BlzCreateFrameByType("SLIDER", "Slider", nil, "", 0), 3
        TimerStart(CreateTimer(), 0.05, true, function() BlzFrameSetValue(slider, value) end)
        TimerStart(CreateTimer(), 1.2, false, function() value = 4 end)"#,
    );
    let [first, same, changed] = [(); 3].map(|()| game.run(0.5).frame(0, "Slider", 0));
    assert!(first == same && changed.revision > same.revision && changed.value == 4.0);
}
