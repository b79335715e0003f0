//! What a player knows of the ground that it does not see, as it was last seen.

use gravefire_protocol::{Corners, Fog, UnitId, UnitView};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Knowledge {
    pub fog: Fog,
    pub blight: Corners,
    #[serde(rename = "fallen_props")]
    pub destroyed_props: BTreeSet<u32>,
    #[serde(default)]
    pub empty_camps: BTreeSet<u32>,
    /// Only those out of sight.
    pub buildings: BTreeMap<UnitId, UnitView>,
}
