//! Preload files, by which maps keep a player's data. Each person has a store of them in the match's state. A file's
//! name is only a key: nothing here reaches the disk. Whoever hosts the match may fill a store first, and keep it after.

use super::display::{MAX_NAME, Name};
use super::saves::file_key;
use crate::call::{Continuation, Step, Write};
use crate::prelude::*;
use crate::table::{API, BINDINGS, find};
use gravefire_script::{Budget, Host, Machine, Native, Reply, ScriptError, Source, Stop, Strings, Type};
use serde_bytes::ByteBuf;
use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The game's limit on what one `Preload` is given.
const MAX_LINE: usize = 259;
const MAX_FILES: usize = 1024;
const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_STORE_BYTES: usize = 8 << 20;
/// What compiling a file costs beside its length, and what running it may.
const COMPILING_FUEL: usize = 50_000;
const RUNNING: Budget = Budget { fuel: 1_000_000, memory: 16 << 20 };
/// What stands between these is Lua.
const LUA_MARKS: [&[u8]; 2] = [b"beginusercode", b"endusercode"];

/// One person's, by name.
pub type PreloadFiles = BTreeMap<String, Arc<[u8]>>;

/// Empty for a player who is no person, or whose copy of the script has stopped.
pub fn preload_files(sim: &Sim, player: PlayerId) -> PreloadFiles {
    let files = crate::runtime::lane_of(sim, player).into_iter().flat_map(|lane| lane.preloads.files.iter());
    files.map(|(name, text)| (name.clone(), text.0.clone())).collect()
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Preloads {
    /// The calls that the next file will have.
    lines: Cached<ByteBuf>,
    /// Whether some were left out for lack of room.
    has_overflowed: bool,
    since: Millis,
    files: HashedMap<String, Text>,
}

impl Preloads {
    pub const MAX_FILES: usize = MAX_FILES;
    /// A file stops growing once it has passed a mebibyte.
    pub const MAX_FILE_BYTES: usize = MAX_FILE_BYTES + 1024;
    pub const MAX_STORE_BYTES: usize = MAX_STORE_BYTES;

    /// Takes as many of a person's own files as the limits allow.
    pub(crate) fn bring(&mut self, files: &PreloadFiles) {
        let mut room = MAX_STORE_BYTES;
        for (name, text) in files.iter().take(MAX_FILES).filter(|(_, text)| text.len() <= Self::MAX_FILE_BYTES) {
            if let Some(left) = room.checked_sub(text.len()).filter(|_| name.len() <= MAX_NAME) {
                room = left;
                self.files.insert(file_key(name), Text(text.clone()));
            }
        }
    }

    /// As in the game, a quotation mark is not escaped, which is how maps put code into a file.
    fn add_line(&mut self, text: &[u8]) {
        self.has_overflowed |= self.lines.len() > MAX_FILE_BYTES;
        if !self.has_overflowed {
            let kept = text.iter().take(MAX_LINE).take_while(|&&byte| byte != 0);
            self.lines.extend(b"\tcall Preload( \"");
            self.lines.extend(kept.flat_map(|&byte| std::iter::repeat_n(byte, 1 + usize::from(byte == b'\\'))));
            self.lines.extend(b"\" )\n");
        }
    }

    fn clear(&mut self) {
        (self.lines, self.has_overflowed) = (Cached::default(), false);
    }

    /// `None` past a limit.
    fn write_file(&mut self, name: &str, now: Millis) -> Option<()> {
        let end = format!("\tcall PreloadEnd( {:.1} )\n\nendfunction\n", (now.max(self.since) - self.since).seconds());
        let start = b"function PreloadFiles takes nothing returns nothing\n\n\tcall PreloadStart()\n";
        let (key, text) = (file_key(name), [start, &self.lines[..], end.as_bytes()].concat());
        let others = self.files.iter().filter(|&(other, _)| *other != key);
        let (count, bytes) = others.fold((1, text.len()), |(count, bytes), (_, it)| (count + 1, bytes + it.len()));
        let fits = !self.has_overflowed && count <= MAX_FILES && bytes <= MAX_STORE_BYTES;
        fits.then(|| _ = self.files.insert(key, Text::from(&text)))
    }
}

/// A file's JASS and its Lua. Each has the file's own line numbers.
fn split_languages(file: &[u8]) -> [Vec<u8>; 2] {
    let (mut parts, mut current) = ([Vec::new(), Vec::new()], 0);
    for line in file.split(|&byte| byte == b'\n') {
        match line.trim_ascii().strip_prefix(b"//!") {
            Some(mark) if mark.trim_ascii_start().starts_with(LUA_MARKS[current]) => current = 1 - current,
            _ => parts[current].extend(line),
        }
        parts.iter_mut().for_each(|part| part.push(b'\n'));
    }
    parts
}

/// The changes to the world that a file has asked for. They are made together, once it has run.
struct Writes(Vec<Box<dyn Write>>);

impl Write for Writes {
    fn is_same(&self, other: &dyn Write) -> bool {
        let agrees = |Self(other): &Self| {
            other.len() == self.0.len() && self.0.iter().zip(other).all(|(one, other)| one.is_same(&**other))
        };
        (other as &dyn Any).downcast_ref().is_some_and(agrees)
    }

    fn run(self: Box<Self>, sim: &mut Sim) -> Box<dyn Any> {
        Box::new(self.0.into_iter().map(|write| write.run(sim)).collect::<Vec<Box<dyn Any>>>())
    }
}

/// The lane as a file sees it: the natives, and nothing of the map's script.
struct FileHost<'a, 'b> {
    cx: &'a mut Call<'b>,
    writes: Vec<(Box<dyn Write>, Continuation)>,
}

impl Host for FileHost<'_, '_> {
    fn call(&mut self, native: &Native, arguments: &[u32], strings: &mut Strings) -> Reply {
        let refusal = || Reply::Fail(format!("a preload file cannot call `{}`", native.name).into());
        let Some(place) = find(&native.name) else {
            self.cx.lane.report_missing(&native.name);
            return Reply::Value(0);
        };
        if native.parameters.contains(&Type::Code) || native.name == "Preloader" {
            return refusal();
        }
        let (Call { world, shared, responses, .. }, mut step) = (&*self.cx, None);
        let (world, shared, responses) = (*world, *shared, *responses);
        let mut call = Call { world, shared, lane: self.cx.lane, strings, responses, step: &mut step };
        let value = (BINDINGS[place].run)(&mut call, arguments).unwrap_or(0);
        call.spend(100);
        match step {
            _ if self.cx.lane.fuel < 0 => return Reply::Fail("it ran past the limit on work".into()),
            None => {}
            Some(Step::Write(write, then)) => self.writes.push((write, then)),
            Some(Step::Fail(message)) => return Reply::Fail(message.into()),
            Some(_) => return refusal(),
        }
        Reply::Value(value)
    }

    fn print(&mut self, text: &[u8]) {
        let text = self.cx.intern(text);
        super::messages::show_to_all(self.cx, text);
    }

    fn visit_functions(&self, _: &mut dyn FnMut(u32)) {}

    fn seconds(&self) -> f32 {
        self.cx.world.time().seconds_f32()
    }

    fn type_of_handle(&self, handle: u32) -> &'static str {
        self.cx.lane.handles.type_name(handle).unwrap_or("handle")
    }
}

impl FileHost<'_, '_> {
    fn run(&mut self, mut machine: Machine) -> Result<(), ScriptError> {
        for function in machine.initialisers().into_iter().chain(machine.function_named(b"PreloadFiles")) {
            let (Some(thread), mut budget) = (machine.start(function), RUNNING) else { continue };
            let stop = machine.resume(thread, 0, self, &mut budget);
            self.cx.spend((RUNNING.fuel - budget.fuel.max(0)) as usize);
            if let Stop::Failed(error) = stop {
                return Err(*error);
            }
        }
        Ok(())
    }

    fn run_file(&mut self, name: &str, file: &[u8]) -> Result<(), ScriptError> {
        let [jass, lua] = split_languages(file);
        if !lua.trim_ascii().is_empty() {
            self.run(Machine::lua(&API, &[], &[], Source { name, text: &lua })?)?;
        }
        self.run(Machine::jass(&API, &[], &[Source { name, text: &jass }], false)?)
    }
}

fn run(cx: &mut Call<'_>, name: &str) -> Option<Later<()>> {
    let file = cx.lane.preloads.files.get(&file_key(name))?.clone();
    cx.spend(COMPILING_FUEL + file.len());
    let mut host = FileHost { cx, writes: Vec::new() };
    if let Err(error) = host.run_file(name, &file) {
        return cx.fail(error.to_string());
    }
    let (writes, continuations): (Vec<_>, Vec<_>) = host.writes.into_iter().unzip();
    let then = move |cx: &mut Call<'_>, results: &dyn Any| {
        let results = results.downcast_ref::<Vec<Box<dyn Any>>>().into_iter().flatten();
        continuations.iter().zip(results).for_each(|(then, result)| _ = then(cx, &**result));
        0
    };
    (!writes.is_empty()).then(|| cx.later(Step::Write(Box::new(Writes(writes)), Arc::new(then))))
}

fn restart(cx: &mut Call<'_>) {
    cx.lane.preloads.clear();
    cx.lane.preloads.since = cx.world.time();
}

natives! {
    lane Preload(cx, text: Text) {
        cx.spend(20);
        cx.lane.preloads.add_line(&text)
    }
    lane PreloadStart(cx) { restart(cx) }
    lane PreloadEnd(cx, _: f32) { restart(cx) }
    lane PreloadGenClear(cx) { cx.lane.preloads.clear() }
    lane PreloadGenStart(cx) { cx.lane.preloads.since = cx.world.time() }
    /// A lane that has files so has one person, and a file may ask who that is.
    lane PreloadGenEnd(cx, name: Name) {
        if cx.people().count() > 1 {
            return cx.split();
        }
        cx.spend(cx.lane.preloads.lines.len() / 16 + cx.lane.preloads.files.len());
        if cx.lane.preloads.write_file(&name.0, cx.world.time()).is_none() {
            cx.fail(format!("a person's preload files are past their limits at `{}`", name.0))?
        }
    }
    /// A file that no script has made would only list art to load early.
    lane Preloader(cx, name: Name) -> Later<()> {
        run(cx, &name.0)?
    }
}
