//! Mark and sweep, with weak tables and `__gc`. It runs all at once, when enough has been made.

use super::heap::{CELL_BYTES, EVENT_NAMES, Event, Function, Heap};
use super::table::Table;
use super::thread::FrameKind;
use super::value::Value;
use std::collections::{BTreeMap, BTreeSet};

/// The least that is made between two collections.
const LEAST_GROWTH: usize = 256 << 10;

struct Marks {
    /// For strings, tables, functions, threads and cells.
    seen: [Vec<bool>; 5],
    chunks: Vec<bool>,
    unvisited: Vec<Value>,
    /// The values of weak keys that have not been reached yet, by key.
    waiting: BTreeMap<u64, Vec<Value>>,
}

/// Which list of marks a value is in, and where.
fn place(value: Value) -> Option<(usize, usize)> {
    let (list, id) = match value {
        Value::String(id) => (0, id),
        Value::Table(id) => (1, id),
        Value::Function(id) => (2, id),
        Value::Thread(id) => (3, id),
        Value::Cell(id) => (4, id),
        _ => return None,
    };
    Some((list, id as usize))
}

impl Marks {
    fn is_lost(&self, value: Value) -> bool {
        place(value).is_some_and(|(list, id)| list != 0 && self.seen[list].get(id) == Some(&false))
    }

    fn reach(&mut self, value: Value) {
        if let Some((list, id)) = place(value)
            && let Some(mark @ false) = self.seen[list].get_mut(id)
        {
            *mark = true;
            self.unvisited.extend((list != 0).then_some(value));
        }
    }

    /// A string is a value, and so is never taken out of a weak table.
    fn hold(&mut self, value: Value, is_weak: bool) {
        if !is_weak || matches!(value, Value::String(_)) {
            self.reach(value);
        }
    }

    fn visit_table(&mut self, table: &Table, has_weak_keys: bool, has_weak_values: bool) {
        table.metatable.into_iter().for_each(|id| self.reach(Value::Table(id)));
        for (key, value) in table.pairs_from(0).filter(|(_, value)| !value.is_nil()) {
            self.hold(key, has_weak_keys);
            if !has_weak_values && self.is_lost(key) {
                self.waiting.entry(key.into()).or_default().push(value);
            } else {
                self.hold(value, has_weak_values);
            }
        }
    }
}

impl Heap {
    /// Every thread must be in its slab. Gives the work done.
    pub fn collect(&mut self, roots: Vec<Value>) -> usize {
        let ends = [self.tables.end(), self.functions.end(), self.threads.end(), self.cells.end()];
        let [tables, functions, threads, cells] = ends.map(|end| vec![false; end]);
        let (seen, chunks) =
            ([self.strings.marks(), tables, functions, threads, cells], vec![false; self.chunks.end()]);
        let mut marks = Marks { seen, chunks, unvisited: Vec::new(), waiting: BTreeMap::new() };
        let names = (1..=EVENT_NAMES.len() as u32).map(Value::String);
        let own = [self.registry, self.globals, self.string_metatable].map(Value::Table);
        let doomed = self.doomed.iter().copied().map(Value::Table);
        roots.into_iter().chain(names).chain(own).chain(doomed).for_each(|root| marks.reach(root));

        let mut weak_tables = Vec::new();
        self.bytes = 0;
        self.reach_all(&mut marks, &mut weak_tables);
        // What only a doomed table holds leaves weak values at once, and weak keys only when it is freed.
        self.clear_weak(&marks, &weak_tables, false);
        self.doom(&mut marks);
        self.reach_all(&mut marks, &mut weak_tables);
        self.clear_weak(&marks, &weak_tables, true);

        let [strings, tables, functions, threads, cells] = &marks.seen;
        self.strings.sweep(strings);
        self.tables.retain(|id, _| tables[id as usize]);
        self.functions.retain(|id, _| functions[id as usize]);
        self.threads.retain(|id, _| threads[id as usize]);
        self.cells.retain(|id, _| cells[id as usize]);
        self.chunks.retain(|id, _| marks.chunks[id as usize]);
        for chunk in (0..marks.chunks.len()).filter(|&chunk| !marks.chunks[chunk]) {
            self.last_closures.get_mut(chunk).map(std::mem::take);
        }
        self.threshold = self.size() + self.size().max(LEAST_GROWTH);
        // Sweeping looks at every place, in use or not.
        self.size() / 256 + marks.seen.iter().map(Vec::len).sum::<usize>() / 64
    }

    fn reach_all(&mut self, marks: &mut Marks, weak_tables: &mut Vec<(u32, bool)>) {
        while let Some(object) = marks.unvisited.pop() {
            marks.waiting.remove(&object.into()).into_iter().flatten().for_each(|value| marks.reach(value));
            self.bytes += self.visit(object, marks, weak_tables).unwrap_or(0);
        }
    }

    /// Each table comes with whether its values are weak.
    fn clear_weak(&mut self, marks: &Marks, weak_tables: &[(u32, bool)], clears_keys: bool) {
        for &(id, _) in weak_tables.iter().filter(|&&(_, has_weak_values)| has_weak_values || clears_keys) {
            let Some(table) = self.tables.get_mut(id) else { continue };
            table.list.edit().iter_mut().filter(|value| marks.is_lost(**value)).for_each(|value| *value = Value::Nil);
            for (key, value) in table.entries.edit() {
                if marks.is_lost(*value) || clears_keys && marks.is_lost((*key).into()) {
                    *value = Value::Nil;
                }
            }
        }
    }

    /// Dooms the lost tables that have `__gc`, and reaches them again so that it can be given them.
    fn doom(&mut self, marks: &mut Marks) {
        let mut listed = BTreeSet::new();
        self.finalisable.retain(|&id| listed.insert(id));
        let lost: Vec<u32> = self.finalisable.edit().extract_if(.., |id| marks.is_lost(Value::Table(*id))).collect();
        lost.iter().for_each(|&id| marks.reach(Value::Table(id)));
        self.doomed.edit().splice(..0, lost);
    }

    /// Reaches all that an object holds, and gives its size.
    fn visit(&mut self, object: Value, marks: &mut Marks, weak_tables: &mut Vec<(u32, bool)>) -> Option<usize> {
        match object {
            Value::Table(id) => {
                let mode = if let Some(Value::String(mode)) = self.metamethod(object, Event::Mode) {
                    self.strings.bytes(mode)
                } else {
                    b""
                };
                let [keys, values] = [b'k', b'v'].map(|letter| mode.iter().take(8).any(|&own| own == letter));
                weak_tables.extend((keys || values).then_some((id, values)));
                marks.visit_table(self.table(id), keys, values);
                Some(self.table(id).size())
            }
            Value::Function(id) => {
                let function = self.functions.get(id)?;
                let &Function::Lua(chunk, _, ref upvalues) = function else { return Some(function.size()) };
                upvalues.iter().for_each(|&cell| marks.reach(Value::Cell(cell)));
                let is_new = !std::mem::replace(marks.chunks.get_mut(chunk as usize)?, true);
                let chunk = self.chunks.get(chunk).filter(|_| is_new);
                chunk.iter().flat_map(|chunk| &chunk.strings).for_each(|&string| marks.reach(Value::String(string)));
                Some(function.size() + chunk.map_or(0, |chunk| chunk.size()))
            }
            Value::Thread(id) => {
                let thread = self.threads.get_mut(id)?;
                let frames = thread.frames.iter().filter(|frame| frame.kind == FrameKind::Lua);
                frames.clone().for_each(|frame| marks.reach(Value::Function(frame.function)));
                let end = frames.clone().next_back().and_then(|frame| {
                    Some(
                        frame.base as usize
                            + usize::from(
                                self.chunks.get(frame.chunk)?.functions.get(frame.prototype as usize)?.registers,
                            ),
                    )
                });
                // What lies above is left from calls that have returned, and could name what is about to be freed.
                let live = end.unwrap_or(0).max(thread.top as usize);
                thread.stack.truncate(live + 2 * super::thread::WINDOW);
                thread.stack.iter_mut().skip(live).for_each(|value| *value = Value::Nil);
                thread.stack.iter().take(live).for_each(|&value| marks.reach(value));
                thread.parent.into_iter().for_each(|(parent, _)| marks.reach(Value::Thread(parent)));
                Some(thread.size())
            }
            Value::Cell(id) => self.cells.get(id).map(|&value| marks.reach(value)).map(|()| CELL_BYTES),
            _ => None,
        }
    }
}
