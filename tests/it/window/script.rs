//! A script that shows each thing in a colour of its own, and goes on only when it hears the answer.

use super::desktop::{Area, Display};
use super::{PLAY, SIZE};

const SCRIPT: &str = r#"
local red = Player(0)
local function on(register, action)
    local trigger = CreateTrigger()
    register(trigger)
    TriggerAddAction(trigger, action)
end

function main()
    InitBlizzard()
    local unit, vote, board = CreateUnit(red, FourCC("unec"), 0, 0, 0), DialogCreate(), CreateMultiboard()
    DialogAddButton(vote, "Easy", 0)
    local hard = DialogAddButton(vote, "|cffff60ffHARD HARD HARD|r", 0)
    DialogDisplay(red, vote, true)
    SetCameraPosition(0, 0)
    on(function(it) TriggerRegisterDialogButtonEvent(it, hard) end, function()
        MultiboardSetTitleText(board, "|cffff60ffHARD HARD HARD|r")
        MultiboardDisplay(board, true)
    end)
    on(function(it) TriggerRegisterUnitEvent(it, unit, EVENT_UNIT_SELECTED) end, function()
        DisplayTimedTextToPlayer(red, 0, 0, 1000, "|cffff60ffSELECTED SELECTED|r")
    end)
    on(function(it) TriggerRegisterPlayerChatEvent(it, red, "film", true) end, function()
        CinematicModeBJ(true, GetPlayersAll())
        SetCinematicScene(0, PLAYER_COLOR_RED, "Warden", "|cffff60ffHALT HALT HALT|r", 1000, 1)
    end)
    on(function(it) TriggerRegisterPlayerEventEndCinematic(it, red) end, function()
        CinematicModeBJ(false, GetPlayersAll())
        EndCinematicScene()
        CustomVictoryBJ(red, true, false)
    end)
end
"#;

const DIALOG: Area = [480, 250, 320, 140];
const BOARD: Area = [1040, 36, 240, 34];
const MESSAGES: Area = [70, 400, 300, 90];
const LETTERBOX: Area = [150, 600, 400, 100];
const VERDICT: Area = [540, 250, 200, 40];

pub fn pink([red, green, blue]: [u8; 3]) -> bool {
    red > 190 && blue > 190 && green < 110
}

#[test]
fn a_script_is_answered_by_click_selection_chat_and_escape_until_it_is_won() {
    let script = tempfile::Builder::new().suffix(".lua").tempfile().unwrap();
    std::fs::write(script.path(), SCRIPT).unwrap();
    let mut desktop = Display::start(SIZE).open(&PLAY, &format!("script = '{}'", script.path().display()));
    desktop.see("the dialog", DIALOG, pink, 60..);
    desktop.focus();
    desktop.see("no board yet", BOARD, pink, ..1);
    desktop.xdotool("mousemove 640 335 click 1");
    desktop.see("the board", BOARD, pink, 60..);
    desktop.see("the dialog gone", DIALOG, pink, ..1);

    desktop.see("no message yet", MESSAGES, pink, ..1);
    desktop.xdotool("mousemove 640 340 click 1 mousemove 640 150");
    desktop.see("the message", MESSAGES, pink, 60..);

    desktop.xdotool("key Return");
    desktop.see("the line to type in", [430, 470, 420, 20], |color| color == [7, 7, 10], 4000..);
    desktop.xdotool("key f i l m Return");
    desktop.see("the speaker's words", LETTERBOX, pink, 60..);
    desktop.see("the board hidden", BOARD, pink, ..1);

    desktop.xdotool("key Escape");
    desktop.see("the dialog of victory", VERDICT, super::gold, 40..);
    desktop.xdotool("key ctrl+q");
    assert_eq!(desktop.game.exit_status(), Some(0));
}
