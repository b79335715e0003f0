//! The set's sounds, each synthesised when its path is asked for, and the stock tables that give them their labels.

mod alerts;
mod buildings;
mod creatures;
mod elements;
mod events;
mod fire;
mod instruments;
mod missiles;
mod spells;
#[cfg(test)]
mod tests;
mod voice;
mod waveform;
mod weapon_impacts;

pub use events::with_sound_events;

use gravefire_formats::GamePath;
use gravefire_formats::slk::Table;
use std::sync::LazyLock;
use waveform::Waveform;

const FOLDER: &str = r"Sound\Gravefire";
const LOOKUPS: &str = r"UI\SoundInfo\AnimLookups.slk";
const SKINS: &str = r"UI\war3skins.txt";

/// Decides a sound's table, and how it is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Reply,
    Blow,
    /// Set off by a model's event.
    Event,
    /// Named by an ability's or a buff's row.
    Effect,
    Ambience,
    Interface,
}

impl Kind {
    const ALL: [Self; 6] = [Self::Reply, Self::Blow, Self::Event, Self::Effect, Self::Ambience, Self::Interface];

    fn table(self) -> GamePath {
        let name = ["UnitAck", "UnitCombat", "Anim", "Ability", "Ambience", "UI"][self as usize];
        GamePath::new(&format!(r"UI\SoundInfo\{name}Sounds.slk"))
    }

    fn flags(self) -> &'static str {
        match self {
            Self::Reply => "WANT3D,NODUPLICATES",
            Self::Blow | Self::Event => "WANT3D,RANDOMPITCH",
            Self::Effect | Self::Ambience => "WANT3D",
            Self::Interface => "",
        }
    }
}

struct Sound {
    label: String,
    kind: Kind,
    /// Out of 127. Every file is as loud as the next, so this is its place in the mix.
    volume: u8,
    /// How many files it has, each from a different run of the recipe.
    takes: u8,
    recipe: Box<dyn Fn(&mut Waveform) + Send + Sync>,
}

impl Sound {
    fn new(
        label: impl ToString,
        kind: Kind,
        volume: u8,
        recipe: impl Fn(&mut Waveform) + Send + Sync + 'static,
    ) -> Self {
        Self { label: label.to_string(), kind, volume, takes: 1, recipe: Box::new(recipe) }
    }

    fn takes(self, takes: u8) -> Self {
        Self { takes, ..self }
    }

    fn file_names(&self) -> impl Iterator<Item = String> {
        (1..=self.takes).map(|take| format!("{}{take}.wav", self.label))
    }

    fn row(&self) -> Vec<String> {
        let (files, volume) = (self.file_names().collect::<Vec<_>>().join(","), self.volume.to_string());
        let cells =
            [&self.label, &files, &format!(r"{FOLDER}\"), &volume, "1", "0.06", self.kind.flags(), "600", "2600"];
        cells.map(str::to_owned).into()
    }
}

static SOUNDS: LazyLock<Vec<Sound>> = LazyLock::new(|| {
    let families = [
        alerts::all,
        elements::all,
        weapon_impacts::all,
        buildings::all,
        creatures::all,
        fire::all,
        missiles::all,
        spells::all,
    ];
    families.into_iter().flat_map(|family| family()).collect()
});

pub fn paths() -> Vec<GamePath> {
    let files = SOUNDS.iter().flat_map(Sound::file_names).map(|name| GamePath::new(&format!(r"{FOLDER}\{name}")));
    Kind::ALL.map(Kind::table).into_iter().chain([LOOKUPS.into(), SKINS.into()]).chain(files).collect()
}

pub fn make(path: &GamePath) -> Option<Vec<u8>> {
    let slk = |columns: &str, rows| Table { columns: columns.split(' ').map(str::to_owned).collect(), rows }.to_slk();
    let text = match path.extension()? {
        "wav" => return synthesise(path).map(Waveform::into_wav),
        "txt" if *path == SKINS.into() => alerts::skins(),
        "slk" if *path == LOOKUPS.into() => slk("AnimSoundEvent SoundLabel", events::lookups()),
        "slk" => {
            let kind = Kind::ALL.into_iter().find(|kind| kind.table() == *path)?;
            let columns =
                "SoundName FileNames DirectoryBase Volume Pitch PitchVariance Flags MinDistance DistanceCutoff";
            slk(columns, SOUNDS.iter().filter(|sound| sound.kind == kind).map(Sound::row).collect())
        }
        _ => return None,
    };
    Some(text.into_bytes())
}

fn synthesise(path: &GamePath) -> Option<Waveform> {
    let name = path.key().strip_prefix(&FOLDER.to_lowercase())?.strip_prefix('\\')?;
    let take_of = |sound: &Sound| sound.file_names().position(|known| known.eq_ignore_ascii_case(name));
    let (sound, take) = SOUNDS.iter().find_map(|sound| Some((sound, take_of(sound)?)))?;
    let mut wave = Waveform::new(name, take);
    (sound.recipe)(&mut wave);
    Some(wave)
}
