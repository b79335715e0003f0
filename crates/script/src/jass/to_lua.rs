//! JASS as Lua, so that one library serves both languages. Each line keeps its number, and so errors name the original.

use super::tree::{Action, Backend, Callee, Expression, Function, Node, Slot, Statement, Symbols, Variable};
use crate::Type;
use std::fmt::Write;

/// What Lua's own operators would get wrong.
const PRELUDE: &str = "local __divide, __remainder, __join, __jarray = __divide, math.fmod, __join, __jarray ";

const KEYWORDS: [&str; 10] = ["break", "do", "end", "for", "goto", "in", "nil", "repeat", "until", "while"];

#[derive(Default)]
pub(super) struct Translator {
    /// Each file's name and text.
    pub files: Vec<(String, String)>,
    line: u32,
    /// How many globals have been declared, by the host or in an earlier block.
    pub globals: usize,
}

impl Backend for Translator {
    fn begin_file(&mut self, name: &str) {
        self.files.push((name.into(), PRELUDE.into()));
        self.line = 1;
    }

    fn function(&mut self, symbols: &Symbols, function: &Function) -> Result<(), String> {
        let out = &mut self.files.last_mut().expect("a file has begun").1;
        let mut writer = Writer { out, line: &mut self.line, symbols, locals: &function.locals };
        writer.go_to(function.line);
        match function.id.map(|id| &symbols.functions[id as usize]) {
            None => {
                let unset = symbols.globals[self.globals..].iter().filter(|it| it.is_array || !it.is_initialised);
                unset.for_each(|variable| writer.declare("", variable));
                self.globals = symbols.globals.len();
                writer.block(&function.body);
            }
            Some(signature) => {
                let (parameters, locals) = function.locals.split_at(signature.parameters.len());
                let names: Vec<String> = parameters.iter().map(|it| name(&it.name)).collect();
                _ = write!(writer.out, "function {}({}) ", signature.name, names.join(", "));
                locals.iter().for_each(|variable| writer.declare("local ", variable));
                writer.block(&function.body);
                writer.out.push_str("end ");
            }
        }
        Ok(())
    }
}

fn name(name: &str) -> String {
    if KEYWORDS.contains(&name) { format!("{name}_") } else { name.to_owned() }
}

fn literal(kind: Type, bits: u32) -> String {
    match kind {
        Type::Boolean => (bits != 0).to_string(),
        // In hexadecimal the least integer is one too, and not a float.
        Type::Integer if (bits as i32) < 0 => format!("{bits:#x}"),
        Type::Integer => bits.to_string(),
        Type::Real => format!("({:?})", f32::from_bits(bits)),
        _ => "nil".into(),
    }
}

struct Writer<'a> {
    out: &'a mut String,
    line: &'a mut u32,
    symbols: &'a Symbols,
    locals: &'a [Variable],
}

impl Writer<'_> {
    fn go_to(&mut self, line: u32) {
        self.out.extend((*self.line..line).map(|_| '\n'));
        *self.line = line.max(*self.line);
    }

    fn declare(&mut self, prefix: &str, variable: &Variable) {
        let zero = literal(variable.kind, 0);
        let value = match variable.is_array {
            true if zero == "nil" => "{}".into(),
            true => format!("__jarray({zero})"),
            false => zero,
        };
        _ = write!(self.out, "{prefix}{} = {value}; ", name(&variable.name));
    }

    fn block(&mut self, statements: &[Statement]) {
        for Statement { line, action } in statements {
            self.go_to(*line);
            let text = match action {
                Action::Set(slot, value) => format!("{} = {};", self.variable(*slot), self.value(value)),
                Action::SetElement(slot, index, value) => {
                    format!("{}[{}] = {};", self.variable(*slot), self.value(index), self.value(value))
                }
                Action::Call(call) => format!("{};", self.value(call)),
                Action::If(branches, otherwise) => {
                    for (place, (line, condition, body)) in branches.iter().enumerate() {
                        self.go_to(*line);
                        let head =
                            format!("{}if {} then ", if place == 0 { "" } else { "else" }, self.value(condition));
                        self.out.push_str(&head);
                        self.block(body);
                    }
                    self.out.push_str("else ");
                    self.block(otherwise);
                    "end".into()
                }
                Action::Loop(body) => {
                    self.out.push_str("while true do ");
                    self.block(body);
                    "end".into()
                }
                Action::ExitWhen(condition) => format!("if {} then break end", self.value(condition)),
                Action::Return(value) => {
                    format!("do return {} end", value.as_ref().map_or(String::new(), |it| self.value(it)))
                }
            };
            _ = write!(self.out, "{text} ");
        }
    }

    fn variable(&self, slot: Slot) -> String {
        name(match slot {
            Slot::Local(place) => &self.locals[place as usize].name,
            Slot::Global(place) => &self.symbols.globals[place as usize].name,
        })
    }

    fn value(&self, value: &Expression) -> String {
        match &value.node {
            &Node::Bits(bits) => literal(value.kind, bits),
            Node::Text(text) => format!("\"{}\"", text.escape_ascii()),
            &Node::Function(id) => self.symbols.functions[id as usize].name.clone(),
            &Node::Variable(slot) => self.variable(slot),
            Node::Element(slot, index) => format!("{}[{}]", self.variable(*slot), self.value(index)),
            Node::Call(callee, arguments) => {
                let name = match *callee {
                    Callee::Native(id) => &self.symbols.natives[id as usize].name,
                    Callee::Function(id) => &self.symbols.functions[id as usize].name,
                };
                format!("{name}({})", arguments.iter().map(|it| self.value(it)).collect::<Vec<_>>().join(", "))
            }
            Node::ToReal(inner) => format!("({} + 0.0)", self.value(inner)),
            Node::Negate(inner) => format!("(- {})", self.value(inner)),
            Node::Not(inner) => format!("(not {})", self.value(inner)),
            Node::Binary(word, operands) => {
                let [left, right] = operands.each_ref().map(|operand| self.value(operand));
                match (*word, value.kind) {
                    ("/", Type::Integer) => format!("__divide({left}, {right})"),
                    ("%", _) => format!("__remainder({left}, {right})"),
                    ("+", Type::String) => format!("__join({left}, {right})"),
                    ("!=", _) => format!("({left} ~= {right})"),
                    _ => format!("({left} {word} {right})"),
                }
            }
        }
    }
}
