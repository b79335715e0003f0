//! `war3map.w3i`: the map's name, players and teams.

use super::bytes::{Reader, Writer};
use super::{MapError, Result, TechAndTables};
use gravefire_base::{PlayerId, Vec2};

const OLDEST_VERSION: u32 = 8;
const NEWEST_VERSION: u32 = 39;

/// Texts are as stored, so they may be references to the map's strings.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct InfoFile {
    /// 18 is Reign of Chaos, 25 The Frozen Throne, 28 to 33 patches 1.31 to 2.0, and 39 patch 3.0.
    pub version: u32,
    pub name: String,
    pub author: String,
    pub description: String,
    pub suggested_players: String,
    /// The four corners between which the camera may move, as x and y in turn.
    pub camera_bounds: [f32; 8],
    /// Tiles, without the border.
    pub playable_size: [u32; 2],
    pub flags: u32,
    /// A letter, such as `L` for Lordaeron Summer.
    pub tileset: u8,
    /// 0 goes by the melee flag, 1 asks for the custom-game tables, 2 for the melee ones. Stored since version 23.
    pub data_set: u32,
    /// Stored since version 28.
    pub uses_lua: bool,
    pub loading_screen: LoadingScreen,
    pub players: Vec<PlayerSlot>,
    pub forces: Vec<Force>,
    pub tech_and_tables: TechAndTables,
    /// Why some of `tech_and_tables` could not be read. The rest of the map is still good.
    pub tech_and_tables_error: Option<MapError>,
}

/// Stored since version 18, and its model since 23.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LoadingScreen {
    /// The path of the map's own backdrop, or empty.
    pub model: String,
    pub text: String,
    pub title: String,
    pub subtitle: String,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct PlayerSlot {
    pub number: u32,
    pub controller: Controller,
    /// 1 Human, 2 Orc, 3 Undead, 4 Night Elf; any other number leaves the choice to the player.
    pub race: u32,
    pub fixed_start: bool,
    pub name: String,
    pub start: Vec2,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Controller {
    #[default]
    Human = 1,
    Computer = 2,
    Neutral = 3,
    Rescuable = 4,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Force {
    /// 0x1 allied, 0x2 allied victory, 0x8 shared vision, 0x10 shared control.
    pub flags: u32,
    /// One bit for each player number.
    pub players: u32,
    pub name: String,
}

impl InfoFile {
    pub const MELEE: u32 = 0x4;

    pub fn is_melee(&self) -> bool {
        self.flags & Self::MELEE != 0
    }

    /// Whether the map plays on the balance that was frozen for custom games.
    pub fn wants_custom_tables(&self) -> bool {
        self.data_set == 1 || self.data_set == 0 && !self.is_melee()
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader(bytes);
        let version = reader.word("version")?;
        let unknown = MapError(format!("version {version} is not one of {OLDEST_VERSION} to {NEWEST_VERSION}"));
        match version {
            ..OLDEST_VERSION => Err(unknown),
            OLDEST_VERSION..=NEWEST_VERSION => Self::read(reader, version),
            // A later patch may only have added to the end.
            _ => Self::read(reader, version).ok().filter(|info| !info.players.is_empty()).ok_or(unknown),
        }
    }

    fn read(reader: &mut Reader, version: u32) -> Result<Self> {
        let mut info = Self { version, ..Self::default() };
        let skipped = SkippedBytes::of(version);
        reader.bytes(skipped.editor_versions, "editor version")?;
        info.name = reader.text("name")?;
        info.author = reader.text("author")?;
        info.description = reader.text("description")?;
        info.suggested_players = reader.text("suggested players")?;
        reader.bytes(skipped.before_camera, "camera")?;
        info.camera_bounds = reader.reals("camera bounds")?;
        reader.bytes(skipped.margins, "margins")?;
        info.playable_size = [reader.word("width")?, reader.word("height")?];
        reader.bytes(skipped.before_flags, "flags")?;
        info.flags = reader.word("flags")?;
        info.tileset = reader.byte("tileset")?;
        for (screen, texts) in skipped.screen_texts.into_iter().enumerate() {
            let number = if version >= 18 { reader.word("loading screen")? } else { 0 };
            if screen == 0 {
                reader.bytes(skipped.loading_screen_race, "loading screen")?;
            } else if version >= 23 {
                info.data_set = number;
            }
            let mut texts = (0..texts).map(|_| reader.text("loading screen")).collect::<Result<Vec<_>>>()?;
            if screen == 0 && version >= 18 {
                let [subtitle, title, text, model] = [(); 4].map(|()| texts.pop().unwrap_or_default());
                info.loading_screen = LoadingScreen { model, text, title, subtitle };
            }
        }
        if version >= 23 {
            reader.bytes(skipped.fog_and_weather, "fog")?;
            reader.text("sound environment")?;
            reader.bytes(5, "light and water colour")?;
        }
        info.uses_lua = version >= 28 && reader.word("script language")? == 1;
        reader.bytes(skipped.modes_and_zoom, "graphics modes")?;
        reader.bytes(skipped.hd_water, "water settings")?;
        info.players = reader.list("players", PlayerId::COUNT as u32, |reader| read_player(reader, &skipped))?;
        // Some protectors end the file here too, with one byte.
        if reader.0.len() >= 4 {
            info.forces = reader.list("forces", PlayerId::COUNT as u32, |reader| {
                Ok(Force { flags: reader.word("flags")?, players: reader.word("players")?, name: reader.text("name")? })
            })?;
            info.tech_and_tables_error = info.tech_and_tables.read(reader, version).err();
        }
        Ok(info)
    }

    /// In the layout of its `version`.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (version, skipped) = (self.version, SkippedBytes::of(self.version));
        let mut writer = Writer::default();
        writer.word(version).zeros(skipped.editor_versions);
        writer.text(&self.name).text(&self.author).text(&self.description).text(&self.suggested_players);
        writer.zeros(skipped.before_camera).reals(&self.camera_bounds).zeros(skipped.margins);
        writer.word(self.playable_size[0]).word(self.playable_size[1]).zeros(skipped.before_flags);
        writer.word(self.flags).bytes(&[self.tileset]);
        let numbers = [(u32::MAX, skipped.loading_screen_race), (self.data_set, 0)];
        let LoadingScreen { model, text, title, subtitle } = &self.loading_screen;
        let screens = [[model.as_str(), text, title, subtitle], [""; 4]];
        for (((number, extra), count), texts) in numbers.into_iter().zip(skipped.screen_texts).zip(screens) {
            if version >= 18 {
                writer.word(number);
            }
            writer.zeros(extra);
            texts[texts.len() - count..].iter().for_each(|text| _ = writer.text(text));
        }
        if version >= 23 {
            writer.zeros(skipped.fog_and_weather).text("").zeros(1).word(u32::MAX);
        }
        if version >= 28 {
            writer.word(self.uses_lua.into());
        }
        writer.zeros(skipped.modes_and_zoom + skipped.hd_water).list(&self.players, |writer, player| {
            writer.word(player.number).word(player.controller as u32).word(player.race).zeros(skipped.player_hud);
            writer.word(player.fixed_start.into());
            writer.text(&player.name).reals(&[player.start.x, player.start.y]).zeros(skipped.start_priorities);
        });
        writer.list(&self.forces, |writer, force| {
            writer.word(force.flags).word(force.players).text(&force.name);
        });
        self.tech_and_tables.write(&mut writer, version);
        writer.0
    }
}

fn read_player(reader: &mut Reader, skipped: &SkippedBytes) -> Result<PlayerSlot> {
    let number = reader.word("number")?;
    let controller = match reader.word("controller")? {
        1 => Controller::Human,
        2 => Controller::Computer,
        4 => Controller::Rescuable,
        _ => Controller::Neutral,
    };
    let race = reader.word("race")?;
    reader.bytes(skipped.player_hud, "HUD skin")?;
    let fixed_start = reader.word("flags")? & 1 != 0;
    let (name, [x, y]) = (reader.text("name")?, reader.reals("start")?);
    reader.bytes(skipped.start_priorities, "start priorities")?;
    Ok(PlayerSlot { number, controller, race, fixed_start, name, start: Vec2::new(x, y) })
}

/// The sizes, in bytes, of the parts that we pass over. They are all that differs between most versions.
struct SkippedBytes {
    editor_versions: usize,
    before_camera: usize,
    margins: usize,
    before_flags: usize,
    loading_screen_race: usize,
    /// How many texts the loading screen and the prologue have.
    screen_texts: [usize; 2],
    fog_and_weather: usize,
    modes_and_zoom: usize,
    hd_water: usize,
    player_hud: usize,
    start_priorities: usize,
}

impl SkippedBytes {
    fn of(version: u32) -> Self {
        let since = |first: u32, size: usize| if version >= first { size } else { 0 };
        Self {
            editor_versions: since(18, 8) + since(27, 16),
            before_camera: 24 - since(9, 24),
            margins: since(15, 16),
            before_flags: 4 - since(9, 4),
            loading_screen_race: since(39, 4),
            screen_texts: match version {
                ..10 => [0, 0],
                10 => [2, 0],
                11..15 => [2, 2],
                18..23 => [3, 3],
                _ => [4, 4],
            },
            fog_and_weather: 20 + since(25, 4) + since(39, 24),
            modes_and_zoom: since(29, 4) + since(30, 4) + since(32, 8) + since(33, 4),
            hd_water: since(34, 32) + since(35, 4) + since(38, 4),
            player_hud: since(39, 4),
            start_priorities: 8 + since(31, 8),
        }
    }
}
