use crate::arguments::{self, difficulty, id_number, whole};
use crate::command::{Action, Command};
use crate::view::View;
use crate::{Refused, failure};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};
use std::path::PathBuf;

/// A long step looks for Ctrl-C this often.
const TICKS_BETWEEN_SIGNALS: u32 = 200;

#[pyclass(module = "gravefire", frozen)]
pub struct Map(pub gravefire::Map);

#[pymethods]
impl Map {
    #[new]
    #[pyo3(signature = (path, data=None))]
    fn new(py: Python<'_>, path: PathBuf, data: Option<Vec<PathBuf>>) -> PyResult<Self> {
        py.detach(|| gravefire::Map::open_with_data(path, &data.unwrap_or_default())).map(Self).map_err(failure)
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.0.warnings().to_vec()
    }
}

#[pyclass(module = "gravefire", frozen)]
pub struct Scenario(pub gravefire::Scenario);

#[pymethods]
impl Scenario {
    #[new]
    #[pyo3(signature = (path, data=None))]
    fn new(py: Python<'_>, path: PathBuf, data: Option<Vec<PathBuf>>) -> PyResult<Self> {
        py.detach(|| gravefire::Scenario::open_with_data(path, &data.unwrap_or_default())).map(Self).map_err(failure)
    }

    #[getter]
    fn player(&self) -> u8 {
        self.0.player()
    }

    #[getter]
    fn seconds(&self) -> Option<f64> {
        self.0.seconds()
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.0.warnings().to_vec()
    }
}

#[pyclass(module = "gravefire", frozen)]
pub struct Player(pub gravefire::Player);

#[pymethods]
impl Player {
    #[new]
    #[pyo3(signature = (race, *, computer=None, team=None))]
    fn new(race: &str, computer: Option<&str>, team: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let mut player = gravefire::Player::new(race);
        if let Some(word) = computer {
            player = player.computer(difficulty(word)?);
        }
        if let Some(team) = team {
            player = player.team(whole("a team's number", team)?);
        }
        Ok(Self(player))
    }

    fn __repr__(&self) -> String {
        format!("<{:?}>", self.0)
    }
}

#[pyclass(module = "gravefire", frozen, get_all)]
#[derive(Default, Debug)]
pub struct Event {
    name: &'static str,
    seconds: f64,
    unit: Option<u64>,
    object: Option<String>,
    owner: Option<u8>,
    level: Option<u32>,
    text: Option<String>,
    buttons: Vec<String>,
}

impl Event {
    fn new((seconds, event): (f64, gravefire::Event)) -> Option<Self> {
        use gravefire::Event::*;
        let named = |name| Self { name, seconds, ..Self::default() };
        let about = |name, unit| Self { unit: Some(id_number(unit)), ..named(name) };
        Some(match event {
            Created { unit, kind, owner } => {
                Self { object: Some(kind.to_string()), owner: Some(owner), ..about("created", unit) }
            }
            Completed { unit } => about("completed", unit),
            Died { unit } => about("died", unit),
            Fire { unit, level } => Self { level: Some(level.into()), ..about("fire", unit) },
            Cast { unit, ability } => Self { object: Some(ability.to_string()), ..about("cast", unit) },
            Raised { unit, ability } => Self { object: Some(ability.to_string()), ..about("raised", unit) },
            LevelGained { unit, level } => Self { level: Some(level), ..about("level_gained", unit) },
            Researched { upgrade, level } => {
                Self { object: Some(upgrade.to_string()), level: Some(level), ..named("researched") }
            }
            Text { text } => Self { text: Some(text), ..named("text") },
            Dialog { title, buttons } => Self { text: Some(title), buttons, ..named("dialog") },
            ScriptError { message } => Self { text: Some(message), ..named("script_error") },
            _ => return None,
        })
    }
}

#[pymethods]
impl Event {
    fn __repr__(&self) -> String {
        let numbers = [self.unit, self.level.map(u64::from)].into_iter().flatten().map(|number| number.to_string());
        let details: Vec<String> = numbers.chain(self.object.clone()).chain(self.text.clone()).collect();
        format!("<Event {} at {} s: {}>", self.name, self.seconds, details.join(", "))
    }
}

#[pyclass(module = "gravefire")]
pub struct Game(pub gravefire::Game);

impl Game {
    /// For the calls that the library answers with `false` for a player who is not there.
    fn existing(&self, player: u8) -> PyResult<u8> {
        self.0.enemies(player).map(|_| player).map_err(failure)
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(
        py: Python<'_>,
        map: &Map,
        players: Vec<PyRef<'_, Player>>,
        #[pyo3(from_py_with = arguments::seed)] seed: u64,
    ) -> PyResult<Self> {
        let players: Vec<_> = players.iter().map(|player| player.0.clone()).collect();
        py.detach(|| gravefire::Game::start(&map.0, &players, seed)).map(Self).map_err(failure)
    }

    #[staticmethod]
    fn from_scenario(py: Python<'_>, scenario: &Scenario, #[pyo3(from_py_with = arguments::seed)] seed: u64) -> Self {
        Self(py.detach(|| gravefire::Game::from_scenario(&scenario.0, seed)))
    }

    #[staticmethod]
    fn restore(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        py.detach(|| gravefire::Game::restore(path)).map(Self).map_err(failure)
    }

    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: &[u8]) -> PyResult<Self> {
        py.detach(|| gravefire::Game::from_bytes(data)).map(Self).map_err(failure)
    }

    #[getter]
    fn seconds(&self) -> f64 {
        self.0.seconds()
    }

    #[getter]
    fn players(&self) -> Vec<u32> {
        numbers(self.0.players())
    }

    #[getter]
    fn winners(&self) -> Option<Vec<u32>> {
        self.0.outcome().map(|outcome| numbers(outcome.winners))
    }

    #[getter]
    fn has_victory_rules(&self) -> bool {
        self.0.has_victory_rules()
    }

    fn is_out(&self, #[pyo3(from_py_with = arguments::player)] player: u8) -> PyResult<bool> {
        Ok(self.0.is_out(self.existing(player)?))
    }

    fn enemies(&self, #[pyo3(from_py_with = arguments::player)] player: u8) -> PyResult<Vec<u32>> {
        self.0.enemies(player).map(numbers).map_err(failure)
    }

    fn set_computer(&mut self, #[pyo3(from_py_with = arguments::player)] player: u8, level: &str) -> PyResult<()> {
        self.0.set_computer(player, difficulty(level)?).map_err(failure)
    }

    #[pyo3(signature = (ticks=1))]
    fn step(&mut self, py: Python<'_>, #[pyo3(from_py_with = tick_count)] ticks: u32) -> PyResult<()> {
        let (mut left, was_open) = (ticks, self.0.outcome().is_none());
        while left > 0 && !(was_open && self.0.outcome().is_some()) {
            let now = left.min(TICKS_BETWEEN_SIGNALS);
            py.detach(|| self.0.advance(now));
            py.check_signals()?;
            left -= now;
        }
        Ok(())
    }

    fn view(&self, #[pyo3(from_py_with = arguments::player)] player: u8) -> PyResult<View> {
        self.0.view(player).map(View).map_err(failure)
    }

    fn take_events(&mut self, #[pyo3(from_py_with = arguments::player)] player: u8) -> PyResult<Vec<Event>> {
        Ok(self.0.take_events(player).map_err(failure)?.into_iter().filter_map(Event::new).collect())
    }

    fn statistics<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = arguments::player)] player: u8,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (all, dict) = (self.0.statistics(player).map_err(failure)?, PyDict::new(py));
        macro_rules! copy {
            ($($field:ident)*) => { $(dict.set_item(stringify!($field), all.$field)?;)* };
        }
        copy!(units buildings fires life army_value gold_mined lumber_cut units_trained units_killed units_lost);
        copy!(buildings_built buildings_razed buildings_lost corpses_used);
        Ok(dict)
    }

    fn submit(
        &mut self,
        py: Python<'_>,
        #[pyo3(from_py_with = arguments::player)] player: u8,
        command: &Command,
    ) -> PyResult<()> {
        let Err(error) = self.0.submit(player, command.inner.clone()) else { return Ok(()) };
        let Some(key) = error.refusal() else { return Err(failure(error)) };
        let refused = Refused::new_err(format!("{}: {error} ({key})", command.text));
        refused.value(py).setattr("key", key)?;
        Err(refused)
    }

    fn click(&mut self, #[pyo3(from_py_with = arguments::player)] player: u8, text: &str) -> PyResult<()> {
        self.0.click(player, text).map_err(failure)
    }

    fn allows(&self, #[pyo3(from_py_with = arguments::player)] player: u8, command: &Command) -> PyResult<bool> {
        Ok(self.0.allows(self.existing(player)?, &command.inner))
    }

    fn legal_actions(&self, #[pyo3(from_py_with = arguments::player)] player: u8) -> PyResult<Vec<(u64, Action)>> {
        let actions = self.0.legal_actions(player).map_err(failure)?;
        Ok(actions.into_iter().map(|(unit, action)| (id_number(unit), Action(action))).collect())
    }

    fn all_actions(&self) -> Vec<Action> {
        self.0.all_actions().into_iter().map(Action).collect()
    }

    fn all_kinds(&self) -> Vec<String> {
        self.0.all_kinds().iter().map(ToString::to_string).collect()
    }

    fn hash(&self) -> u64 {
        self.0.hash()
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.save(path)).map_err(failure)
    }

    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(py, &py.detach(|| self.0.to_bytes()).map_err(failure)?))
    }

    fn record(&mut self, path: PathBuf) -> PyResult<()> {
        self.0.record(path).map_err(failure)
    }

    fn finish_recording(&mut self) -> PyResult<()> {
        self.0.finish_recording().map_err(failure)
    }

    #[pyo3(name = "clone")]
    fn duplicate(&self) -> Self {
        Self(self.0.clone())
    }

    fn __copy__(&self) -> Self {
        self.duplicate()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.duplicate()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Bound<'py, PyBytes>,))> {
        Ok((py.get_type::<Self>().getattr("from_bytes")?, (self.to_bytes(py)?,)))
    }
}

fn tick_count(value: &Bound<'_, PyAny>) -> PyResult<u32> {
    whole("a number of ticks", value)
}

/// A `Vec<u8>` would reach Python as `bytes`.
fn numbers(players: Vec<u8>) -> Vec<u32> {
    players.into_iter().map(u32::from).collect()
}
