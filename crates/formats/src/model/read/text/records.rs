//! Each kind of MDL block as a record of MDX 900, the first layout with room for skin weights.

use super::fields::{FieldError, Fields, KeyType, integer, timeline};
use super::syntax::{Statement, numbers};
use crate::model::encoder::{Encoder, NAME, PATH};

const NONE: u32 = u32::MAX;
/// Nodes that are needed only as parents.
const PLAIN_NODES: [&str; 5] = ["Bone", "Helper", "Light", "CollisionShape", "ParticleEmitterPopcorn"];

pub fn encode(file: Statement<'_>) -> Result<Vec<u8>, FieldError<'_>> {
    let (mut out, mut error) = (Encoder::default(), None);
    out.put(*b"MDLX").put(*b"VERS").put([4u32, 900]);
    let mut to = Fields { out: &mut out, block: file, error: &mut error };
    let listed = |list: &'static str, word: &'static str| file.all(list).flat_map(move |list| list.all(word));
    to.chunk(b"MODL", file.all("Model").take(1), |to| {
        to.text(to.block, NAME).text(Statement::default(), PATH).extent().integer("BlendTime", 150);
    });
    to.chunk(b"SEQS", listed("Sequences", "Anim"), |to| {
        let ([start, end], once) = (to.array(to.block.get("Interval"), [0.0; 2]), to.block.has("NonLooping"));
        to.text(to.block, NAME).put(integer(start)).put(integer(end)).float("MoveSpeed", 0.0).put(once.into());
        to.float("Rarity", 0.0).put(0).extent();
    });
    to.chunk(b"GLBS", listed("GlobalSequences", "Duration"), |to| _ = to.put(to.block.number().map_or(0, integer)));
    to.chunk(b"TEXS", listed("Textures", "Bitmap"), |to| {
        let (image, wrap) = (to.block.get("Image"), to.block.flags(&[("WrapWidth", 1), ("WrapHeight", 2)]));
        to.integer("ReplaceableId", 0).text(image, PATH).put(wrap);
    });
    to.chunk(b"TXAN", listed("TextureAnims", "TVertexAnim"), |to| {
        to.record(|to| _ = to.transform_tracks([b"KTAT", b"KTAR", b"KTAS"]));
    });
    to.chunk(b"MTLS", listed("Materials", "Material"), |to| to.record(material));
    to.chunk(b"GEOS", file.all("Geoset"), |to| to.record(geoset));
    to.chunk(b"GEOA", file.all("GeosetAnim"), |to| to.record(geoset_animation));
    to.chunk(b"PIVT", file.all("PivotPoints"), |to| {
        to.groups(to.block, 3).into_iter().for_each(|number| _ = to.out.put(number as f32));
    });
    to.chunk(b"HELP", PLAIN_NODES.iter().flat_map(|word| file.all(word)), |to| node(to, 0));
    to.chunk(b"ATCH", file.all("Attachment"), |to| to.record(attachment));
    to.chunk(b"PREM", file.all("ParticleEmitter"), |to| to.record(model_emitter));
    to.chunk(b"PRE2", file.all("ParticleEmitter2"), |to| to.record(emitter));
    to.chunk(b"RIBB", file.all("RibbonEmitter"), |to| to.record(ribbon));
    to.chunk(b"CAMS", file.all("Camera"), |to| to.record(camera));
    to.chunk(b"EVTS", file.all("EventObject"), event);
    error.map_or(Ok(out.bytes), Err)
}

fn material(to: &mut Fields) {
    const FILTERS: [&str; 7] = ["None", "Transparent", "Blend", "Additive", "AddAlpha", "Modulate", "Modulate2x"];
    const FLAGS: [(&str, u32); 6] = [
        ("Unshaded", 1),
        ("SphereEnvMap", 2),
        ("TwoSided", 16),
        ("Unfogged", 32),
        ("NoDepthTest", 64),
        ("NoDepthSet", 128),
    ];
    let block = to.block;
    // One more than a material may have is enough to have it refused.
    let layers: Vec<Statement> = block.all("Layer").take(17).collect();
    to.integer("PriorityPlane", 0).put(block.flags(&[("TwoSided", 2)])).text(block.get("Shader"), NAME);
    to.out.put(*b"LAYS").put(layers.len());
    for layer in layers {
        to.of(layer).record(|to| {
            to.put(layer.choice(&FILTERS).unwrap_or(0) as u32).put(layer.flags(&FLAGS));
            let diffuse = diffuse_entries(layer);
            to.put(diffuse.iter().find_map(|entry| entry.number()).map_or(0, integer));
            to.integer("TVertexAnimId", NONE).integer("CoordId", 0).float("Alpha", 1.0).float("EmissiveGain", 1.0);
            to.first_track(b"KMTF", diffuse.into_iter(), KeyType::Index).scalar_tracks(&[(b"KMTA", "Alpha")]);
        });
    }
}

/// The `TextureID` entries of the texture that is drawn.
///
/// A classic layer has one texture, with a fixed value, a track or both. An HD layer has one entry for each slot, in
/// order, of which slot 0 is the diffuse texture. `static TextureID 4 <= 2` names its slot, and a track need not.
fn diffuse_entries(layer: Statement<'_>) -> Vec<Statement<'_>> {
    let slot = |entry: &Statement| numbers(entry.values).nth(1);
    let entries: Vec<Statement> = layer.all("TextureID").collect();
    let is_hd =
        layer.get("ShaderTypeId").number().is_some_and(|id| id != 0.0) || layer.get("Shader").text().contains("_HD_");
    if !is_hd && entries.iter().all(|entry| slot(entry).is_none()) {
        return entries;
    }
    let named = entries.iter().find(|entry| slot(entry) == Some(0.0));
    named.or_else(|| entries.iter().find(|entry| slot(entry).is_none())).into_iter().copied().collect()
}

fn geoset(to: &mut Fields) {
    const TRIANGLES: u32 = 4;
    let block = to.block;
    let corners: Vec<u16> =
        to.groups(block.get("Faces"), 3).into_iter().map(|corner| integer(corner).min(0xffff) as u16).collect();
    let bytes =
        |numbers: Vec<f64>| numbers.into_iter().map(|number| integer(number).min(0xff) as u8).collect::<Vec<u8>>();
    let groups = || block.get("Groups").all("Matrices");
    let sizes: Vec<usize> = groups().map(|group| group.numbers().count()).collect();
    let members: Vec<u32> = groups().flat_map(Statement::numbers).map(integer).collect();
    to.vectors(b"VRTX", block.get("Vertices"), 3).vectors(b"NRMS", block.get("Normals"), 3);
    to.out.list(b"PTYP", &[TRIANGLES]).list(b"PCNT", &[corners.len()]).list(b"PVTX", &corners);
    to.out
        .list(b"GNDX", &bytes(block.get("VertexGroup").numbers().collect()))
        .list(b"MTGC", &sizes)
        .list(b"MATS", &members);
    to.integer("MaterialID", 0)
        .put(0)
        .put(0)
        .integer("LevelOfDetail", 0)
        .text(Statement::default(), NAME)
        .extent()
        .put(0);
    if block.has("SkinWeights") {
        let skin = bytes(to.groups(block.get("SkinWeights"), 8));
        to.out.list(b"SKIN", &skin);
    }
    let sets: Vec<Statement> = block.all("TVertices").take(2).collect();
    to.out.put(*b"UVAS").put(sets.len());
    sets.into_iter().for_each(|set| _ = to.vectors(b"UVBS", set, 2));
}

fn geoset_animation(to: &mut Fields) {
    let (color, flags) = (to.block.get("Color"), to.block.flags(&[("Color", 2)]));
    to.float("Alpha", 1.0).put(flags).color(color).integer("GeosetId", NONE);
    to.scalar_tracks(&[(b"KGAO", "Alpha")]).track(b"KGAC", "Color", KeyType::Floats(3));
}

fn node(to: &mut Fields, own_flags: u32) {
    let block = to.block;
    let inherit =
        block.all("DontInherit").map(|list| list.flags(&[("Translation", 1), ("Rotation", 2), ("Scaling", 4)]));
    let flags = block.flags(&[
        ("DontInheritTranslation", 0x1),
        ("DontInheritRotation", 0x2),
        ("DontInheritScaling", 0x4),
        ("Billboarded", 0x8),
        ("BillboardedLockX", 0x10),
        ("BillboardedLockY", 0x20),
        ("BillboardedLockZ", 0x40),
        ("BillboardLockX", 0x10),
        ("BillboardLockY", 0x20),
        ("BillboardLockZ", 0x40),
    ]);
    let flags = inherit.fold(flags | own_flags, |all, more| all | more);
    to.record(|to| {
        // A model with one node need not number it.
        to.text(block, NAME).integer("ObjectId", 0).integer("Parent", NONE).put(flags);
        to.transform_tracks([b"KGTR", b"KGRT", b"KGSC"]);
    });
}

fn attachment(to: &mut Fields) {
    node(to, 0);
    to.text(to.block.get("Path"), PATH).integer("AttachmentID", 0).scalar_tracks(&[(b"KATV", "Visibility")]);
}

fn model_emitter(to: &mut Fields) {
    let particle = to.block.all("Particle").next().unwrap_or(to.block);
    node(to, 0);
    to.floats(&["EmissionRate", "Gravity", "Longitude", "Latitude"]);
    let mut inner = to.of(particle);
    inner.text(particle.get("Path"), PATH).floats(&["LifeSpan", "InitVelocity"]);
    inner.scalar_tracks(&[(b"KPEL", "LifeSpan"), (b"KPES", "InitVelocity")]);
    to.scalar_tracks(&[
        (b"KPEE", "EmissionRate"),
        (b"KPEG", "Gravity"),
        (b"KPLT", "Latitude"),
        (b"KPEV", "Visibility"),
    ]);
}

fn emitter(to: &mut Fields) {
    let block = to.block;
    let flags = ["Unshaded", "SortPrimsFarZ", "LineEmitter", "Unfogged", "ModelSpace", "XYQuad"];
    node(to, (15..).zip(flags).map(|(bit, word)| u32::from(block.has(word)) << bit).sum());
    let filter = block.choice(&["Blend", "Additive", "Modulate", "Modulate2x", "AlphaKey"]).unwrap_or(0);
    let parts = if block.has("Both") || block.has("Head") && block.has("Tail") { 2 } else { block.has("Tail").into() };
    to.floats(&["Speed", "Variation", "Latitude", "Gravity", "LifeSpan", "EmissionRate", "Width", "Length"]);
    to.put(filter as u32).integer("Rows", 1).integer("Columns", 1).put(parts).floats(&["TailLength", "Time"]);
    let mut colors = block.get("SegmentColor").all("Color");
    (0..3).for_each(|_| _ = to.color(colors.next().unwrap_or_default()));
    let alphas = to.array(block.get("Alpha"), [255.0; 3]);
    to.out.put(alphas.map(|alpha| alpha as u8));
    to.vector("ParticleScaling");
    for word in ["LifeSpanUVAnim", "DecayUVAnim", "TailUVAnim", "TailDecayUVAnim"] {
        let frames = to.array(block.get(word), [0.0, 0.0, 1.0]);
        to.out.put(frames.map(integer));
    }
    to.integer("TextureID", NONE)
        .put(block.has("Squirt").into())
        .integer("PriorityPlane", 0)
        .integer("ReplaceableId", 0);
    to.scalar_tracks(&[(b"KP2S", "Speed"), (b"KP2R", "Variation"), (b"KP2L", "Latitude"), (b"KP2G", "Gravity")]);
    to.scalar_tracks(&[(b"KP2E", "EmissionRate"), (b"KP2N", "Width"), (b"KP2W", "Length"), (b"KP2V", "Visibility")]);
}

fn ribbon(to: &mut Fields) {
    let color = to.block.get("Color");
    node(to, 0);
    to.floats(&["HeightAbove", "HeightBelow"]).float("Alpha", 1.0).color(color).float("LifeSpan", 0.0);
    to.integer("TextureSlot", 0).integer("EmissionRate", 0).integer("Rows", 1).integer("Columns", 1);
    to.integer("MaterialID", 0).float("Gravity", 0.0);
    to.scalar_tracks(&[
        (b"KRHA", "HeightAbove"),
        (b"KRHB", "HeightBelow"),
        (b"KRAL", "Alpha"),
        (b"KRVS", "Visibility"),
    ]);
    to.track(b"KRCO", "Color", KeyType::Floats(3)).track(b"KRTX", "TextureSlot", KeyType::Index);
}

fn camera(to: &mut Fields) {
    let block = to.block;
    to.text(block, NAME).vector("Position").floats(&["FieldOfView", "FarClip", "NearClip"]);
    to.of(block.get("Target")).vector("Position");
}

fn event(to: &mut Fields) {
    let (global_sequence, times) = timeline(to.block.get("EventTrack"));
    node(to, 0);
    to.out.put(*b"KEVT").put(times.len()).put(global_sequence);
    times.into_iter().for_each(|time| _ = to.put(integer(time)));
}
