//! Textures, their animations, and materials.

use super::{Checker, DefectKind, ModelError, decoded, limited};
use crate::model::{FilterMode, Layer, LayerFlags, Material, Model, Texture, TextureAnimation};
use wc3::model::ModelVersion;
use wc3::model::materials::{self as parsed, LayerFilterMode};

const MAX_LAYERS: usize = 16;
const DIFFUSE_SLOT: u32 = 0;

pub fn read<V: ModelVersion>(
    parsed: &wc3::model::Model<V>,
    model: &mut Model,
    checker: &mut Checker,
) -> Result<(), ModelError> {
    for texture in limited(parsed.textures(), 4096, "textures")? {
        model.textures.push(Texture {
            path: decoded(&texture.path),
            replaceable: texture.replaceable_id,
            wrap_width: texture.flags.wrap_width(),
            wrap_height: texture.flags.wrap_height(),
        });
    }
    for (index, animation) in limited(parsed.texture_animations(), 4096, "texture animations")?.iter().enumerate() {
        checker.object = format!("texture animation {index}");
        model.texture_animations.push(TextureAnimation {
            translation: checker.track("translation", animation.translation.as_ref()),
            rotation: checker.track("rotation", animation.rotation.as_ref()),
            scaling: checker.track("scaling", animation.scaling.as_ref()),
        });
    }
    checker.textures = model.textures.len();
    for (index, material) in limited(parsed.materials(), 4096, "materials")?.into_iter().enumerate() {
        const TWO_SIDED: u32 = 0x2;
        // Before version 1100, an HD material lists its normal map and the rest as further layers.
        let high_definition = material.try_shader().is_ok_and(|shader| shader.contains("_HD_"));
        let two_sided = V::NUMBER > 800 && material.render_mode.bits() & TWO_SIDED != 0;
        let drawn = if high_definition { 1 } else { MAX_LAYERS };
        let mut layers = Vec::new();
        for (number, layer) in limited(material.layers, MAX_LAYERS, "layers in a material")?.iter().enumerate() {
            if number < drawn {
                checker.object = format!("material {index}, layer {number}");
                let mut layer = read_layer(layer, model, checker);
                layer.flags.set(LayerFlags::TWO_SIDED, two_sided || layer.flags.contains(LayerFlags::TWO_SIDED));
                layers.push(layer);
            }
        }
        model.materials.push(Material { priority_plane: material.priority_plane, layers });
    }
    checker.materials = model.materials.len();
    Ok(())
}

fn read_layer<V: ModelVersion>(layer: &parsed::Layer<V>, model: &mut Model, checker: &mut Checker) -> Layer {
    let slots = layer.try_texture_slots().unwrap_or_default();
    let diffuse = slots.iter().find(|slot| slot.texture_type == DIFFUSE_SLOT).or(slots.first());
    let mut texture = checker.animated("texture", diffuse.map_or(&layer.texture_id, |slot| &slot.texture_id));
    // An animated layer often has no fixed texture.
    if let Some(key) = texture.track.keys.first().filter(|_| texture.value as usize >= checker.textures) {
        texture.value = key.value;
    }
    for index in texture.track.keys.iter_mut().map(|key| &mut key.value).chain([&mut texture.value]) {
        *index = texture_index(*index, model, checker) as u32;
    }
    let filter = match layer.filter_mode {
        LayerFilterMode::None => FilterMode::Opaque,
        LayerFilterMode::Transparent => FilterMode::Transparent,
        LayerFilterMode::Blend => FilterMode::Blend,
        LayerFilterMode::Additive => FilterMode::Additive,
        LayerFilterMode::AddAlpha => FilterMode::AddAlpha,
        LayerFilterMode::Modulate => FilterMode::Modulate,
        LayerFilterMode::Modulate2x => FilterMode::Modulate2x,
        LayerFilterMode::Unknown(mode) => {
            checker.report(DefectKind::BadValue, format_args!("there is no filter mode {mode}; it is drawn opaque"));
            FilterMode::Opaque
        }
    };
    let animations = model.texture_animations.len();
    Layer {
        filter,
        flags: LayerFlags::from_bits_truncate(layer.shading_flags.bits()),
        texture,
        texture_animation: checker.optional_index("texture animation", layer.texture_animation_id, animations),
        second_uvs: layer.coordinate_id == 1,
        alpha: checker.alpha(&layer.alpha),
    }
}

/// The index if the file has that texture, or else that of a blank one.
pub fn texture_index(index: u32, model: &mut Model, checker: &mut Checker) -> usize {
    checker.index("texture", index, checker.textures).unwrap_or_else(|| blank_texture(model, checker))
}

pub fn blank_texture(model: &mut Model, checker: &Checker) -> usize {
    model.textures.resize(checker.textures + 1, Texture::default());
    checker.textures
}

/// The index if the file has that material, or else that of a blank one.
pub fn material_index(index: u32, model: &mut Model, checker: &mut Checker) -> usize {
    checker.index("material", index, checker.materials).unwrap_or_else(|| {
        let layer = Layer { texture: (blank_texture(model, checker) as u32).into(), ..Layer::default() };
        model.materials.resize(checker.materials + 1, Material { priority_plane: 0, layers: vec![layer] });
        checker.materials
    })
}
