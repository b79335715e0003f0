//! Viewers' streams of encoded views. On a pool, each is made by its own thread.

use crate::Match;
use gravefire_protocol::{Encoder, Fidelity, Packet, UnitId, ViewUpdate, Viewer};
use gravefire_sim::{ViewFeed, map_on_pool};

/// What one client has been sent. It belongs to one match.
#[derive(Clone)]
pub struct ViewStream {
    feed: ViewFeed,
    pub encoder: Encoder,
}

impl ViewStream {
    /// It may begin at any time: its first update is the whole of the present.
    pub fn new(viewer: Viewer, fidelity: Fidelity) -> Self {
        Self { feed: ViewFeed::new(viewer), encoder: Encoder::new(fidelity) }
    }

    pub fn viewer(&self) -> Viewer {
        self.feed.viewer()
    }

    pub fn set_viewer(&mut self, viewer: Viewer) {
        self.feed.set_viewer(viewer);
    }

    /// From now on its views say which corpses these casters would use.
    pub fn preview_corpses(&mut self, casters: Vec<UnitId>) {
        self.feed.previewed = casters;
    }
}

pub(crate) fn encode_all<T: Send>(
    world: &mut gravefire_sim::World,
    streams: Vec<&mut ViewStream>,
    encode: fn(&mut Encoder, ViewUpdate) -> T,
) -> Vec<T> {
    if streams.is_empty() {
        return Vec::new();
    }
    let changes = world.changes(streams.iter().map(|stream| stream.viewer()));
    map_on_pool(streams, |stream| encode(&mut stream.encoder, changes.follow(&mut stream.feed)))
}

impl Match {
    /// One tick's packets for each stream, over links that may lose some. Cues are missed unless this is called after
    /// every step.
    pub fn packets(&mut self, streams: Vec<&mut ViewStream>) -> Vec<Vec<Packet>> {
        encode_all(&mut self.world, streams, Encoder::packets_of_update)
    }
}
