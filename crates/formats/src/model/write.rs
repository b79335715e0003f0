//! Writes MDX 800, the version that every patch of the game reads.

use super::*;
use encoder::{Encoder, NAME, PATH};

impl Model {
    /// The model as an MDX file. Nodes are renumbered into the order that the game expects, bones first.
    ///
    /// # Panics
    /// If a node index is out of range.
    pub fn to_mdx(&self) -> Vec<u8> {
        let mut out = Encoder::default();
        out.put(*b"MDLX");
        out.chunk(b"VERS", &[800u32], |out, version| _ = out.put(*version));
        out.chunk(b"MODL", &[self], |out, model| {
            out.text(&model.name, NAME).text("", PATH).put(model.extent).put(model.blend_time);
        });
        out.chunk(b"SEQS", &self.sequences, |out, sequence| {
            out.text(&sequence.name, NAME).put([sequence.start, sequence.end]).put(sequence.move_speed);
            out.put(u32::from(sequence.non_looping)).put(sequence.rarity).put(0u32).put(sequence.extent);
        });
        out.chunk(b"GLBS", &self.global_sequences, |out, length| _ = out.put(*length));
        write_surfaces(&mut out, self);
        let nodes = Numbering::new(self);
        out.chunk(b"GEOS", &self.geosets, |out, geoset| out.record(|out| write_geoset(out, geoset, &nodes)));
        out.chunk(b"GEOA", &self.geoset_animations, |out, animation| {
            const USES_COLOR: u32 = 2;
            out.record(|out| {
                out.put(animation.alpha.value).put(USES_COLOR).put(animation.color.value).put(animation.geoset);
                out.track(b"KGAO", &animation.alpha.track).color_track(b"KGAC", &animation.color.track);
            });
        });
        write_nodes(&mut out, &nodes);
        out.bytes
    }
}

/// The model's nodes in the file's order.
struct Numbering<'a> {
    model: &'a Model,
    order: Vec<usize>,
    bones: usize,
    ids: Vec<usize>,
}

impl<'a> Numbering<'a> {
    fn new(model: &'a Model) -> Self {
        let owned: Vec<usize> = (model.attachments.iter().map(|attachment| attachment.node))
            .chain(model.model_emitters.iter().map(|emitter| emitter.node))
            .chain(model.emitters.iter().map(|emitter| emitter.node))
            .chain(model.ribbons.iter().map(|ribbon| ribbon.node))
            .chain(model.events.iter().map(|event| event.node))
            .collect();
        let mut order: Vec<usize> = (0..model.nodes.len()).filter(|node| !owned.contains(node)).collect();
        let bones = order.len();
        order.extend(owned);
        let mut ids = vec![0; model.nodes.len()];
        for (id, &node) in order.iter().enumerate().rev() {
            ids[node] = id;
        }
        Self { model, order, bones, ids }
    }

    /// Writes the node that has `id` in the file, and moves `id` on. A node with two owners is written for each.
    fn write(&self, out: &mut Encoder, id: &mut usize, kind: u32) {
        let node = &self.model.nodes[self.order[*id]];
        out.record(|out| {
            out.text(&node.name, NAME).put(*id).put(node.parent.map(|parent| self.ids[parent]));
            out.put(node.flags.bits() | kind);
            out.track(b"KGTR", &node.translation).track(b"KGRT", &node.rotation).track(b"KGSC", &node.scaling);
        });
        *id += 1;
    }
}

fn write_surfaces(out: &mut Encoder, model: &Model) {
    out.chunk(b"MTLS", &model.materials, |out, material| {
        out.record(|out| {
            out.put(material.priority_plane).put(0u32).put(*b"LAYS").put(material.layers.len());
            for layer in &material.layers {
                out.record(|out| {
                    out.put([layer.filter as u32, layer.flags.bits(), layer.texture.value]);
                    out.put(layer.texture_animation).put(u32::from(layer.second_uvs)).put(layer.alpha.value);
                    out.track(b"KMTF", &layer.texture.track).track(b"KMTA", &layer.alpha.track);
                });
            }
        });
    });
    out.chunk(b"TEXS", &model.textures, |out, texture| {
        let wrap = u32::from(texture.wrap_width) | u32::from(texture.wrap_height) << 1;
        out.put(texture.replaceable).text(&texture.path, PATH).put(wrap);
    });
    out.chunk(b"TXAN", &model.texture_animations, |out, animation| {
        out.record(|out| {
            out.track(b"KTAT", &animation.translation).track(b"KTAR", &animation.rotation);
            out.track(b"KTAS", &animation.scaling);
        });
    });
}

fn write_geoset(out: &mut Encoder, geoset: &Geoset, nodes: &Numbering) {
    const TRIANGLES: u32 = 4;
    let corners = geoset.triangles.as_flattened();
    let sizes: Vec<usize> = geoset.groups.iter().map(Vec::len).collect();
    let members: Vec<usize> = geoset.groups.iter().flatten().map(|&node| nodes.ids[node]).collect();
    let extent = Extent::around(geoset.positions.iter().copied()).unwrap_or_default();
    out.list(b"VRTX", &geoset.positions).list(b"NRMS", &geoset.normals);
    out.list(b"PTYP", &[TRIANGLES]).list(b"PCNT", &[corners.len()]).list(b"PVTX", corners);
    out.list(b"GNDX", &geoset.vertex_groups).list(b"MTGC", &sizes).list(b"MATS", &members);
    out.put(geoset.material).put([0u32; 2]).put(extent).put(nodes.model.sequences.len());
    nodes.model.sequences.iter().for_each(|_| _ = out.put(extent));
    out.put(*b"UVAS").put(1 + u32::from(!geoset.second_uvs.is_empty())).list(b"UVBS", &geoset.uvs);
    if !geoset.second_uvs.is_empty() {
        out.list(b"UVBS", &geoset.second_uvs);
    }
}

fn write_nodes(out: &mut Encoder, nodes: &Numbering) {
    let model = nodes.model;
    let id = &mut 0;
    out.chunk(b"BONE", &nodes.order[..nodes.bones], |out, _| {
        nodes.write(out, id, 0x100);
        out.put([None::<usize>; 2]);
    });
    out.chunk(b"ATCH", &model.attachments, |out, attachment| {
        out.record(|out| {
            let number = *id - nodes.bones;
            nodes.write(out, id, 0x800);
            out.text(&attachment.path, PATH).put(number).track(b"KATV", &attachment.visibility);
        });
    });
    out.chunk(b"PIVT", &nodes.order, |out, &node| _ = out.put(model.nodes[node].pivot));
    out.chunk(b"PREM", &model.model_emitters, |out, emitter| {
        out.record(|out| {
            nodes.write(out, id, 0x9000);
            out.put([emitter.emission_rate.value, emitter.gravity.value, std::f32::consts::PI, emitter.latitude.value]);
            out.text(&emitter.path, PATH).put([emitter.life_span.value, emitter.speed.value]);
            out.track(b"KPEE", &emitter.emission_rate.track).track(b"KPEG", &emitter.gravity.track);
            out.track(b"KPLT", &emitter.latitude.track).track(b"KPEL", &emitter.life_span.track);
            out.track(b"KPES", &emitter.speed.track).track(b"KPEV", &emitter.visibility);
        });
    });
    out.chunk(b"PRE2", &model.emitters, |out, emitter| {
        out.record(|out| {
            nodes.write(out, id, 0x1000 | emitter.flags.bits());
            write_emitter(out, emitter);
        });
    });
    out.chunk(b"RIBB", &model.ribbons, |out, ribbon| {
        out.record(|out| {
            nodes.write(out, id, 0x4000);
            out.put([ribbon.height_above.value, ribbon.height_below.value, ribbon.alpha.value]).put(ribbon.color.value);
            out.put(ribbon.life_span).put([ribbon.cell.value, ribbon.emission_rate, ribbon.rows, ribbon.columns]);
            out.put(ribbon.material).put(ribbon.gravity);
            out.track(b"KRHA", &ribbon.height_above.track).track(b"KRHB", &ribbon.height_below.track);
            out.track(b"KRAL", &ribbon.alpha.track).color_track(b"KRCO", &ribbon.color.track);
            out.track(b"KRTX", &ribbon.cell.track).track(b"KRVS", &ribbon.visibility);
        });
    });
    out.chunk(b"CAMS", &model.cameras, |out, camera| {
        out.record(|out| {
            out.text(&camera.name, NAME).put(camera.position);
            out.put([camera.field_of_view, camera.far, camera.near]).put(camera.target);
        });
    });
    out.chunk(b"EVTS", &model.events, |out, event| {
        nodes.write(out, id, 0x400);
        out.put(*b"KEVT").put(event.times.len()).put(event.global_sequence);
        event.times.iter().for_each(|&time| _ = out.put(time));
    });
}

fn write_emitter(out: &mut Encoder, emitter: &ParticleEmitter) {
    let parts: u32 = match (emitter.head, emitter.tail) {
        (true, true) => 2,
        (false, true) => 1,
        (_, false) => 0,
    };
    out.put([emitter.speed.value, emitter.variation.value, emitter.latitude.value, emitter.gravity.value]);
    out.put([emitter.life_span, emitter.emission_rate.value, emitter.length.value, emitter.width.value]);
    out.put([emitter.filter as u32, emitter.rows, emitter.columns, parts]).put([emitter.tail_length, emitter.middle]);
    out.put(emitter.colors).put(emitter.alphas).put(emitter.sizes);
    for frames in emitter.head_frames.iter().chain(&emitter.tail_frames) {
        out.put([frames.first, frames.last, frames.repeat]);
    }
    out.put(emitter.texture).put(u32::from(emitter.squirt)).put(emitter.priority_plane).put(emitter.replaceable);
    out.track(b"KP2S", &emitter.speed.track).track(b"KP2R", &emitter.variation.track);
    out.track(b"KP2L", &emitter.latitude.track).track(b"KP2G", &emitter.gravity.track);
    out.track(b"KP2E", &emitter.emission_rate.track).track(b"KP2N", &emitter.length.track);
    out.track(b"KP2W", &emitter.width.track).track(b"KP2V", &emitter.visibility);
}
