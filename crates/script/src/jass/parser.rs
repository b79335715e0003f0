//! Declarations: types, globals, natives and functions.

use super::lexer::{Lexer, Token};
use super::tree::{Action, Backend, Callee, Function, Node, Signature, Slot, Statement, Symbols, Variable};
use crate::api::HandleType;
use crate::{Api, Native, ScriptError, Source, Type};
use hashbrown::HashMap;

pub(super) type Parsed<T> = Result<T, String>;

#[derive(Debug, Clone, Copy)]
pub(super) enum Meaning {
    Global(u32),
    Callable(Callee),
}

/// What is known of the function that is being read.
#[derive(Default)]
pub(super) struct Scope<'a> {
    pub locals: Vec<Variable>,
    pub places: HashMap<&'a str, u32>,
    /// The locals that some earlier line sets.
    pub assigned: Vec<bool>,
    /// `None` among globals.
    pub signature: Option<Signature>,
    pub loops: u32,
    pub nesting: u32,
}

pub(super) struct Parser<'a> {
    pub symbols: Symbols,
    pub names: HashMap<&'a str, Meaning>,
    types: HashMap<&'a str, Type>,
    pub scope: Scope<'a>,
    /// The names that the present file has declared. It may declare again any other, such as one of the library's.
    declared: hashbrown::HashSet<&'a str>,
    /// Functions of the library that can be called before their bodies have been read.
    promised: HashMap<&'a str, u32>,
    is_strict: bool,
    lexer: Lexer<'a>,
    pub token: Token<'a>,
    pub line: u32,
}

impl<'a> Parser<'a> {
    pub fn new(api: &'a Api) -> Self {
        let constants = api.constants.iter().map(|constant| Variable {
            name: constant.name.clone(),
            kind: constant.kind,
            is_array: false,
            is_constant: true,
            is_initialised: true,
            bits: Some(constant.bits),
        });
        let globals = api.constants.iter().zip(0..).map(|(it, place)| (it.name.as_str(), Meaning::Global(place)));
        let natives =
            api.natives.iter().zip(0..).map(|(it, place)| (&*it.name, Meaning::Callable(Callee::Native(place))));
        let handles = api.types.iter().zip(0..).map(|(it, place)| (it.name.as_str(), Type::Handle(place)));
        let (types, natives_declared) = (api.types.clone(), api.natives.clone());
        Self {
            symbols: Symbols { types, globals: constants.collect(), natives: natives_declared, functions: Vec::new() },
            names: globals.chain(natives).collect(),
            types: handles.chain(Type::PLAIN).collect(),
            scope: Scope::default(),
            declared: Default::default(),
            promised: HashMap::new(),
            is_strict: false,
            lexer: Lexer::new(b"", false),
            token: Token::EndOfFile,
            line: 1,
        }
    }

    /// The files of a library may call each other's functions in any order.
    pub fn library(&mut self, files: &[Source<'a>], backend: &mut dyn Backend) -> Result<(), ScriptError> {
        files.iter().try_for_each(|&file| self.within(file, false, Self::promise_functions))?;
        files.iter().try_for_each(|&file| self.file(file, false, backend))
    }

    pub fn file(&mut self, file: Source<'a>, is_strict: bool, backend: &mut dyn Backend) -> Result<(), ScriptError> {
        backend.begin_file(file.name);
        self.within(file, is_strict, |parser| parser.declarations(backend))
    }

    fn within(
        &mut self,
        file: Source<'a>,
        is_strict: bool,
        read: impl FnOnce(&mut Self) -> Parsed<()>,
    ) -> Result<(), ScriptError> {
        (self.lexer, self.is_strict) = (Lexer::new(file.text, is_strict), is_strict);
        self.declared.clear();
        self.advance().and_then(|_| read(self)).map_err(|message| {
            let mut error = ScriptError::at(file.name, self.line, message);
            error.stack[0].function = self.scope.signature.take().map(|signature| signature.name);
            error
        })
    }

    pub fn advance(&mut self) -> Parsed<Token<'a>> {
        self.line = self.lexer.line;
        Ok(std::mem::replace(&mut self.token, self.lexer.next()?))
    }

    #[inline]
    pub fn is(&self, word: &str) -> bool {
        matches!(self.token, Token::Word(own) if own == word)
    }

    #[inline]
    pub fn accept(&mut self, word: &str) -> Parsed<bool> {
        if self.is(word) { self.advance().map(|_| true) } else { Ok(false) }
    }

    pub fn unexpected<T>(&self, wanted: &str) -> Parsed<T> {
        Err(format!("expected {wanted}, and found {}", self.token))
    }

    pub fn expect(&mut self, word: &str) -> Parsed<()> {
        if self.accept(word)? { Ok(()) } else { self.unexpected(&format!("`{word}`")) }
    }

    pub fn name(&mut self) -> Parsed<&'a str> {
        let Token::Name(name) = self.token else { return self.unexpected("a name") };
        self.advance().map(|_| name)
    }

    /// It also passes over the blank lines that follow.
    pub fn end_of_line(&mut self) -> Parsed<()> {
        if !matches!(self.token, Token::EndOfLine | Token::EndOfFile) {
            return self.unexpected("the end of the line");
        }
        self.blank_lines()
    }

    /// The keyword that the next line starts with.
    pub fn word_after_this_line(&self) -> Option<&'static str> {
        let mut lexer = self.lexer.clone();
        match std::iter::repeat_with(|| lexer.next()).find(|token| *token != Ok(Token::EndOfLine))? {
            Ok(Token::Word(word)) => Some(word),
            _ => None,
        }
    }

    fn blank_lines(&mut self) -> Parsed<()> {
        while self.token == Token::EndOfLine {
            self.advance()?;
        }
        Ok(())
    }

    /// A rule that only a strict compile keeps, since real maps that play break it.
    pub fn strictly(&self, holds: bool, otherwise: impl FnOnce() -> String) -> Parsed<()> {
        if holds || !self.is_strict { Ok(()) } else { Err(otherwise()) }
    }

    fn kind(&mut self) -> Parsed<Type> {
        let Token::Name(name) = self.token else { return self.unexpected("a type") };
        let kind = self.types.get(name).copied().ok_or_else(|| format!("there is no type `{name}`"))?;
        self.strictly(!self.scope.places.contains_key(name), || format!("a variable hides the type `{name}`"))?;
        self.advance().map(|_| kind)
    }

    fn new_name(&mut self) -> Parsed<&'a str> {
        match self.token {
            Token::Name(name) if Type::PLAIN.iter().any(|&(own, _)| own == name) => Err(format!("`{name}` is a type")),
            _ => self
                .strictly(self.token != Token::Name("alias"), || "`alias` is reserved".into())
                .and_then(|()| self.name()),
        }
    }

    fn declare(&mut self, name: &'a str, meaning: Meaning) -> Parsed<()> {
        let is_new = self.declared.insert(name) && !self.types.contains_key(name);
        self.strictly(is_new, || format!("`{name}` is declared twice"))?;
        self.names.insert(name, meaning);
        Ok(())
    }

    fn promise_functions(&mut self) -> Parsed<()> {
        while self.token != Token::EndOfFile {
            if self.advance()? != Token::EndOfLine {
                continue;
            }
            let is_constant = self.accept("constant")?;
            if self.accept("function")? {
                let (name, signature) = self.signature(is_constant)?;
                let id = self.symbols.functions.len() as u32;
                if self.promised.insert(name, id).is_some() {
                    return Err(format!("`{name}` is declared twice"));
                }
                self.symbols.functions.push(signature);
                self.names.insert(name, Meaning::Callable(Callee::Function(id)));
            }
        }
        Ok(())
    }

    fn declarations(&mut self, backend: &mut dyn Backend) -> Parsed<()> {
        let mut has_function = false;
        self.blank_lines()?;
        while self.token != Token::EndOfFile {
            self.scope = Scope::default();
            let is_constant = self.accept("constant")?;
            if self.accept("function")? {
                has_function = true;
                self.function(is_constant, backend)?;
            } else if self.accept("native")? {
                self.strictly(!has_function, || "a native is declared after a function".into())?;
                self.native()?;
            } else if !is_constant && self.accept("globals")? {
                self.globals(backend)?;
            } else if !is_constant && self.accept("type")? {
                self.handle_type()?;
            } else {
                return self.unexpected("`function`, `globals`, `native` or `type`");
            }
            self.end_of_line()?;
        }
        Ok(())
    }

    fn handle_type(&mut self) -> Parsed<()> {
        let name = self.new_name()?;
        self.expect("extends")?;
        let Type::Handle(parent) = self.kind()? else { return Err("only a type of handle can be extended".into()) };
        let place = u16::try_from(self.symbols.types.len()).map_err(|_| "there are too many types")?;
        // A map's own `common.j` declares the stock types again.
        if !self.types.contains_key(name) {
            self.types.insert(name, Type::Handle(place));
            self.symbols.types.push(HandleType { name: name.into(), parent: Some(parent), is_enum: false });
        }
        Ok(())
    }

    fn native(&mut self) -> Parsed<()> {
        let (name, Signature { parameters, returns, .. }) = self.signature(true)?;
        let id = self.symbols.natives.len() as u32;
        self.symbols.natives.push(Native {
            name: name.into(),
            parameters,
            returns,
            returns_enum: false,
            link: Default::default(),
        });
        self.declare(name, Meaning::Callable(Callee::Native(id)))
    }

    /// It leaves the parameters in the scope.
    fn signature(&mut self, is_constant: bool) -> Parsed<(&'a str, Signature)> {
        self.scope = Scope::default();
        let name = self.new_name()?;
        self.expect("takes")?;
        let mut parameters = Vec::new();
        if self.token == Token::Name("nothing") {
            self.advance()?;
        } else {
            loop {
                parameters.push(self.variable(false)?);
                if !self.accept(",")? {
                    break;
                }
            }
        }
        self.expect("returns")?;
        let kinds = parameters.iter().map(|(_, variable)| variable.kind).collect();
        let signature = Signature { name: name.into(), parameters: kinds, returns: self.kind()?, is_constant };
        for (name, variable) in parameters {
            if variable.is_array {
                return Err(format!("the parameter `{name}` cannot be an array"));
            }
            self.add_local(name, Variable { is_initialised: true, ..variable })?;
        }
        Ok((name, signature))
    }

    fn variable(&mut self, is_constant: bool) -> Parsed<(&'a str, Variable)> {
        let (kind, is_array) = (self.kind()?, self.accept("array")?);
        if kind == Type::Nothing || (is_array && kind == Type::Code) {
            return Err("a variable cannot be of this type".into());
        }
        let name = self.new_name()?;
        Ok((name, Variable { name: name.into(), kind, is_array, is_constant, is_initialised: is_array, bits: None }))
    }

    fn add_local(&mut self, name: &'a str, variable: Variable) -> Parsed<u32> {
        let place = self.scope.locals.len() as u32;
        let is_new = self.scope.places.insert(name, place).is_none();
        self.strictly(is_new, || format!("`{name}` is declared twice"))?;
        self.scope.assigned.push(variable.is_initialised);
        self.scope.locals.push(variable);
        Ok(place)
    }

    fn globals(&mut self, backend: &mut dyn Backend) -> Parsed<()> {
        let (first_line, mut body) = (self.line, Vec::new());
        self.end_of_line()?;
        while !self.accept("endglobals")? {
            let (line, is_constant, place) = (self.line, self.accept("constant")?, self.symbols.globals.len() as u32);
            let (name, mut variable) = self.variable(is_constant)?;
            if !variable.is_array && self.accept("=")? {
                let value = self.value_of_type(variable.kind)?;
                variable.is_initialised = true;
                variable.bits =
                    if let (true, &Node::Bits(bits)) = (is_constant, &value.node) { Some(bits) } else { None };
                body.push(Statement { line, action: Action::Set(Slot::Global(place), value) });
            }
            self.symbols.globals.push(variable);
            self.declare(name, Meaning::Global(place))?;
            self.end_of_line()?;
        }
        backend.function(&self.symbols, &Function { id: None, line: first_line, locals: Vec::new(), body })
    }

    fn function(&mut self, is_constant: bool, backend: &mut dyn Backend) -> Parsed<()> {
        let line = self.line;
        let (name, signature) = self.signature(is_constant)?;
        let id = self.promised.remove(name).unwrap_or_else(|| {
            self.symbols.functions.push(signature.clone());
            self.symbols.functions.len() as u32 - 1
        });
        self.declare(name, Meaning::Callable(Callee::Function(id)))?;
        let returns = signature.returns;
        self.scope.signature = Some(signature);
        self.end_of_line()?;
        let mut body = Vec::new();
        while self.accept("local")? {
            let (line, (name, variable)) = (self.line, self.variable(false)?);
            let value =
                (!variable.is_array && self.accept("=")?).then(|| self.value_of_type(variable.kind)).transpose()?;
            let place =
                self.add_local(name, Variable { is_initialised: variable.is_array || value.is_some(), ..variable })?;
            body.extend(value.map(|value| Statement { line, action: Action::Set(Slot::Local(place), value) }));
            self.end_of_line()?;
        }
        body.append(&mut self.block()?);
        self.strictly(returns == Type::Nothing || always_returns(&body), || {
            "it does not always return a value".into()
        })?;
        if !self.is("endfunction") {
            return self.unexpected("a statement or `endfunction`");
        }
        let locals = std::mem::take(&mut self.scope.locals);
        backend.function(&self.symbols, &Function { id: Some(id), line, locals, body })?;
        self.scope.signature = None;
        self.advance().map(drop)
    }
}

fn always_returns(block: &[Statement]) -> bool {
    block.iter().any(|statement| match &statement.action {
        Action::Return(_) => true,
        Action::If(branches, otherwise) => {
            always_returns(otherwise) && branches.iter().all(|(.., branch)| always_returns(branch))
        }
        Action::Loop(body) => always_returns(body),
        _ => false,
    })
}
