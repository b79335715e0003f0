//! Scripts on the starter set. A test's script says what it finds with `Say`.

mod fuzz;
mod hashes;
mod lanes;
mod limits;
mod regions;
mod triggers;
mod values;

mod abilities;
mod heroes;
mod orders;
mod units;

mod items;
mod melee;
mod players;
mod preloads;
mod sessions;
mod world;

mod dialogs;
mod frames;
mod scenes;

use gravefire_base::{PlayerId, STEP};
use gravefire_data::fire::FireMode;
use gravefire_data::{Board, FileStack, Tables};
use gravefire_natives::{MapScript, Options, Seat, StoredScript};
use gravefire_sim::{Detail, Setup, TraceEvent, World};
use std::sync::{Arc, LazyLock};

static SETUP: LazyLock<Setup> = LazyLock::new(|| {
    let tables = Tables::load(&FileStack::default().with(Arc::new(gravefire_starter::Starter))).unwrap();
    let rules = gravefire_abilities::read_rules(tables, FireMode::Standard).unwrap();
    let (spellbook, board) = (Arc::new(gravefire_abilities::spellbook(&rules)), Arc::new(Board::open_field()));
    Setup { rules: Arc::new(rules), spellbook, board, mode: &gravefire_melee::Melee, seed: 1, fog: true }
});

const SAY: &str = "function Say takes string text returns nothing
    call DisplayTextToPlayer(Player(0), 0, 0, text)
endfunction
function Word takes boolean holds returns string
    if holds then
        return \"yes\"
    endif
    return \"no\"
endfunction
";

struct Game {
    world: World,
    trace: Vec<TraceEvent>,
}

impl Game {
    /// `people` take the first seats.
    fn with(setup: Setup, script: &MapScript, people: u8) -> Self {
        let machine = gravefire_natives::compile(script, false).unwrap_or_else(|error| panic!("{error}"));
        let seats = (0..people).map(|player| Seat { player: PlayerId(player), name: None, is_computer: false });
        let options =
            Options { seats: Some(seats.collect()), frame_files: script.frame_files.clone(), ..Options::default() };
        let mut world = World::new(setup);
        world.set_trace_detail(Detail::Events);
        world.enter(|world| gravefire_natives::start(world, machine, script.strings.clone(), &options));
        Self { world, trace: Vec::new() }
    }

    fn among(people: u8, jass: &str) -> Self {
        Self::with(SETUP.clone(), &MapScript::new("test.j", format!("{SAY}{jass}").into()), people)
    }

    fn new(jass: &str) -> Self {
        Self::among(1, jass)
    }

    /// With these lines as the body of `main`.
    fn of_main(body: &str) -> Self {
        Self::new(&format!("function main takes nothing returns nothing\n{body}\nendfunction"))
    }

    fn of_lua(people: u8, lua: &str) -> Self {
        Self::with(SETUP.clone(), &MapScript::new("test.lua", lua.into()), people)
    }

    /// It goes through a save first, so that every test shows that its state is stored.
    fn run(&mut self, seconds: f64) -> &mut Self {
        let (hash, mut bytes) = (self.world.hash(), Vec::new());
        self.read_trace();
        ciborium::into_writer(&StoredScript::of(&self.world), &mut bytes).unwrap();
        self.world = World::restore(self.world.setup().clone(), &self.world.snapshot()).unwrap();
        gravefire_natives::attach(&mut self.world, ciborium::from_reader(&bytes[..]).unwrap());
        assert_eq!(self.world.hash(), hash);
        self.world.set_trace_detail(Detail::Events);
        (0..(seconds / STEP.seconds()).round() as u32).for_each(|_| self.world.step());
        self.world.audit_structure().unwrap();
        self
    }

    fn read_trace(&mut self) {
        self.trace.extend(self.world.take_events().into_iter().map(|(_, event)| event));
    }

    /// Since it was last asked: the lines that the first player was shown, and every fault.
    fn said(&mut self) -> Vec<String> {
        self.read_trace();
        let line = |event| match event {
            TraceEvent::Text { player: PlayerId(0), text } => Some(text),
            TraceEvent::ScriptError { message, function, .. } => {
                Some(format!("error in {}: {message}", function.unwrap_or_default()))
            }
            TraceEvent::Unimplemented { name } => Some(format!("missing {name}")),
            TraceEvent::Desync { player, .. } => Some(format!("desync {}", player.0)),
            _ => None,
        };
        self.trace.drain(..).filter_map(line).collect()
    }
}
