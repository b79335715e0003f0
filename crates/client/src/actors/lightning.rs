//! Lightning: the kinds in the game's table, and the bolts that spells and scripts draw with them.

use super::{FrameContext, UnitActor};
use crate::world::World;
use glam::{Vec3, Vec4};
use gravefire_animation::{Library, Notice};
use gravefire_base::{ObjectId, Random, Vec2};
use gravefire_data::tables::layered_rows;
use gravefire_data::{FileStack, ObjectKind};
use gravefire_formats::{FileError, GamePath, texture};
use gravefire_protocol::{Cue, CueKind, UnitId};
use gravefire_render::Beam;
use std::collections::BTreeMap;

const TABLE: &str = r"Splats\LightningData.slk";
/// Of spells' bolts, and again of a script's. Past this, spells' oldest vanish and a script's newest are not drawn.
const MAX_BOLTS: usize = 512;
const MAX_PIECES: f32 = 48.0;
/// How many times a second a bolt takes a new shape.
const FLICKER: f64 = 15.0;
/// Seconds. A bolt that lasts less than twice this does not fade, since a channel renews such ones.
const FADE: f64 = 0.3;
/// Where a bolt meets a unit that is not drawn.
const CHEST_HEIGHT: f32 = 60.0;

type Row = BTreeMap<String, String>;

struct LightningType {
    image: Option<GamePath>,
    color: Vec4,
    width: f32,
    piece_length: f32,
    /// How far it strays from the straight line, as a share of its length.
    noise: f32,
    /// Copies of its image on each piece. Below 0, the image flows from the end to the start.
    repeats: f32,
}

impl LightningType {
    /// For a name that the table lacks.
    const PLAIN: Self = Self {
        image: None,
        color: Vec4::new(0.35, 0.55, 1.0, 1.0),
        width: 44.0,
        piece_length: 45.0,
        noise: 0.05,
        repeats: 0.5,
    };

    /// A cell that holds no number is as the plain kind has it.
    fn read(row: &Row) -> Self {
        let number = |column: &str| row.get(column)?.trim().parse::<f32>().ok().filter(|number| number.is_finite());
        let image = row.get("file").map(|file| {
            let path = format!(r"{}\{file}", row.get("dir").map_or("", String::as_str));
            GamePath::new(path.trim_start_matches('\\')).with_extension("blp")
        });
        Self {
            image,
            color: Vec4::from(["r", "g", "b", "a"].map(|channel| number(channel).unwrap_or(255.0))) / 255.0,
            width: number("width").unwrap_or(Self::PLAIN.width).clamp(0.0, 1000.0),
            piece_length: number("avgseglen").unwrap_or(Self::PLAIN.piece_length).max(1.0),
            noise: number("noisescale").unwrap_or(Self::PLAIN.noise).clamp(0.0, 1.0),
            repeats: number("texcoordscale").unwrap_or(Self::PLAIN.repeats).clamp(-100.0, 100.0),
        }
    }

    fn beam(&self, [from, to]: [Vec3; 2], tint: Vec4, seed: u64, now: f64) -> Beam<'_> {
        let (length, mut random) = (from.distance(to), Random::new(seed << 32 ^ (now * FLICKER) as u64));
        let pieces = (length / self.piece_length).round().clamp(2.0, MAX_PIECES) as u16;
        let reach = (self.noise * length).min(self.piece_length / 2.0);
        let point = |place: u16| {
            let stray = Vec3::from([(); 3].map(|()| random.between(-reach, reach)));
            let is_end = place == 0 || place == pieces;
            from.lerp(to, f32::from(place) / f32::from(pieces)) + if is_end { Vec3::ZERO } else { stray }
        };
        let (path, flowed) = ((0..=pieces).map(point).collect(), -(now * 2.0).fract() as f32);
        let repeats = [flowed, flowed + self.repeats * f32::from(pieces)];
        Beam { path, width: self.width, image: self.image.as_ref(), repeats, color: self.color * tint }
    }
}

/// By upper-case name.
pub struct LightningTypes(BTreeMap<String, LightningType>);

impl LightningTypes {
    /// A kind whose image is missing is drawn without one, and a table that is broken is reported.
    pub fn load(files: &FileStack, library: &Library) -> Self {
        let rows = layered_rows(files, TABLE).map_err(|error: FileError| library.report(Notice::Broken(error)));
        let kinds = rows.unwrap_or_default().into_iter().map(|(name, row)| {
            let mut kind = LightningType::read(&row);
            if kind.image.take_if(|image| !matches!(texture::find(files, image), Ok(Some(_)))).is_some() {
                kind.color *= LightningType::PLAIN.color;
            }
            (name.to_ascii_uppercase(), kind)
        });
        Self(kinds.collect())
    }

    fn get(&self, name: &str) -> &LightningType {
        self.0.get(&name.to_ascii_uppercase()).unwrap_or(&LightningType::PLAIN)
    }
}

struct Bolt {
    name: String,
    seed: u64,
    units: [UnitId; 2],
    /// Where those were last seen.
    ends: [Vec3; 2],
    until: f64,
    fades: bool,
}

/// The bolts that cues have started.
#[derive(Default)]
pub struct Bolts(Vec<Bolt>);

impl Bolts {
    /// It takes the place of a bolt of its kind between the same units.
    pub fn start(&mut self, cue: &Cue, time: f64, world: &World) {
        let CueKind::Lightning { row, kind, ends, length } = cue.kind else { return };
        let Some(name) = name_of(world, row, kind) else { return };
        let units = ends.map(|(id, _)| id);
        self.0.retain(|bolt| bolt.units != units || bolt.name != name);
        self.0.drain(..self.0.len().saturating_sub(MAX_BOLTS - 1));
        let ends = ends.map(|(_, at): (_, Vec2)| world.ground(at) + Vec3::Z * CHEST_HEIGHT);
        let (until, fades) = (time + length.seconds(), length.seconds() >= 2.0 * FADE);
        self.0.push(Bolt { name: name.to_owned(), seed: cue.sequence, units, ends, until, fades });
    }

    pub fn advance(&mut self, frame: &FrameContext, unit_actors: &[UnitActor]) {
        self.0.retain(|bolt| frame.world.seconds() <= bolt.until);
        for (id, end) in self.0.iter_mut().flat_map(|bolt| bolt.units.into_iter().zip(&mut bolt.ends)) {
            *end = UnitActor::find(unit_actors, id).map_or(*end, UnitActor::chest);
        }
    }

    /// These, and those of the script.
    pub fn beams<'a>(&self, world: &World, types: &'a LightningTypes) -> Vec<Beam<'a>> {
        let now = world.seconds();
        let of_spells = self.0.iter().map(|bolt| {
            let opacity = if bolt.fades { ((bolt.until - now) / FADE).min(1.0) as f32 } else { 1.0 };
            types.get(&bolt.name).beam(bolt.ends, Vec3::ONE.extend(opacity), bolt.seed, now)
        });
        let of_script = world.view().screen.lightning.iter().take(MAX_BOLTS);
        let of_script =
            of_script.map(|it| types.get(&it.kind).beam(it.ends.map(Vec3::from), it.colour.into(), it.id.into(), now));
        of_spells.chain(of_script).collect()
    }
}

/// One of the `LightningEffect` list of an ability, or failing that of its buff. The last stands for any after it.
fn name_of(world: &World, row: ObjectId, place: u8) -> Option<&str> {
    let listed = |kind, id| {
        let names = world.rules.tables.get(kind, id)?.items("Lightningeffect");
        names.take(usize::from(place) + 1).last().filter(|name| !gravefire_formats::text::is_blank(name))
    };
    let buff = || world.rules.abilities.get(row)?.level(1).common().ok()?.buff;
    listed(ObjectKind::Ability, row).or_else(|| listed(ObjectKind::Buff, buff()?))
}
