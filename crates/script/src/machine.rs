//! One running copy of a script, in either language.

use crate::jass::{self, JassMachine, Program};
use crate::lua::{LuaCode, LuaMachine};
use crate::{Api, Budget, Host, ScriptError, Source, Stop, Strings, ThreadId, Type};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Machine {
    Jass(Box<JassMachine>),
    Lua(Box<LuaMachine>),
}

/// The code that a script started with.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Compiled {
    Jass(Arc<Program>),
    Lua(LuaCode),
}

macro_rules! either {
    ($machine:expr, $name:ident => $call:expr) => {
        match $machine {
            Machine::Jass($name) => $call,
            Machine::Lua($name) => $call,
        }
    };
}

fn check_size(file: &Source<'_>) -> Result<(), ScriptError> {
    const MAX_SOURCE: usize = 32 << 20;
    if file.text.len() > MAX_SOURCE {
        return Err(ScriptError::at(file.name, 1, format!("it is past the limit of {} MiB", MAX_SOURCE >> 20)));
    }
    Ok(())
}

impl Machine {
    /// The files of `library` may call each other in any order. Each of `scripts` may declare again what comes before
    /// it. With `is_strict`, the last must also keep the rules that the editor's checker has and the game does not need.
    pub fn jass<'a>(
        api: &'a Api,
        library: &[Source<'a>],
        scripts: &[Source<'a>],
        is_strict: bool,
    ) -> Result<Self, ScriptError> {
        scripts.iter().try_for_each(check_size)?;
        Ok(Self::Jass(Box::new(jass::compile(api, library, scripts, is_strict)?)))
    }

    /// `library` and `more` are JASS. They are translated, so that the script can replace any part of them.
    /// A file of `library` whose name ends in `.lua` is taken as it is.
    pub fn lua<'a>(
        api: &'a Api,
        library: &[Source<'a>],
        more: &[Source<'a>],
        script: Source<'_>,
    ) -> Result<Self, ScriptError> {
        more.iter().chain([&script]).try_for_each(check_size)?;
        let (lua, library): (Vec<Source<'_>>, Vec<_>) = library.iter().partition(|file| file.name.ends_with(".lua"));
        let translated = jass::to_lua(api, &library, more)?;
        let files = translated.iter().map(|(name, text)| Source { name, text: text.as_bytes() });
        Ok(Self::Lua(Box::new(LuaMachine::new(api, files.chain(lua).chain([script]))?)))
    }

    /// The functions that must run, in order, before any other: JASS's globals, or the top level of each Lua file.
    pub fn initialisers(&self) -> Vec<u32> {
        either!(self, it => it.initialisers())
    }

    /// A global function. In JASS it must have no parameters.
    pub fn function_named(&self, name: &[u8]) -> Option<u32> {
        either!(self, it => it.function_named(name))
    }

    /// Whether the host holds on to a function that Lua has freed. JASS frees none.
    pub fn has_lost(&self, function: u32) -> bool {
        matches!(self, Self::Lua(machine) if !machine.has_function(function))
    }

    /// For a profile.
    pub fn name_of(&self, function: u32) -> Option<String> {
        either!(self, it => it.name_of(function))
    }

    /// It runs nothing yet. `None` if there is no such function.
    pub fn start(&mut self, function: u32) -> Option<ThreadId> {
        either!(self, it => it.start(function))
    }

    /// Runs a thread until it stops. `result` is that of the native at which it was suspended, if it was. A thread that
    /// has finished or failed is gone.
    pub fn resume(&mut self, thread: ThreadId, result: u32, host: &mut dyn Host, budget: &mut Budget) -> Stop {
        either!(self, it => it.resume(thread, result, host, budget))
    }

    /// Ends a thread that is suspended, and tells where it stood.
    pub fn abort(&mut self, thread: ThreadId, message: &str) -> ScriptError {
        either!(self, it => {
            let error = it.error_in(thread, message.into());
            it.end(thread);
            error
        })
    }

    /// A string that is made here lasts only until the next [`Self::resume`], so it must be that one's result.
    pub fn strings(&mut self) -> &mut Strings {
        match self {
            Self::Jass(machine) => &mut machine.strings,
            Self::Lua(machine) => machine.strings(),
        }
    }

    /// From now on a thread that changes this real global stops with [`Stop::Changed`]. Lua has no such thing.
    pub fn watch(&mut self, name: &[u8]) -> Option<u32> {
        if let Self::Jass(machine) = self { machine.watch(name) } else { None }
    }

    /// Names every handle that the script may still hold, and maybe other numbers.
    pub fn visit_handles(&self, visit: &mut dyn FnMut(u32)) {
        match self {
            Self::Jass(machine) => machine.visit(|kind| matches!(kind, Type::Handle(_)), visit),
            Self::Lua(machine) => machine.visit_handles(visit),
        }
    }

    /// Roughly the bytes that it holds.
    pub fn size(&self) -> usize {
        either!(self, it => it.size())
    }

    /// `None` for Lua.
    pub fn program(&self) -> Option<&Arc<Program>> {
        if let Self::Jass(machine) = self { Some(&machine.program) } else { None }
    }

    /// What never changes is not among what a machine serialises. Store this once beside all copies of it.
    pub fn compiled(&self) -> Compiled {
        match self {
            Self::Jass(machine) => Compiled::Jass(machine.program.clone()),
            Self::Lua(machine) => Compiled::Lua(machine.code()),
        }
    }

    /// Makes a machine that has been deserialised whole again, and checks that a script could have left it so. `code`
    /// must have passed [`Compiled::check`]. Gives its threads, each of which waits in a native.
    pub fn restore(&mut self, code: &Compiled) -> Result<Vec<ThreadId>, String> {
        match (self, code) {
            (Self::Jass(machine), Compiled::Jass(program)) => machine.restore(program),
            (Self::Lua(machine), Compiled::Lua(code)) => machine.restore(code),
            _ => Err("its code is in another language".into()),
        }
    }
}

impl Compiled {
    /// Checks that it names only what it has, and cannot run on without spending fuel.
    pub fn check(&self) -> Result<(), String> {
        match self {
            Self::Jass(program) => program.check(),
            Self::Lua(code) => code.check(),
        }
    }
}
