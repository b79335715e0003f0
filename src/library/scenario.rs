use super::Error;
use super::game::open_files;
use gravefire_base::Millis;
use gravefire_data::fire::FireMode;
use gravefire_scenario as scenario;
use std::path::Path;
use std::sync::Arc;

/// A scenario file, or a map that its own script starts. Open it once, and start any number of games from it.
#[derive(Clone)]
pub struct Scenario(pub(super) Arc<scenario::Scenario>);

impl Scenario {
    /// A `.toml` file or `siege`, with the starter set's rules. Anything else is a map such as `grave-harvest`, which
    /// gets its default seats. To choose them, write a scenario with `map`, `script = true` and `seats`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_with_data(path, &[] as &[&Path])
    }

    /// `data` is as for [`Map::open_with_data`](crate::Map::open_with_data).
    pub fn open_with_data(path: impl AsRef<Path>, data: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let (path, files) = (path.as_ref(), open_files(data)?);
        let is_file = path == Path::new("siege") || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        let scenario = match is_file {
            true => scenario::Scenario::load(path, &files, FireMode::Standard),
            false => scenario::Scenario::of_scripted_map(path, Millis::ZERO, &files, FireMode::Standard),
        };
        Ok(Self(Arc::new(scenario.map_err(Error::new)?)))
    }

    /// The player whom it means a person to command.
    pub fn player(&self) -> u8 {
        self.0.player.0
    }

    /// Its `duration`, or else the last time that it names, if it names any. A game may go on past it.
    pub fn seconds(&self) -> Option<f64> {
        (self.0.duration() > Millis::ZERO).then(|| self.0.duration().seconds())
    }

    /// What in it or in the data could not be used.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }
}
