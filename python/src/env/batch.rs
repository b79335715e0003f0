//! Many games, stepped together with the GIL released. A single environment is a batch of one.

use super::agent::Agent;
use super::arrays::Arrays;
use super::episode::{Episode, REWARD_COUNT, Rules, Seat, Start, Status, reward_names};
use super::layout::{self, PARTS};
use super::threads::Threads;
use super::{Layout, check_choice};
use crate::arguments::{difficulty, id_number, wrong_type};
use crate::game::{Game, Map, Player, Scenario};
use crate::{Error, failure};
use numpy::PyArray1;
use pyo3::exceptions::{PyIndexError, PyRuntimeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use std::path::PathBuf;
use std::sync::Arc;

#[pyclass(module = "gravefire._native")]
pub struct Batch {
    rules: Arc<Rules>,
    /// `None` before the first reset.
    episodes: Vec<Option<Episode>>,
    threads: Threads,
    reward_names: Arc<[Py<PyString>]>,
}

fn read_start(start: &Bound<'_, PyAny>) -> PyResult<Start> {
    if let Ok((map, players)) = start.extract::<(PyRef<'_, Map>, Vec<PyRef<'_, Player>>)>() {
        return Ok(Start::Skirmish(map.0.clone(), players.iter().map(|player| player.0.clone()).collect()));
    }
    let (scenario, computers): (PyRef<'_, Scenario>, Vec<(u8, String)>) =
        start.extract().map_err(|_| wrong_type("a map with its players, or a scenario with its computers", start))?;
    let computers = computers.iter().map(|(player, word)| Ok((*player, difficulty(word)?)));
    Ok(Start::Scenario(scenario.0.clone(), computers.collect::<PyResult<_>>()?))
}

impl Batch {
    fn episode(&self, game: usize) -> PyResult<&Episode> {
        let episode =
            self.episodes.get(game).ok_or_else(|| PyIndexError::new_err(format!("there is no game {game}")))?;
        episode.as_ref().ok_or_else(|| PyRuntimeError::new_err("call reset() first"))
    }

    fn seat(&self, row: usize) -> PyResult<(&Episode, &Seat)> {
        let episode = self.episode(row / self.rules.players.len())?;
        Ok((episode, &episode.seats[row % self.rules.players.len()]))
    }

    /// A game that is given a seed starts afresh in place of stepping. Nothing changes unless every argument is good.
    /// `collect` then runs on the same threads, while they are still awake.
    fn advance<T: Send>(
        &mut self,
        py: Python<'_>,
        actions: &[i64],
        seeds: &[Option<u64>],
        collect: fn(&[&Agent], &layout::Layout, &Threads) -> T,
    ) -> PyResult<T> {
        let (rules, agents, games) = (&*self.rules, self.rules.players.len(), self.episodes.len());
        let choices = actions.chunks(PARTS.len()).map(|action| check_choice(&rules.layout, action));
        let choices = choices.collect::<PyResult<Vec<_>>>()?;
        if (choices.len(), seeds.len()) != (games * agents, games) {
            return Err(PyValueError::new_err(format!("expected {} actions and {games} seeds", games * agents)));
        }
        for game in (0..games).filter(|&game| seeds[game].is_none()) {
            if self.episode(game)?.status != Status::Running {
                return Err(PyRuntimeError::new_err("the episode is over: call reset()"));
            }
        }
        let advance = |(game, episode): (usize, &mut Option<Episode>)| match seeds[game] {
            Some(seed) => {
                episode.iter_mut().try_for_each(|old| old.game.finish_recording())?;
                Episode::new(rules, seed).map(|new| *episode = Some(new))
            }
            None => episode.iter_mut().try_for_each(|it| it.step(rules, &choices[game * agents..][..agents])),
        };
        let (episodes, threads) = (&mut self.episodes, &self.threads);
        py.detach(|| {
            threads.try_for_each(episodes.iter_mut().enumerate(), advance)?;
            let seats = episodes.iter().flatten().flat_map(|episode| &episode.seats);
            Ok(collect(&seats.map(|seat| &seat.agent).collect::<Vec<_>>(), &rules.layout, threads))
        })
        .map_err(failure)
    }

    /// `component` gives the value for each of the rewards' names.
    fn info<'py, T: IntoPyObject<'py>>(
        &self,
        masks: Bound<'py, PyTuple>,
        component: impl Fn(usize) -> T,
        refused: impl IntoPyObject<'py>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let py = masks.py();
        let (info, rewards) = (PyDict::new(py), PyDict::new(py));
        for (index, name) in self.reward_names.iter().enumerate() {
            rewards.set_item(name, component(index))?;
        }
        info.set_item(intern!(py, "action_mask"), masks)?;
        info.set_item(intern!(py, "rewards"), rewards)?;
        info.set_item(intern!(py, "refused"), refused)?;
        Ok(info)
    }
}

#[pymethods]
impl Batch {
    /// `pace` is the frame skip and the longest episode in seconds, and `size` the number of games and of threads.
    #[new]
    fn new(
        start: &Bound<'_, PyAny>,
        layout: &Layout,
        players: Vec<u8>,
        weights: [f64; REWARD_COUNT],
        pace: (u32, f64),
        size: (u16, u16),
    ) -> PyResult<Self> {
        let ((frame_skip, max_seconds), (games, threads)) = (pace, size);
        if players.is_empty() || games == 0 {
            return Err(PyValueError::new_err("a batch needs a player and a game"));
        }
        let threads = Threads::new(threads.into()).map_err(|error| Error::new_err(error.to_string()))?;
        let layout = layout.0.clone();
        let rules = Rules { start: read_start(start)?, layout, players, frame_skip, max_seconds, weights };
        let reward_names = reward_names().into_iter().map(|name| PyString::intern(start.py(), name).unbind()).collect();
        Ok(Self { rules: Arc::new(rules), episodes: vec![None; games.into()], threads, reward_names })
    }

    /// What a vector environment's step gives, with a row for each agent of each game. `actions` are end to end.
    fn step_stacked<'py>(
        &mut self,
        py: Python<'py>,
        actions: Vec<i64>,
        seeds: Vec<Option<u64>>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let arrays = self.advance(py, &actions, &seeds, Arrays::stacked)?;
        let episodes = || self.episodes.iter().flatten();
        let seats = || episodes().flat_map(|episode| &episode.seats);
        let (observations, masks) = arrays.into_numpy(py, &self.rules.layout)?;
        let has_status = |wanted| {
            PyArray1::from_iter(py, episodes().flat_map(|it| it.seats.iter().map(move |_| it.status == wanted)))
        };
        let component = |index: usize| PyArray1::from_iter(py, seats().map(|seat| seat.rewards[index]));
        let info = self.info(masks, component, PyArray1::from_iter(py, seats().map(|seat| seat.was_refused)))?;
        let rewards = PyArray1::from_iter(py, seats().map(|seat| seat.reward(&self.rules)));
        (observations, rewards, has_status(Status::Terminated), has_status(Status::Truncated), info).into_pyobject(py)
    }

    /// What a single environment's step gives, for each agent of the one game. It is made here since slicing the
    /// stacked arrays in Python takes as long as a small fight's step.
    fn step_each<'py>(
        &mut self,
        py: Python<'py>,
        actions: Vec<i64>,
        seed: Option<u64>,
    ) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let each = |agents: &[&Agent], layout: &layout::Layout, _: &Threads| {
            agents.iter().map(|agent| Arrays::of(agent, layout)).collect()
        };
        let arrays: Vec<Arrays> = self.advance(py, &actions, &[seed], each)?;
        let Episode { seats, status, .. } = self.episode(0)?;
        let report = |(seat, arrays): (&Seat, Arrays)| {
            let (observation, masks) = arrays.into_numpy(py, &self.rules.layout)?;
            let info = self.info(masks, |index| seat.rewards[index], seat.was_refused)?;
            let [terminated, truncated] = [Status::Terminated, Status::Truncated].map(|wanted| *status == wanted);
            (observation, seat.reward(&self.rules), terminated, truncated, info).into_pyobject(py)
        };
        seats.iter().zip(arrays).map(report).collect()
    }

    #[pyo3(signature = (row, order, unit=None))]
    fn masks_given<'py>(
        &self,
        py: Python<'py>,
        row: usize,
        order: i64,
        unit: Option<i64>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let [order, first, ..] = check_choice(&self.rules.layout, &[order, unit.unwrap_or(0), 0, 0, 0])?;
        let (episode, seat) = self.seat(row)?;
        let mask = py.detach(|| seat.agent.mask_given(&episode.game, order, unit.map(|_| first)));
        PyTuple::new(py, self.rules.layout.parts().map(|part| PyArray1::from_slice(py, &mask[part])))
    }

    /// The parts end to end.
    fn mask<'py>(&self, py: Python<'py>, row: usize) -> PyResult<Bound<'py, PyArray1<bool>>> {
        Ok(PyArray1::from_iter(py, self.seat(row)?.1.agent.mask.iter().map(|&bit| bit == 1)))
    }

    fn unit_ids(&self, row: usize) -> PyResult<Vec<u64>> {
        Ok(self.seat(row)?.1.agent.unit_ids().map(id_number).collect())
    }

    fn game(&self, game: usize) -> PyResult<Game> {
        Ok(Game(self.episode(game)?.game.clone()))
    }

    fn record(&mut self, game: usize, path: PathBuf) -> PyResult<()> {
        self.episode(game)?;
        self.episodes[game].iter_mut().try_for_each(|episode| episode.game.record(&path)).map_err(failure)
    }

    fn finish_recording(&mut self) -> PyResult<()> {
        self.episodes.iter_mut().flatten().try_for_each(|episode| episode.game.finish_recording()).map_err(failure)
    }

    #[pyo3(name = "clone")]
    fn duplicate(&self) -> Self {
        let Self { rules, episodes, threads, reward_names } = self;
        Self {
            rules: rules.clone(),
            episodes: episodes.clone(),
            threads: threads.clone(),
            reward_names: reward_names.clone(),
        }
    }
}
