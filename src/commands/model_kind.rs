//! The values of `--as`, which `check` and `view` share.

use gravefire_scenario::check::Role;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ModelKind {
    Unit,
    Building,
    Hero,
    /// Anything that neither burns nor decays; also `missile`, `doodad`, `destructable` or `item`
    #[value(aliases = ["missile", "doodad", "destructable", "item"])]
    Effect,
}

impl From<ModelKind> for Role {
    fn from(kind: ModelKind) -> Self {
        match kind {
            ModelKind::Unit => Self::Unit,
            ModelKind::Building => Self::Building,
            ModelKind::Hero => Self::Hero,
            ModelKind::Effect => Self::Effect,
        }
    }
}
