//! A world with one of the libraries, and all that can be observed of a call in it.

use crate::declarations::Declarations;
use ciborium::Value;
use gravefire_base::PlayerId;
use gravefire_data::fire::FireMode;
use gravefire_data::{Board, FileStack, Tables};
use gravefire_natives::{MapScript, Options, Seat};
use gravefire_protocol::Viewer;
use gravefire_sim::{Detail, HostCommand, PlayerInput, Setup, TraceEvent, World};
use std::collections::BTreeMap;
use std::error::Error;
use std::sync::Arc;

const PEOPLE: [PlayerId; 2] = [PlayerId(0), PlayerId(1)];
const COMPUTER: PlayerId = PlayerId(2);
/// Each moment that is observed, with the ticks before it.
const MOMENTS: [(&str, u32); 2] = [("first", 2), ("later", 90)];
/// What starts a line of the stage's report.
const REPORTED: &str = "@";

/// Values by their paths.
pub type Observation = BTreeMap<String, String>;

/// Reals may differ in their last digits, since the order of sums is no part of a function's meaning.
pub fn agree(one: Option<&String>, other: Option<&String>) -> bool {
    let are_near = |(one, other): (&str, &str)| match (one.parse::<f64>(), other.parse::<f64>()) {
        (Ok(one), Ok(other)) if one.fract() != 0.0 || other.fract() != 0.0 => {
            (one - other).abs() < 0.002 + one.abs() * 1e-5
        }
        (Ok(one), Ok(other)) => one == other,
        _ => one == other,
    };
    let (Some(one), Some(other)) = (one, other) else { return one == other };
    one.split(' ').count() == other.split(' ').count() && one.split(' ').zip(other.split(' ')).all(are_near)
}

/// Handles are left out, since the libraries make different numbers of them.
fn flatten(path: &str, value: &Value, into: &mut Observation) {
    match value {
        Value::Array(items) if !items.is_empty() && items.iter().all(Value::is_integer) => {
            into.insert(path.into(), word(value));
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(place, it)| flatten(&format!("{path}.{place}"), it, into))
        }
        Value::Map(fields) => {
            for (key, value) in fields.iter().filter(|(key, _)| key.as_text() != Some("id")) {
                flatten(&format!("{path}.{}", key.as_text().map_or_else(|| word(key), str::to_owned)), value, into);
            }
        }
        Value::Null => {}
        _ => _ = into.insert(path.into(), word(value)),
    }
}

fn word(value: &Value) -> String {
    match value {
        Value::Integer(number) => i128::from(*number).to_string(),
        Value::Float(number) => number.to_string(),
        Value::Bool(flag) => flag.to_string(),
        Value::Text(text) => format!("{text:?}"),
        Value::Array(items) => items.iter().map(word).collect::<Vec<_>>().join("/"),
        Value::Map(fields) => fields.iter().map(|(_, value)| word(value)).collect::<Vec<_>>().join("/"),
        _ => format!("{value:?}"),
    }
}

pub struct Trial(World);

impl Trial {
    /// `library` lies over ours. The variables that are reported are those of `declared`.
    pub fn new(library: Option<Vec<u8>>, declared: &Declarations) -> Result<Self, Box<dyn Error>> {
        let tables = Tables::load(&FileStack::default().with(Arc::new(gravefire_starter::Starter)))?;
        let rules = gravefire_abilities::read_rules(tables, FireMode::Standard)?;
        let board = Board { passive_players: vec![PlayerId(27)], ..Board::open_field() };
        let (spellbook, board) = (Arc::new(gravefire_abilities::spellbook(&rules)), Arc::new(board));
        let setup =
            Setup { rules: Arc::new(rules), spellbook, board, mode: &gravefire_melee::Melee, seed: 1, fog: true };
        let names: String = declared.variables.iter().map(|(name, kind)| format!("{name} = '{kind}', ")).collect();
        let text = format!("local variables = {{{names}}} {}", include_str!("stage.lua"));
        let script = MapScript { library, ..MapScript::new("stage.lua", text.into()) };
        let machine = gravefire_natives::compile(&script, false)?;
        let seat = |player| Seat { player, name: None, is_computer: player == COMPUTER };
        let seats = Some(PEOPLE.into_iter().chain([COMPUTER]).map(seat).collect());
        let mut world = World::new(setup);
        world.set_trace_detail(Detail::Events);
        world.enter(|world| {
            gravefire_natives::start(world, machine, script.strings, &Options { seats, ..Options::default() })
        });
        (0..10).for_each(|_| world.step());
        match world.take_events().into_iter().find(|(_, event)| matches!(event, TraceEvent::ScriptError { .. })) {
            Some((_, error)) => Err(format!("the stage failed: {error:?}").into()),
            None => Ok(Self(world)),
        }
    }

    /// `call` is an expression in Lua.
    pub fn observe(&self, call: &str) -> Observation {
        let say =
            |world: &mut World, line: &str| world.host(&HostCommand::Input(PEOPLE[0], PlayerInput::Chat(line.into())));
        let (mut world, mut seen) = (self.0.clone(), Observation::new());
        say(&mut world, &format!("call {call}"));
        for (moment, ticks) in MOMENTS {
            (0..ticks).for_each(|_| world.step());
            let mut note = |name: &str, value: Result<Value, _>| {
                flatten(&format!("{moment} {name}"), &value.expect("a view is plain data"), &mut seen)
            };
            let mut whole = world.view(Viewer::AllSeeing, u64::MAX);
            whole.screen = Arc::default();
            note("world", Value::serialized(&whole));
            note("contest", Value::serialized(&world.contest().exposed));
            for player in PEOPLE {
                let mut screen = (*world.view(Viewer::Player(player), u64::MAX).screen).clone();
                screen.messages.retain(|message| !message.text.starts_with(REPORTED));
                note(&format!("screen{}", player.0), Value::serialized(&screen));
            }
            say(&mut world, "report");
            for (_, event) in world.take_events() {
                match event {
                    TraceEvent::Text { player, text } if player == PEOPLE[0] && text.starts_with(REPORTED) => {
                        let lines = text.lines().filter_map(|line| line.split_once('='));
                        seen.extend(lines.map(|(key, value)| (format!("{moment} {key}"), value.into())));
                    }
                    TraceEvent::ScriptError { message, .. } => _ = seen.insert("error".into(), message),
                    TraceEvent::Desync { .. } => _ = seen.insert("desync".into(), "yes".into()),
                    _ => {}
                }
            }
        }
        seen
    }
}
