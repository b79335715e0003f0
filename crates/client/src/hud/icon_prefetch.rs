//! Decodes icons on another thread before they are shown. The starter set draws each from its model, which takes
//! about as long as a frame, and a command card can show a dozen new ones at once.

use crate::World;
use gravefire_animation::{Library, Notice};
use gravefire_base::ObjectId;
use gravefire_formats::texture::{self, RgbaImage};
use gravefire_formats::{FileError, FileSource, GamePath};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

type Decoded = Result<RgbaImage, Notice>;

/// A map's builder may offer hundreds of types, and most are never looked at.
const MAX_WAITING: usize = 256;

#[derive(Default)]
pub struct IconPrefetch {
    seen_types: BTreeSet<ObjectId>,
    /// Whichever thread comes to one first decodes it, and the other waits.
    waiting: BTreeMap<GamePath, Arc<OnceLock<Decoded>>>,
}

impl IconPrefetch {
    /// Starts on the icons of each type that has come into view, and of what it makes if it is the player's.
    pub fn follow(&mut self, world: &World, library: &Library, is_loaded: impl Fn(&GamePath) -> bool) {
        let (rules, mut jobs) = (&world.rules, Vec::new());
        for unit in world.view().units.values().filter(|unit| self.seen_types.insert(unit.kind)) {
            let maker = rules.units.get(unit.kind).filter(|_| unit.private.is_some());
            let offers = maker.into_iter().flat_map(|maker| rules.offers(maker)).map(|offer| offer.id);
            for path in [unit.kind].into_iter().chain(offers).filter_map(|id| rules.label(id, 0).icon) {
                if self.waiting.len() < MAX_WAITING && !is_loaded(&path) && !self.waiting.contains_key(&path) {
                    jobs.push((path.clone(), Arc::downgrade(self.waiting.entry(path).or_default())));
                }
            }
        }
        if !jobs.is_empty() {
            let files = library.files().clone();
            std::thread::spawn(move || {
                for (path, slot) in jobs {
                    let Some(slot) = slot.upgrade() else { continue };
                    slot.get_or_init(|| decode(files.as_ref(), &path));
                }
            });
        }
    }

    pub fn take(&mut self, library: &Library, path: &GamePath) -> Decoded {
        self.waiting.remove(path).unwrap_or_default().get_or_init(|| decode(library.files().as_ref(), path)).clone()
    }
}

fn decode(files: &dyn FileSource, path: &GamePath) -> Decoded {
    let missing = || Notice::Broken(FileError::new(path, "this icon is missing; a name is written in its place"));
    let file = texture::find(files, path).map_err(Notice::Broken)?.ok_or_else(missing)?;
    texture::decode(&file.bytes).map_err(|error| Notice::Broken(FileError::new(&file.location, error)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{Fixture, files};

    #[test]
    fn a_workers_buildings_are_fetched_once_and_match_what_is_decoded_on_demand() {
        let (mut fixture, library) = (Fixture::new(), Library::new(Arc::new(files())));
        fixture.spawn("hpea", 0, 0.0, 0.0);
        let (world, mut prefetch) = (&fixture.world, IconPrefetch::default());
        let farm = world.rules.label(ObjectId::new(b"hhou"), 0).icon.unwrap();
        prefetch.follow(world, &library, |_| false);
        assert!(prefetch.waiting.contains_key(&farm));
        assert_eq!(prefetch.take(&library, &farm).unwrap(), decode(library.files().as_ref(), &farm).unwrap());
        prefetch.follow(world, &library, |_| false);
        assert!(!prefetch.waiting.contains_key(&farm));
    }
}
