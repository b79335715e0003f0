//! Statements, and the scopes of locals and labels.

use super::chunk::{Chunk, Op};
use super::codegen;
use super::lexer::{Fault, Lexer, Token};
use super::tree::{Block, Expression, Function, Link, Local, Statement, Variable};
use crate::Strings;
use std::collections::BTreeMap;

/// These three are Lua's own.
const MAX_DEPTH: usize = 200;
const MAX_LOCALS: usize = 200;
const MAX_UPVALUES: usize = 255;
/// The name of the label after a loop. No string has this id.
const BREAK: u32 = 0;

pub(super) struct Parser<'a> {
    pub lexer: Lexer<'a>,
    chunk: Chunk,
    environment: u32,
    depth: usize,
    pub open: Open,
    /// The functions round the open one, outermost first.
    outer: Vec<Open>,
}

/// A function whose end has not been reached.
#[derive(Default)]
pub(super) struct Open {
    pub function: Function,
    /// Where it starts, or 0 for the top level.
    line: u32,
    /// The locals that are in scope.
    visible: Vec<u32>,
    scope: Scope,
}

#[derive(Default)]
struct Scope {
    labels: BTreeMap<u32, Mark>,
    /// Those that have found no label yet, with the name that they want.
    gotos: Vec<(u32, Mark)>,
}

/// A label or a `goto`.
#[derive(Clone, Copy)]
struct Mark {
    id: u32,
    line: u32,
    locals: usize,
}

pub(super) fn compile(name: String, text: &[u8], strings: &mut Strings) -> Result<Chunk, Fault> {
    let environment = strings.intern(b"_ENV");
    let function =
        Function { has_varargs: true, upvalues: vec![(environment, Variable::Upvalue(0))], ..Function::default() };
    let (lexer, chunk, open) =
        (Lexer::new(text, strings), Chunk { name, ..Chunk::default() }, Open { function, ..Open::default() });
    let mut parser = Parser { lexer, chunk, environment, depth: 0, open, outer: Vec::new() };
    parser.lexer.advance()?;
    let body = parser.block()?;
    if parser.lexer.token != Token::End {
        return parser.lexer.fail("<eof> expected");
    }
    parser.close_function(&body)?;
    parser.chunk.strings.sort_unstable();
    parser.chunk.strings.dedup();
    parser.chunk.set_tolls();
    Ok(parser.chunk)
}

impl Parser<'_> {
    pub fn is_at(&self, word: &str) -> bool {
        matches!(self.lexer.token, Token::Word(own) if own == word)
    }

    pub fn accept(&mut self, word: &str) -> Result<bool, Fault> {
        if self.is_at(word) { self.lexer.advance().map(|()| true) } else { Ok(false) }
    }

    pub fn expect(&mut self, word: &str) -> Result<(), Fault> {
        if self.accept(word)? { Ok(()) } else { self.lexer.fail(format!("'{word}' expected")) }
    }

    pub fn close(&mut self, word: &str, opener: &str, line: u32) -> Result<(), Fault> {
        if self.is_at(word) || line == self.lexer.line {
            return self.expect(word);
        }
        self.lexer.fail(format!("'{word}' expected (to close '{opener}' at line {line})"))
    }

    pub fn name(&mut self) -> Result<u32, Fault> {
        let Token::Name(name) = self.lexer.token else { return self.lexer.fail("<name> expected") };
        self.lexer.advance().map(|()| name)
    }

    fn text(&self, name: u32) -> String {
        String::from_utf8_lossy(self.lexer.strings.bytes(name)).into_owned()
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        let mut items = vec![item(self)?];
        while self.accept(",")? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn too_many<T>(&self, things: &str, limit: usize, function_line: u32) -> Result<T, Fault> {
        let function =
            if function_line == 0 { "main function".into() } else { format!("function at line {function_line}") };
        self.lexer.fail(format!("too many {things} (limit is {limit}) in {function}"))
    }

    /// Lua also counts each target of an assignment and each part of a concatenation as a level.
    pub fn check_depth(&self, more: usize) -> Result<(), Fault> {
        if self.depth + more > MAX_DEPTH { self.too_many("C levels", MAX_DEPTH, self.open.line) } else { Ok(()) }
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Result<T, Fault> {
        self.check_depth(1)?;
        self.depth += 1;
        parse(self).inspect(|_| self.depth -= 1)
    }

    fn declare(&mut self, name: u32) -> Result<u32, Fault> {
        if self.open.visible.len() == MAX_LOCALS {
            return self.too_many("local variables", MAX_LOCALS, self.open.line);
        }
        let id = self.open.function.locals.len() as u32;
        self.open.function.locals.push(Local { name, is_captured: false });
        self.open.visible.push(id);
        Ok(id)
    }

    fn declare_all(&mut self, names: Vec<u32>) -> Result<Vec<u32>, Fault> {
        names.into_iter().map(|name| self.declare(name)).collect()
    }

    pub fn variable(&mut self, name: u32) -> Result<Expression, Fault> {
        let own = find(&mut self.open, &mut self.outer, name).map(Expression::Variable);
        let found =
            own.or_else(|| Some(Expression::Global(find(&mut self.open, &mut self.outer, self.environment)?, name)));
        found.map_or_else(|| self.lexer.fail("_ENV is out of reach"), Ok)
    }

    /// From the bracket after its name.
    pub fn function(&mut self, name: u32, is_method: bool, line: u32) -> Result<Expression, Fault> {
        let held = self.lexer.held;
        self.outer.push(std::mem::replace(&mut self.open, Open { line, ..Open::default() }));
        if is_method {
            let name = self.lexer.strings.intern(b"self");
            self.declare(name)?;
        }
        self.expect("(")?;
        let mut is_more = !self.is_at(")");
        while is_more {
            self.open.function.has_varargs = self.accept("...")?;
            if !self.open.function.has_varargs {
                self.name().and_then(|name| self.declare(name))?;
            }
            is_more = !self.open.function.has_varargs && self.accept(",")?;
        }
        self.expect(")")?;
        (self.open.function.name, self.open.function.parameters) = (name, self.open.visible.len());
        let body = self.block()?;
        self.close("end", "function", line)?;
        self.lexer.held = held;
        self.close_function(&body)
    }

    fn close_function(&mut self, body: &Block) -> Result<Expression, Fault> {
        let Open { function, line, scope, .. } =
            std::mem::replace(&mut self.open, self.outer.pop().unwrap_or_default());
        match scope.gotos.first() {
            Some(&(BREAK, Mark { line, .. })) => Err((line, format!("<break> at line {line} not inside a loop"))),
            Some(&(name, Mark { line, .. })) => {
                Err((line, format!("no visible label '{}' for <goto> at line {line}", self.text(name))))
            }
            None if function.upvalues.len() > MAX_UPVALUES => self.too_many("upvalues", MAX_UPVALUES, line),
            None => {
                let id = codegen::function(&mut self.chunk, &function, body, self.lexer.last_line)?;
                Ok(Expression::Function(id, function.upvalues.into_iter().map(|(_, source)| source).collect()))
            }
        }
    }

    fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Result<T, Fault> {
        let (outer, locals) = (std::mem::take(&mut self.open.scope), self.open.visible.len());
        let result = parse(self)?;
        let scope = std::mem::replace(&mut self.open.scope, outer);
        for (name, goto) in scope.gotos {
            match scope.labels.get(&name) {
                Some(label) if label.locals > goto.locals => {
                    let local = self.text(self.open.function.locals[self.open.visible[goto.locals] as usize].name);
                    let (name, line) = (self.text(name), goto.line);
                    return Err((
                        line,
                        format!("<goto {name}> at line {line} jumps into the scope of local '{local}'"),
                    ));
                }
                Some(label) => self.open.function.gotos[goto.id as usize] = label.id,
                None => self.open.scope.gotos.push((name, Mark { locals, ..goto })),
            }
        }
        self.open.visible.truncate(locals);
        Ok(result)
    }

    fn is_at_block_end(&self) -> bool {
        matches!(self.lexer.token, Token::End | Token::Word("end" | "else" | "elseif" | "until"))
    }

    fn block(&mut self) -> Result<Block, Fault> {
        self.scoped(Self::statements)
    }

    fn statements(&mut self) -> Result<Block, Fault> {
        let (mut block, locals, mut last_labels) = (Block::new(), self.open.visible.len(), Vec::new());
        while !self.is_at_block_end() {
            let line = self.lexer.line;
            if self.accept("::")? {
                let name = self.name()?;
                self.expect("::")?;
                block.push((self.label(name)?, line));
                last_labels.push(name);
            } else if self.accept("return")? {
                let values =
                    if self.is_at_block_end() || self.is_at(";") { Vec::new() } else { self.list(Self::expression)? };
                self.accept(";")?;
                block.push((Statement::Return(values), line));
                return Ok(block);
            } else if !self.accept(";")? {
                self.nested(|parser| parser.statement(&mut block, line))?;
                last_labels.clear();
            }
        }
        // A label that ends a block is past the scope of the block's locals, unless `until` can still see them.
        for name in last_labels.into_iter().filter(|_| self.lexer.token != Token::Word("until")) {
            self.open.scope.labels.entry(name).and_modify(|label| label.locals = locals);
        }
        Ok(block)
    }

    fn label(&mut self, name: u32) -> Result<Statement, Fault> {
        let mark = Mark { id: self.open.function.labels, line: self.lexer.last_line, locals: self.open.visible.len() };
        self.open.function.labels += 1;
        match self.open.scope.labels.insert(name, mark) {
            Some(earlier) => {
                Err((mark.line, format!("label '{}' already defined on line {}", self.text(name), earlier.line)))
            }
            None => Ok(Statement::Label(mark.id)),
        }
    }

    fn goto(&mut self, name: u32, line: u32) -> Statement {
        let id = self.open.function.gotos.len() as u32;
        self.open.function.gotos.push(0);
        self.open.scope.gotos.push((name, Mark { id, line, locals: self.open.visible.len() }));
        Statement::Goto(id)
    }

    fn statement(&mut self, block: &mut Block, line: u32) -> Result<(), Fault> {
        let Token::Word(word @ ("if" | "while" | "repeat" | "for" | "do" | "function" | "local" | "goto" | "break")) =
            self.lexer.token
        else {
            return self.call_or_assignment().map(|statement| block.push((statement, line)));
        };
        self.lexer.advance()?;
        let statement = match word {
            "if" => self.conditional(line)?,
            "do" => Statement::Do(self.block().and_then(|body| self.close("end", word, line).map(|()| body))?),
            "goto" => self.name().map(|name| self.goto(name, line))?,
            "break" => self.goto(BREAK, line),
            "function" => self.function_statement(line)?,
            "local" if self.accept("function")? => {
                let name = self.name()?;
                let local = self.declare(name)?;
                block.push((Statement::Local(vec![local], Vec::new()), line));
                Statement::Assign(
                    vec![Expression::Variable(Variable::Local(local))],
                    vec![self.function(name, false, line)?],
                )
            }
            "local" => {
                let names = self.list(Self::name)?;
                let values = if self.accept("=")? { self.list(Self::expression)? } else { Vec::new() };
                Statement::Local(self.declare_all(names)?, values)
            }
            _ => self.scoped(|parser| {
                block.push((parser.scoped(|parser| parser.repetition(word, line))?, line));
                parser.label(BREAK)
            })?,
        };
        block.push((statement, line));
        Ok(())
    }

    fn conditional(&mut self, line: u32) -> Result<Statement, Fault> {
        let mut branches = Vec::new();
        while branches.is_empty() || self.accept("elseif")? {
            let (line, condition) = (self.lexer.line, self.expression()?);
            self.expect("then")?;
            branches.push((condition, line, self.block()?));
        }
        let otherwise = if self.accept("else")? { self.block()? } else { Block::new() };
        self.close("end", "if", line).map(|()| Statement::If(branches, otherwise))
    }

    fn repetition(&mut self, word: &str, line: u32) -> Result<Statement, Fault> {
        let body = |parser: &mut Self| {
            parser.expect("do")?;
            parser.block().and_then(|body| parser.close("end", word, line).map(|()| body))
        };
        if word == "while" {
            return Ok(Statement::While(self.expression()?, body(self)?));
        } else if word == "repeat" {
            let body = self.statements()?;
            self.close("until", word, line)?;
            return Ok(Statement::Repeat(body, self.expression()?));
        }
        let names = self.list(Self::name)?;
        if names.len() > 1 || !self.accept("=")? {
            self.expect("in")?;
            let (line, values) = (self.lexer.line, self.list(Self::expression)?);
            return Ok(Statement::Iterate(self.declare_all(names)?, values, line, body(self)?));
        }
        let start = self.expression()?;
        self.expect(",")?;
        let limit = self.expression()?;
        let step = if self.accept(",")? { self.expression()? } else { Expression::Load(Op::LoadInteger, 1) };
        Ok(Statement::Count(self.declare(names[0])?, vec![start, limit, step], body(self)?))
    }

    fn function_statement(&mut self, line: u32) -> Result<Statement, Fault> {
        let mut name = self.name()?;
        let (mut target, mut is_method) = (self.variable(name)?, false);
        while !is_method && (self.is_at(".") || self.is_at(":")) {
            is_method = self.is_at(":");
            self.lexer.advance()?;
            name = self.name()?;
            target = target.then(Link::Index(Expression::Load(Op::LoadString, name)), line);
        }
        Ok(Statement::Assign(vec![target], vec![self.function(name, is_method, line)?]))
    }

    fn call_or_assignment(&mut self) -> Result<Statement, Fault> {
        let mut targets = self.list(Self::suffixed)?;
        self.check_depth(targets.len() - 1)?;
        let is_alone = targets.len() == 1 && !self.is_at("=");
        if let Some(call) = targets.pop_if(|last| is_alone && last.is_call()) {
            return Ok(Statement::Call(call));
        }
        let is_target = |target: &Expression| !target.is_call() && !matches!(target, Expression::Brackets(_));
        if !targets.iter().all(is_target) || !self.accept("=")? {
            return self.lexer.fail("syntax error");
        }
        Ok(Statement::Assign(targets, self.list(Self::expression)?))
    }
}

/// Makes it an upvalue of every function between here and where it is declared.
fn find(open: &mut Open, outer: &mut [Open], name: u32) -> Option<Variable> {
    let Function { locals, upvalues, .. } = &mut open.function;
    if let Some(&local) = open.visible.iter().rev().find(|&&local| locals[local as usize].name == name) {
        return Some(Variable::Local(local));
    }
    let place = upvalues.iter().position(|&(own, _)| own == name).or_else(|| {
        let (parent, rest) = outer.split_last_mut()?;
        let source = find(parent, rest, name)?;
        if let Variable::Local(local) = source {
            parent.function.locals[local as usize].is_captured = true;
        }
        upvalues.push((name, source));
        Some(upvalues.len() - 1)
    })?;
    Some(Variable::Upvalue(place as u8))
}
