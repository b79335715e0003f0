//! The images that models name, uploaded once each, and the few that the renderer makes itself.

use crate::context::{Context, halved};
use glam::Vec2;
use gravefire_animation::{Library, Notice, Rig, replaceable_path};
use gravefire_formats::model::Texture;
use gravefire_formats::{FileError, GamePath, texture};
use image::{Rgba, RgbaImage};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Weak};

/// A larger image is halved until it fits: no model is ever seen close enough to need more.
const LARGEST_SIDE: u32 = 2048;
/// The most pixels that one model's images may have between them, as their files store them.
const MODEL_PIXELS: u64 = 96 << 20;

/// An image ready to draw with.
#[derive(Clone)]
pub struct BoundTexture {
    pub group: wgpu::BindGroup,
    /// Equal for textures that can share a draw, and the same from run to run.
    pub key: u64,
    pub kind: TextureKind,
    _image: Arc<wgpu::TextureView>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum TextureKind {
    Plain,
    /// To be multiplied by the team's colour.
    Team,
    Missing,
}

/// Images that need no file.
#[derive(Debug, Clone, Copy, Hash)]
pub enum BuiltIn {
    White,
    Glow,
    Chequer,
    /// The chequer as a disc, so that particles with no image do not wall off their model.
    ChequeredDisc,
    /// Opaque, fading out at the top and bottom.
    Line,
    /// Brightest along its middle, and falling off softly to the top and bottom.
    Streak,
    /// A white disc that thins out toward its rim.
    Puff,
}

pub struct Textures {
    library: Library,
    /// By a hash of the file's content, so that a file that changes is loaded again.
    images: HashMap<u64, Weak<wgpu::TextureView>>,
    samplers: HashMap<[bool; 2], wgpu::Sampler>,
}

/// Loads and binds the textures of one model.
pub struct TextureLoader<'a> {
    textures: &'a mut Textures,
    context: &'a Context,
    /// A model's images are also looked for beside it.
    rig: Option<&'a Rig>,
    replacement: Option<&'a GamePath>,
    pixels: u64,
    loaded: HashMap<GamePath, Option<(u64, Arc<wgpu::TextureView>)>>,
}

impl Textures {
    pub fn new(library: Library) -> Self {
        Self { library, images: HashMap::new(), samplers: HashMap::new() }
    }

    pub fn loader<'a>(
        &'a mut self,
        context: &'a Context,
        rig: Option<&'a Rig>,
        replacement: Option<&'a GamePath>,
    ) -> TextureLoader<'a> {
        self.images.retain(|_, image| image.strong_count() > 0);
        TextureLoader { textures: self, context, rig, replacement, pixels: 0, loaded: HashMap::new() }
    }

    pub fn built_in(&mut self, context: &Context, which: BuiltIn, kind: TextureKind) -> BoundTexture {
        let key = hash(which);
        let image = self.known(key).unwrap_or_else(|| self.keep(context, key, &which.image()));
        self.bind(context, key, image, [matches!(which, BuiltIn::Chequer); 2], kind)
    }

    fn known(&self, key: u64) -> Option<Arc<wgpu::TextureView>> {
        self.images.get(&key)?.upgrade()
    }

    fn keep(&mut self, context: &Context, key: u64, image: &RgbaImage) -> Arc<wgpu::TextureView> {
        let view = Arc::new(context.upload(image));
        self.images.insert(key, Arc::downgrade(&view));
        view
    }

    fn bind(
        &mut self,
        context: &Context,
        key: u64,
        image: Arc<wgpu::TextureView>,
        wrap: [bool; 2],
        kind: TextureKind,
    ) -> BoundTexture {
        let sampler = self.samplers.entry(wrap).or_insert_with(|| context.sampler(wrap));
        BoundTexture { group: context.bind_texture(&image, sampler), key: hash((key, wrap)), kind, _image: image }
    }
}

impl TextureLoader<'_> {
    /// `placeholder` stands in if the file is missing or broken, which is reported.
    pub fn bind(&mut self, texture: &Texture, placeholder: BuiltIn) -> BoundTexture {
        let path = match texture.replaceable {
            Texture::TEAM_COLOR => return self.textures.built_in(self.context, BuiltIn::White, TextureKind::Team),
            Texture::TEAM_GLOW => return self.textures.built_in(self.context, BuiltIn::Glow, TextureKind::Team),
            0 => None,
            id => self.replacement.cloned().or_else(|| replaceable_path(id)),
        };
        let path = path.unwrap_or_else(|| GamePath::new(&texture.path));
        if path.as_str().is_empty() {
            return self.textures.built_in(self.context, BuiltIn::White, TextureKind::Plain);
        }
        if !self.loaded.contains_key(&path) {
            let image = self.load(&path).map_err(|notice| self.textures.library.report(notice)).ok();
            self.loaded.insert(path.clone(), image);
        }
        match self.loaded[&path].clone() {
            Some((key, image)) => self.textures.bind(
                self.context,
                key,
                image,
                [texture.wrap_width, texture.wrap_height],
                TextureKind::Plain,
            ),
            None => self.textures.built_in(self.context, placeholder, TextureKind::Missing),
        }
    }

    fn load(&mut self, path: &GamePath) -> Result<(u64, Arc<wgpu::TextureView>), Notice> {
        let library = &self.textures.library;
        let file = match self.rig {
            Some(rig) => library.find_texture(rig, path),
            None => texture::find(library.files().as_ref(), path),
        };
        let file = file.map_err(Notice::Broken)?.ok_or_else(|| Notice::MissingTexture(path.clone()))?;
        let key = hash(&file.bytes);
        if let Some(image) = self.textures.known(key) {
            return Ok((key, image));
        }
        if self.pixels >= MODEL_PIXELS {
            let cause = format!("not loaded: its model's images pass the limit of {} megapixels", MODEL_PIXELS >> 20);
            return Err(Notice::Broken(FileError::new(file.location, cause)));
        }
        let mut image =
            texture::decode(&file.bytes).map_err(|error| Notice::Broken(FileError::new(&file.location, error)))?;
        self.pixels += u64::from(image.width()) * u64::from(image.height());
        while image.width().max(image.height()) > LARGEST_SIDE {
            image = halved(&image);
        }
        Ok((key, self.textures.keep(self.context, key, &image)))
    }
}

impl BuiltIn {
    fn image(self) -> RgbaImage {
        const SIDE: u32 = 64;
        let side = if matches!(self, Self::White) { 1 } else { SIDE };
        RgbaImage::from_fn(side, side, |x, y| {
            let from_centre = (Vec2::new(x as f32, y as f32) + 0.5) / (SIDE as f32 / 2.0) - 1.0;
            let chequer = |cell: u32, alpha: f32| {
                if (x / cell + y / cell).is_multiple_of(2) { [1.0, 0.1, 0.9, alpha] } else { [0.2, 0.0, 0.2, alpha] }
            };
            let color = match self {
                Self::White => [1.0; 4],
                Self::Glow => {
                    let glow = (1.0 - from_centre.length_squared()).max(0.0).powi(6) * 0.5;
                    [glow, glow, glow, 1.0]
                }
                // Just solid enough to survive a cut-out, while team colour still shows through.
                Self::Chequer => chequer(8, 0.8),
                Self::ChequeredDisc => chequer(16, (1.0 - from_centre.length()).max(0.0)),
                Self::Line => [1.0, 1.0, 1.0, (1.0 - from_centre.y.abs()) * 2.5],
                Self::Streak => [1.0, 1.0, 1.0, (1.0 - from_centre.y.abs()).powi(2)],
                Self::Puff => [1.0, 1.0, 1.0, (1.0 - from_centre.length_squared()).max(0.0).powi(2)],
            };
            Rgba(color.map(|channel| (channel * 255.0) as u8))
        })
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
