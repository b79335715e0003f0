//! A host that knows no game.

use gravefire_base::Digest;
use gravefire_script::{Api, Budget, Compiled, Host, Machine, Native, Reply, ScriptError, Source, Stop, Strings};
use std::sync::LazyLock;

pub static API: LazyLock<Api> = LazyLock::new(|| {
    let lines = "type unit handle
        native Say string
        native Echo integer -> integer
        native I2S integer -> string
        native NewUnit -> unit
        native GetRandomInt integer integer -> integer
        native GetRandomReal real real -> real
        native SetRandomSeed integer
        constant integer ANSWER 42";
    Api::parse(lines).unwrap()
});

#[derive(Default)]
pub struct Console {
    pub lines: Vec<String>,
    /// What `Echo` will give when its thread goes on.
    echo: u32,
    dice: u64,
}

impl Console {
    fn roll(&mut self) -> u64 {
        self.dice = self.dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        self.dice >> 32
    }

    /// The top level, and then `main`. Whenever `Echo` suspends a thread, the machine goes through a save.
    pub fn run(&mut self, mut machine: Machine, mut budget: Budget) -> Result<(), ScriptError> {
        let mut initialisers = machine.initialisers().into_iter().map(Some).chain([None]);
        while let Some(function) =
            initialisers.next().and_then(|function| function.or_else(|| machine.function_named(b"main")))
        {
            let thread = machine.start(function).unwrap();
            loop {
                match machine.resume(thread, self.echo, self, &mut budget) {
                    Stop::Finished(_) => break,
                    Stop::Failed(error) => return Err(*error),
                    _ => machine = saved_and_loaded(&machine),
                }
            }
        }
        Ok(())
    }
}

fn saved_and_loaded(machine: &Machine) -> Machine {
    let bytes = postcard::to_stdvec(machine).unwrap();
    let mut copy: Machine = postcard::from_bytes(&bytes).unwrap();
    let code: Compiled = postcard::from_bytes(&postcard::to_stdvec(&machine.compiled()).unwrap()).unwrap();
    assert_eq!(code.check().and_then(|()| copy.restore(&code)).map(|threads| threads.len()), Ok(1));
    assert!(postcard::to_stdvec(&copy).unwrap() == bytes);
    assert_eq!(Digest::of(&copy), Digest::of(machine));
    copy
}

impl Host for Console {
    fn call(&mut self, native: &Native, arguments: &[u32], strings: &mut Strings) -> Reply {
        Reply::Value(match (native.name.as_str(), arguments) {
            ("Say", &[text]) => (self.print(strings.bytes(text)), 0).1,
            ("Echo", &[value]) => return (self.echo = value, Reply::Suspend).1,
            ("I2S", &[value]) => strings.intern((value as i32).to_string().as_bytes()),
            ("NewUnit", _) => 77,
            ("GetRandomInt", &[low, high]) => {
                low.wrapping_add((self.roll() % (u64::from(high.wrapping_sub(low)) + 1)) as u32)
            }
            ("GetRandomReal", _) => ((self.roll() >> 8) as f32 / 16_777_216.0).to_bits(),
            _ => 0,
        })
    }

    fn print(&mut self, text: &[u8]) {
        self.lines.push(String::from_utf8_lossy(text).into_owned());
    }

    fn visit_functions(&self, _: &mut dyn FnMut(u32)) {}

    fn seconds(&self) -> f32 {
        3725.5
    }

    fn type_of_handle(&self, _: u32) -> &'static str {
        "unit"
    }
}

/// The lines that a script shows, and then its error if it has one.
pub fn output(name: &str, text: &[u8], budget: Budget) -> String {
    let (mut console, source) = (Console::default(), Source { name, text });
    let machine = if name.ends_with(".lua") {
        Machine::lua(&API, &[], &[], source)
    } else {
        Machine::jass(&API, &[], &[source], false)
    };
    let error = machine.and_then(|machine| console.run(machine, budget)).err();
    console.lines.into_iter().chain(error.map(|error| error.to_string())).collect::<Vec<_>>().join("\n")
}
