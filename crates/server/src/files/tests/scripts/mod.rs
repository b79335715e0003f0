//! Matches with a script in each language, staged to hold whatever a script can leave in a save or a replay.

use super::fixtures::fixtures;
use super::*;
use crate::{Replay, Save, Verdict};
use gravefire_base::{Millis, STEP};
use gravefire_data::{Board, Tables, Terrain};
use gravefire_formats::source::MemoryFiles;
use gravefire_natives::{MapScript, Options, Seat};
use gravefire_protocol::Viewer;
use gravefire_sim::{Detail, HostCommand, PlayerInput, Setup, TraceEvent};

/// Each file's name, its text, and how many people it seats.
pub const SCRIPTS: [(&str, &str, u8); 2] =
    [("jass.j", include_str!("jass.j"), 2), ("lua.lua", include_str!("lua.lua"), 3)];
/// Just past the second keyframe.
pub const TICKS: u32 = 401;

/// What these scripts do not fill. The first two are sets of strings, and no variable has the type of `null`.
pub const NEVER_FILLED: &[&str] = &["Runtime.reported", "State.missing", "Type(Nothing)::Null"];

pub fn start((name, text, people): (&str, &str, u8)) -> Match {
    let rules = gravefire_abilities::read_rules(Tables::load(&starter()).unwrap(), FireMode::Standard).unwrap();
    let board = Board { terrain: Terrain::flat(32, 32), ..Board::open_field() };
    let mut game = Match::new(Setup::from(&PlayableMap::new(starter(), rules, board, Vec::new())));
    let seats =
        (0..people).map(|player| Seat { player: PlayerId(player), name: Some("Someone".into()), is_computer: false });
    let files = MemoryFiles::new("map").with("frames.toc", "frames.fdf").with("frames.fdf", include_str!("frames.fdf"));
    let script = MapScript::new(name, text.into()).with_frames_from(&files).unwrap();
    let (machine, frame_files) = (gravefire_natives::compile(&script, false).unwrap(), script.frame_files);
    let strings = gravefire_formats::map::MapStrings::parse(b"STRING 1\n{\nA title\n}\n");
    game.set_trace_detail(Detail::Events);
    game.start_script(machine, strings, &Options { seats: Some(seats.collect()), frame_files, ..Options::default() });
    game
}

pub fn chat(text: &str) -> HostCommand {
    HostCommand::Input(PLAYERS[0], PlayerInput::Chat(text.into()))
}

fn assert_no_errors(game: &mut Match) {
    for (_, event) in game.take_events() {
        assert!(!matches!(event, TraceEvent::ScriptError { .. }), "{event:?}");
    }
}

/// Plays it into a replay, and gives its last moment. `watch` sees every tick.
pub fn play(script: (&str, &str, u8), replay: &Path, mut watch: impl FnMut(&Match)) -> Match {
    let mut game = start(script);
    game.record(replay, &about()).unwrap();
    for tick in 0..TICKS {
        watch(&game);
        if tick == 380 {
            game.host(chat("-stage"));
        }
        game.step();
    }
    game.finish_recording().unwrap();
    // This leaves what lasts only until the next tick.
    game.host(chat("-last"));
    assert_no_errors(&mut game);
    game
}

pub fn write_fixtures(folder: &Path) {
    for script in SCRIPTS {
        let path = |kind: StoredKind| folder.join(script.0).with_extension(kind.extension());
        play(script, &path(StoredKind::Replay), |_| {}).save(&about()).unwrap().write(&path(StoredKind::Save)).unwrap();
    }
}

fn messages(game: &Match, player: u8) -> Vec<String> {
    let screen = game.world().view(Viewer::Player(PlayerId(player)), 0).screen;
    screen.messages.iter().map(|message| message.text.clone()).collect()
}

/// The scripts must go on saying this, since the fixtures of earlier releases do.
#[test]
fn every_stored_script_wakes_with_its_threads_and_each_persons_variables() {
    let mut checked = 0;
    for path in fixtures(StoredKind::Save) {
        let said = match path.file_stem().unwrap().to_str().unwrap() {
            "jass" => "woke 42 kept; next action; timer; ",
            "lua" => "finalised; handled 42; resumed 3 loaded; timer; ",
            _ => continue,
        };
        let mut game = Save::read(&path).unwrap().resume().unwrap();
        game.set_trace_detail(Detail::Events);
        run(&mut game, 100);
        game.host(chat("-report"));
        assert_no_errors(&mut game);
        for (player, word) in [(0, "first"), (1, "second")] {
            assert_eq!(messages(&game, player).last(), Some(&format!("{said}{word}")), "{}", path.display());
        }
        checked += 1;
    }
    assert!(checked >= SCRIPTS.len());
}

#[test]
fn a_replay_shows_each_person_their_own_screen_however_a_tick_is_reached() {
    let viewers = [Viewer::AllSeeing].into_iter().chain((0..4).map(|player| Viewer::Player(PlayerId(player))));
    let (file, mut truths) = (Scratch::new(), Vec::new());
    let game = play(SCRIPTS[1], &file.path(), |game| {
        truths.push(viewers.clone().map(|viewer| game.world().view(viewer, 0).screen).collect::<Vec<_>>())
    });
    let last = truths.last().unwrap();
    assert!(last[0] == last[1] && last[1] != last[2] && last[4] == Arc::default());
    let mut replay = Replay::open(&file.path()).unwrap();
    for tick in (0..truths.len()).chain([3, 400, 390, 399]) {
        replay.seek(Millis(tick as u64 * STEP.0)).unwrap();
        assert!(viewers.clone().map(|viewer| replay.view(viewer).screen).eq(truths[tick].clone()), "at tick {tick}");
    }
    assert!(matches!(replay.verify(&mut |_| {}), Ok(Verdict::Same { .. })) && game.world().time() == Millis(20_050));

    // A text tag moves in every tick of the last second, and the frames beside it do not.
    let views = blocks(&file.path(), StoredKind::Replay).into_iter().filter(|block| block.head.tag == Tag::VIEWS);
    let stored: String = views.map(|block| format!("{:?}", block.unpack::<Value>().unwrap())).collect();
    let [moving, still] = ["A moving tag", "A still frame"].map(|text| stored.matches(text).count());
    assert!((20..=44).contains(&moving) && (1..=6).contains(&still), "{moving} and {still}");
}

#[test]
fn verifying_finds_a_script_that_has_gone_another_way() {
    let (file, text) =
        (Scratch::new(), "unread, read = 111111, 222222 TimerStart(CreateTimer(), 1, false, function() I2R(read) end)");
    play(("t.lua", text, 1), &file.path(), |_| {});
    fn replace(value: &mut Value, old: u64) {
        match value {
            Value::Integer(number) if *number == old.into() => *number = (old + 16).into(),
            Value::Array(items) => items.iter_mut().for_each(|item| replace(item, old)),
            Value::Map(fields) => fields.iter_mut().for_each(|(_, item)| replace(item, old)),
            _ => {}
        }
    }
    // A changed number shows at once, whether or not it is ever used.
    for number in [222_222, 111_111] {
        let bytes = std::fs::read(file.path()).unwrap();
        let forged = forged_from(&bytes, StoredKind::Replay, Tag::SCRIPT, 0, |script| replace(script, number << 4 | 3));
        let verdict = Replay::open(&forged.path()).unwrap().verify(&mut |_| {});
        assert_eq!(verdict, Ok(Verdict::Differs { tick: 1, time: STEP }));
    }
}

#[test]
fn a_person_whose_copy_was_stopped_sees_what_the_others_share_and_no_secret() {
    let text = "local me = GetLocalPlayer()
        print('before')
        if me == Player(0) then CreateUnit(me, FourCC('hfoo'), 0, 0, 0) end
        local quest = CreateQuest()
        if me == Player(1) then print('secret') QuestSetTitle(quest, 'secret') end
        print('after')";
    let of_three = start(("t.lua", text, 3));
    assert_eq!([0, 1].map(|player| messages(&of_three, player).join(" ")), ["before after", "before secret after"]);
    assert!(of_three.world().view(Viewer::Player(PLAYERS[0]), 0).screen.quests.is_empty());
    // Of two, the first goes on, and nothing tells its secrets from the rest.
    let of_two = start((
        "t.lua",
        "print('before') if GetLocalPlayer() == Player(1) then SetRandomSeed(1) end print('secret')",
        2,
    ));
    assert_eq!([0, 1].map(|player| messages(&of_two, player).join(" ")), ["before secret", "before"]);
}

#[test]
fn a_script_too_large_to_copy_for_each_person_ends_one_thread() {
    let text = "held = {} for i = 1, 7 do held[i] = ('x'):rep(10000000 + i) end
        function main() GetLocalPlayer() end
        TimerStart(CreateTimer(), 0.1, false, function() print('on') end)";
    let mut game = start(("t.lua", text, 12));
    run(&mut game, 2);
    let errors = game.take_events().into_iter().filter_map(|(_, event)| {
        if let TraceEvent::ScriptError { message, .. } = event { Some(message) } else { None }
    });
    assert_eq!(errors.collect::<Vec<_>>(), ["the script holds too much memory for each person to have a copy"]);
    assert_eq!(messages(&game, 11), ["on"]);
}
