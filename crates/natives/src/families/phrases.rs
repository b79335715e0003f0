//! Text that scripts ask for by the game's keys. The words are our own.

/// Each key with its text and its hotkey, or 0.
const PHRASES: &[(&str, &str, u8)] = &[
    ("CRIPPLE_REVEALING_PREFIX", "The buildings of ", 0),
    ("CRIPPLE_REVEALING_POSTFIX", " are revealed.", 0),
    ("CRIPPLE_TIMER_HUMAN", "Build a town hall", 0),
    ("CRIPPLE_TIMER_NIGHTELF", "Build a tree of life", 0),
    ("CRIPPLE_TIMER_ORC", "Build a great hall", 0),
    ("CRIPPLE_TIMER_UNDEAD", "Build a necropolis", 0),
    ("CRIPPLE_UNCRIPPLED", "Your buildings will stay hidden.", 0),
    ("CRIPPLE_UNREVEALED", "Your buildings are hidden again.", 0),
    ("CRIPPLE_WARNING_HUMAN", "Build a town hall, or your enemies will be shown your buildings.", 0),
    ("CRIPPLE_WARNING_NIGHTELF", "Build a tree of life, or your enemies will be shown your buildings.", 0),
    ("CRIPPLE_WARNING_ORC", "Build a great hall, or your enemies will be shown your buildings.", 0),
    ("CRIPPLE_WARNING_UNDEAD", "Build a necropolis, or your enemies will be shown your buildings.", 0),
    ("GAMEOVER_CONTINUE", "Continue", b'C'),
    ("GAMEOVER_CONTINUE_GAME", "Continue playing", b'C'),
    ("GAMEOVER_CONTINUE_OBSERVING", "Continue watching", b'C'),
    ("GAMEOVER_DEFEAT_MSG", "You have lost.", 0),
    ("GAMEOVER_DISCONNECTED", "The connection was lost.", 0),
    ("GAMEOVER_GAME_OVER", "The game is over.", 0),
    ("GAMEOVER_LOAD", "Load a save", b'L'),
    ("GAMEOVER_OK", "OK", b'O'),
    ("GAMEOVER_QUIT_GAME", "Quit", b'Q'),
    ("GAMEOVER_QUIT_MISSION", "Quit the mission", b'Q'),
    ("GAMEOVER_REDUCE_DIFFICULTY", "Make it easier", b'E'),
    ("GAMEOVER_RESTART", "Restart", b'R'),
    ("GAMEOVER_VICTORY_MSG", "You have won!", 0),
    ("PLAYER_DEFEATED", "%s has lost.", 0),
    ("PLAYER_LEFT_GAME", "%s has left.", 0),
    ("PLAYER_VICTORIOUS", "%s has won.", 0),
    ("TOURNAMENT_TIMER", "The game ends in", 0),
];

fn phrase(key: &str) -> Option<&'static (&'static str, &'static str, u8)> {
    PHRASES.iter().find(|phrase| phrase.0 == key)
}

natives! {
    lane GetLocalizedString(cx, key: String) -> String
    where partial = "it knows only the map's strings, and those of victory and defeat" {
        let definitions = cx.shared.frame_files.definitions(&cx.lane.display.frames.loaded);
        cx.spend(definitions.cost());
        definitions.string(&key).or(phrase(&key).map(|phrase| phrase.1)).map_or(key, String::from)
    }
    lane GetLocalizedHotkey(_, key: String) -> i32 where partial = "it knows only those of victory and defeat" {
        phrase(&key)?.2.into()
    }
}
