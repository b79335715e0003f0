use super::model_kind::ModelKind;
use super::values::{size, within};
use crate::file_kind::{self, FileKind};
use crate::options::GlobalOptions;
use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use gravefire_app::viewer::{self, Activity, Markers, Message, ShownModel, ViewOptions, ViewerAssets};
use gravefire_data::fire::FireFamily;
use std::path::PathBuf;
use std::process::ExitCode;

/// Show a model as it burns and decays, in a window or as a picture.
///
/// Textures are looked for beside the model, then in the data. The starter set's fires are always there to fall back
/// on. The window takes a dropped file, and reloads the model when it changes.
#[derive(clap::Args)]
pub struct View {
    /// An MDX or MDL file, or a path in the game data such as Buildings/Human/Farm/Farm.mdx.
    #[arg(required_unless_present = "sheet")]
    model: Option<PathBuf>,

    /// Life left. Fires start at 75 and grow at 50 and 25. At 0 it is dead, and --time counts from its death.
    #[arg(long, value_name = "PERCENT", default_value = "100", value_parser = within(0.0..=100.0))]
    life: f32,

    /// Whose fire it burns with.
    #[arg(long, value_enum, ignore_case = true, default_value = "human")]
    race: Race,

    /// A sequence's name or number, or words to choose one by [default: Stand].
    #[arg(long, value_name = "NAME")]
    sequence: Option<String>,

    /// Seconds into the sequence.
    #[arg(long, value_name = "SECONDS", value_parser = within(0.0..=1e6))]
    time: Option<f32>,

    /// Show it being built, when it does not burn.
    #[arg(long)]
    construction: bool,

    /// Show its alternate form, such as a rooted Ancient's. A --sequence with that word does the same.
    #[arg(long)]
    alternate: bool,

    /// What it is for, and so how it dies [default: a guess from its sequences and attachment points].
    #[arg(long = "as", value_enum, value_name = "KIND", ignore_case = true)]
    kind: Option<ModelKind>,

    /// Write a PNG picture, and open no window.
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Write one labelled picture of each thing that can happen to it, such as fire and decay, to FILE or to --out.
    #[arg(long, value_name = "FILE", conflicts_with = "construction")]
    sheet: Option<Option<PathBuf>>,

    /// Pixels across and down the picture [default: 1280x720], or each cell of a sheet [default: 480x400].
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[u32; 2]>,

    /// Degrees round the model from its front.
    #[arg(long, value_name = "DEGREES", default_value = "-25", allow_negative_numbers = true, value_parser = within(-360.0..=360.0))]
    angle: f32,

    /// Degrees above level. The game looks from 56.
    #[arg(long, value_name = "DEGREES", default_value = "30", allow_negative_numbers = true, value_parser = within(-89.0..=89.0))]
    pitch: f32,

    /// How large the model is; 1 fits it.
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = within(0.05..=20.0))]
    zoom: f32,

    /// Which attachment points to label [default: sprite in the window, none in a picture].
    #[arg(long, value_enum, value_name = "WHICH")]
    markers: Option<Points>,

    /// Leave out the ground, to see what is under it.
    #[arg(long)]
    no_ground: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Race {
    Human,
    Orc,
    Undead,
    #[value(name = "nightelf", alias = "night-elf")]
    NightElf,
    /// Burns as humans do, as do creeps, naga, demons, critters and commoners
    #[value(aliases = ["creeps", "naga", "demon", "critters", "commoner", "unknown"])]
    Other,
}

#[derive(Clone, Copy, ValueEnum)]
enum Points {
    None,
    Sprite,
    All,
}

impl View {
    pub fn run(mut self, options: &GlobalOptions) -> Result<ExitCode> {
        // In `view --sheet MODEL --out FILE`, the flag has taken the model for its own value.
        let Some(model) = self.model.take().or_else(|| self.sheet.as_mut()?.take()) else {
            bail!("name the model to show");
        };
        let out = match (self.sheet.clone(), self.out.take()) {
            (Some(Some(_)), Some(_)) => bail!("give the sheet's file after --sheet or after --out, not both"),
            (Some(None), None) => bail!("--sheet needs a file to write: `--sheet FILE.png`"),
            (sheet, out) => sheet.flatten().or(out),
        };
        if let Some(out) =
            out.as_ref().filter(|out| !out.extension().is_some_and(|end| end.eq_ignore_ascii_case("png")))
        {
            bail!("{}: a picture's name must end in .png", out.display());
        }
        file_kind::expect(&model, &[FileKind::Model])?;
        let assets = ViewerAssets::new(options.files()?, options.fire())?;
        let shown = self.shown(&assets, model)?;
        let markers = match self.markers.unwrap_or(if out.is_some() { Points::None } else { Points::Sprite }) {
            Points::None => Markers::None,
            Points::Sprite => Markers::Sprites,
            Points::All => Markers::All,
        };
        let view_options =
            ViewOptions { angle: self.angle, pitch: self.pitch, zoom: self.zoom, ground: !self.no_ground, markers };
        let Some(out) = out else {
            viewer::show(assets, shown, view_options, log)
                .context("no window for the viewer; --out FILE.png needs none")?;
            return Ok(ExitCode::SUCCESS);
        };
        let picture = match self.sheet {
            Some(_) => viewer::sheet(&assets, &shown, &view_options, self.size.unwrap_or([480, 400]).into()),
            None => viewer::picture(&assets, &shown, &view_options, self.size.unwrap_or([1280, 720]).into()),
        };
        assets.take_messages().iter().for_each(log);
        picture?.save(&out).with_context(|| format!("cannot write {}", out.display()))?;
        Ok(ExitCode::SUCCESS)
    }

    fn shown(&self, assets: &ViewerAssets, model: PathBuf) -> Result<ShownModel> {
        let mut shown = ShownModel::open(assets, &model, self.kind.map(Into::into))?;
        if self.alternate && !shown.has_alternate_form() {
            bail!("{}: it has no alternate form: no sequence is named like \"Stand Alternate\"", model.display());
        }
        shown.alternate = self.alternate;
        shown.set_construction(self.construction);
        shown.life = self.life;
        shown.race = match self.race {
            Race::Human | Race::Other => FireFamily::Human,
            Race::Orc => FireFamily::Orc,
            Race::Undead => FireFamily::Undead,
            Race::NightElf => FireFamily::NightElf,
        };
        if let Some(name) = &self.sequence {
            let sequence = shown.find_sequence(name)?;
            let found = shown.sequence_name(sequence);
            if !found.eq_ignore_ascii_case(name.trim()) {
                log(&Message::Note(format!("`{name}` plays \"{found}\"")));
            }
            shown.begin(Activity::Sequence(sequence));
        } else if self.life == 0.0 && self.sheet.is_none() {
            shown.begin(Activity::Killed);
        }
        shown.time = self.time.unwrap_or(shown.time);
        Ok(shown)
    }
}

fn log(message: &Message) {
    match message {
        Message::Note(text) => crate::report("note", text),
        Message::Warning(text) => crate::warn(text),
    }
}
