//! Dialogs, quests, boards and frames.

use crate::Game;
use gravefire_base::PlayerId;
use gravefire_natives::button_input;
use gravefire_protocol::{Command, Report, Screen, Viewer};
use gravefire_sim::{PlayerInput, TraceEvent};

impl Game {
    pub fn screen(&self, player: u8) -> Screen {
        (*self.world.view(Viewer::Player(PlayerId(player)), 0).screen).clone()
    }

    pub fn give_input(&mut self, player: u8, input: &PlayerInput) -> &mut Self {
        self.world.enter(|sim| sim.announce_input(PlayerId(player), input));
        self
    }

    /// Two people, with these lines as the body of `main`.
    pub fn of_two(before: &str, body: &str) -> Self {
        Self::among(2, &format!("{before}\nfunction main takes nothing returns nothing\n{body}\nendfunction"))
    }
}

const CHOICE: &str = "globals
    dialog menu
    button hard
endglobals
function Chosen takes nothing returns nothing
    local boolean isHard = GetClickedButton() == hard
    call DialogClear(menu)
    call Say(I2S(GetPlayerId(GetTriggerPlayer())) + Word(isHard) + Word(GetClickedDialog() == menu))
endfunction";

const MENU: &str = r#"local trigger chosen = CreateTrigger()
    set menu = DialogCreate()
    call DialogSetMessage(menu, "Level")
    call DialogAddButtonBJ(menu, "Not Hard")
    set hard = DialogAddButtonBJ(menu, "|cffff0000Hard|r")
    call TriggerRegisterDialogEvent(chosen, menu)
    call TriggerAddAction(chosen, function Chosen)"#;

#[test]
fn only_one_who_is_shown_a_dialog_can_click_it() {
    let only_second = "if GetLocalPlayer() == Player(1) then\ncall DialogDisplay(GetLocalPlayer(), menu, true)\nendif";
    for showing in ["call DialogDisplayBJ(true, menu, Player(1))", only_second] {
        let mut game = Game::of_two(CHOICE, &format!("{MENU}\n{showing}"));
        game.run(0.1);
        let buttons = vec!["Not Hard".into(), "|cffff0000Hard|r".into()];
        assert!(game.trace.contains(&TraceEvent::Dialog { player: PlayerId(1), title: "Level".into(), buttons }));
        assert_eq!((game.screen(0).dialogs.len(), game.screen(1).dialogs.len()), (0, 1));
        assert_eq!(button_input(&game.world, PlayerId(0), "Hard"), None);

        let click = button_input(&game.world, PlayerId(1), "Hard").unwrap();
        assert_eq!(game.give_input(0, &click).said(), [""; 0]);
        assert_eq!(game.give_input(1, &click).give_input(1, &click).said(), ["1yesyes"]);
        assert_eq!(game.screen(1).dialogs, []);
    }
}

#[test]
fn a_quest_keeps_its_words_until_it_is_discovered() {
    let mut game = Game::of_main(
        r#"call CreateQuestBJ(bj_QUESTTYPE_OPT_UNDISCOVERED, "Secret", "Dig", "")
        call CreateQuestBJ(bj_QUESTTYPE_REQ_DISCOVERED, "Live", "Do not die", "icon.blp")
        call QuestItemSetCompleted(CreateQuestItemBJ(bj_lastCreatedQuest, "Wake"), true)
        call QuestSetEnabled(CreateQuest(), false)"#,
    );
    let quests = game.run(0.1).screen(0).quests;
    let summary: Vec<_> = quests.iter().map(|it| (&*it.title, it.is_required, it.items.len())).collect();
    assert_eq!(summary, [("", false, 0), ("Live", true, 1)]);
    assert!(quests[1].items[0].is_completed);
}

#[test]
fn a_leaderboard_sorts_and_is_shown_to_its_force() {
    let mut game = Game::of_two(
        "",
        r#"local force second = CreateForce()
        local leaderboard board
        call ForceAddPlayer(second, Player(1))
        set board = CreateLeaderboardBJ(second, "Kills")
        call LeaderboardAddItemBJ(Player(0), board, "Red", 1)
        call LeaderboardAddItemBJ(Player(1), board, "Blue", 2)
        call LeaderboardAddItemBJ(Player(2), board, "Teal", 3)
        call LeaderboardSetPlayerItemValueBJ(Player(1), board, 7)
        call LeaderboardSetPlayerItemValueBJ(Player(5), board, 9)
        call LeaderboardSortItemsBJ(board, bj_SORTTYPE_SORTBYVALUE, false)
        call Say(I2S(GetPlayerId(LeaderboardGetIndexedPlayerBJ(2, board))))"#,
    );
    assert_eq!(game.run(0.1).said(), ["2"]);
    assert_eq!(game.screen(0).leaderboard, None);
    let rows = game.screen(1).leaderboard.unwrap().rows;
    assert_eq!(
        rows.iter().map(|row| (&*row.label, row.value)).collect::<Vec<_>>(),
        [("Blue", 7), ("Teal", 3), ("Red", 1)]
    );
}

#[test]
fn a_multiboard_is_filled_by_cell_row_and_column_and_has_a_limit() {
    let mut game = Game::of_main(
        r#"local multiboard huge = CreateMultiboardBJ(1000000, 1000000, "")
        local multiboard board = CreateMultiboardBJ(3, 2, "Score")
        call MultiboardSetItemValueBJ(board, 0, 0, "a")
        call MultiboardSetItemValueBJ(board, 0, 2, "b")
        call MultiboardSetItemValueBJ(board, 3, 0, "c")
        call MultiboardSetItemValueBJ(board, 1, 1, "d")
        call MultiboardSetItemValueBJ(board, 4, -1, "e")
        call Say(I2S(MultiboardGetRowCount(huge)))"#,
    );
    assert_eq!(game.run(0.1).said(), ["128"]);
    let rows = game.screen(0).multiboard.unwrap().rows;
    assert_eq!(
        rows.iter().map(|row| row.iter().map(|cell| &*cell.text).collect()).collect::<Vec<String>>(),
        ["dac", "bbc"]
    );
}

#[test]
fn a_timer_dialog_counts_down_for_those_who_are_shown_it() {
    let mut game = Game::of_two(
        "",
        r#"local timer clock = CreateTimer()
        call TimerStart(clock, 30.5, false, null)
        call TimerDialogDisplayForPlayerBJ(false, CreateTimerDialogBJ(clock, "Wave"), Player(0))"#,
    );
    assert_eq!(game.run(10.0).screen(0).timer_dialogs, []);
    assert_eq!(game.screen(1).timer_dialogs[0].seconds, 20);
}

#[test]
fn what_is_typed_into_a_frame_fires_for_all_and_stays_on_one_screen() {
    let mut game = Game::of_two(
        "function Typed takes nothing returns nothing
            call Say(BlzFrameGetName(BlzGetTriggerFrame()) + BlzGetTriggerFrameText())
        endfunction",
        r#"local trigger typed = CreateTrigger()
        local framehandle panel = BlzCreateFrameByType("BACKDROP", "Panel", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0)
        local framehandle box = BlzCreateFrameByType("EDITBOX", "Box", panel, "", 0)
        local framehandle gone = BlzCreateFrameByType("FRAME", "", panel, "", 0)
        call BlzCreateFrameByType("TEXT", "", gone, "", 0)
        call BlzDestroyFrame(gone)
        call BlzFrameSetParent(panel, box)
        call BlzFrameSetTextColor(BlzGetFrameByName("Box", 0), BlzConvertColor(4, 1, 2, 3))
        call BlzTriggerRegisterFrameEvent(typed, box, FRAMEEVENT_EDITBOX_ENTER)
        call TriggerAddAction(typed, function Typed)"#,
    );
    let frames = game.run(0.1).screen(1).frames;
    assert_eq!((frames.len(), frames[1].parent, frames[2].text_colour), (3, Some(frames[0].id), Some([1, 2, 3, 4])));
    let input = |action| PlayerInput::Interface { target: frames[2].id, action, value: 0.0, text: "hi".into() };
    assert_eq!(game.give_input(1, &input(1)).give_input(1, &input(16)).said(), ["Boxhi"]);
    assert_eq!([0, 1].map(|player| game.screen(player).frames[2].text.clone()), [None, Some("hi".into())]);
}

#[test]
fn text_that_is_replaced_does_not_count_against_memory() {
    let mut game = Game::of_main(
        r#"local quest one = CreateQuest()
        local string text = "0123456789abcdef"
        local integer turn = 0
        loop
            exitwhen turn == 20000
            if turn < 10 then
                set text = text + text
            endif
            call QuestSetDescription(one, text)
            set turn = turn + 1
        endloop
        call Say("done")"#,
    );
    assert_eq!(game.said(), ["done"]);
}

#[test]
fn a_screen_says_what_is_heard_and_a_beaten_players_reports_still_are() {
    let mut game = Game::of_lua(
        1,
        r#"function main()
            local heard, red = CreateTrigger(), Player(0)
            BlzTriggerRegisterPlayerKeyEvent(heard, red, OSKEY_W, 0, true)
            TriggerRegisterPlayerEvent(heard, red, EVENT_PLAYER_MOUSE_DOWN)
            TriggerRegisterPlayerChatEvent(heard, red, "", false)
            TriggerAddAction(heard, function() print(GetHandleId(GetTriggerEventId())) end)
            RemovePlayer(red, PLAYER_GAME_RESULT_DEFEAT)
        end"#,
    );
    let hearing = game.run(0.1).screen(0).hearing.unwrap();
    assert_eq!((hearing.keys, hearing.mouse_buttons, hearing.mouse_moves), (vec![b'W'], true, false));
    let click = |x| Report::Mouse { at: gravefire_base::Vec2::new(x, 0.0), button: Some(1), is_down: true };
    let key = Report::Key { code: b'W', modifiers: 0, is_down: true };
    let reports = [key, click(1e30), click(f32::INFINITY), Report::Chat("x".repeat(256))];
    let taken = reports.map(|report| game.world.command(PlayerId(0), &Command::Report(report)).is_ok());
    assert_eq!((taken, game.said()), ([true, true, false, false], vec!["311".to_owned(), "305".to_owned()]));
}
