//! From a definition, with all that it inherits and holds, to the frames that a script gets.

use super::properties::{NamedPoint, Property};
use super::{Definition, Definitions};
use gravefire_base::Vec2;
use gravefire_formats::map::MapStrings;
use gravefire_protocol::screen::{FrameBorder, FrameClass, FrameRole, UiFrame};
use std::collections::BTreeMap;

/// These hold for one call of the script's.
const MAX_FRAMES: usize = 4096;
const MAX_WORK: usize = 1_000_000;
/// Of frames inside each other, and of definitions that inherit from each other.
const MAX_DEPTH: usize = 32;
const MAX_ITEMS: usize = 64;

pub struct PlannedFrame {
    /// It has no id, parent or points yet.
    pub frame: UiFrame,
    /// Its place in the expansion, which is before this frame's.
    pub parent: Option<usize>,
    /// Its own point, what that is fixed to, the point there, and the offset.
    pub points: Vec<(u8, Target, u8, Vec2)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Target {
    Parent,
    /// By its place in the expansion.
    Planned(usize),
    /// A frame that was there before.
    Named(String),
}

pub struct Expansion<'a> {
    definitions: &'a Definitions<'a>,
    strings: &'a MapStrings,
    /// The first is the one that was asked for.
    pub frames: Vec<PlannedFrame>,
    /// The definitions that were named and not found.
    pub missing: Vec<String>,
    pub work: usize,
    /// In lower case: the latest frame that has the name, or has inherited from it.
    places: BTreeMap<String, usize>,
}

impl<'a> Expansion<'a> {
    pub fn new(definitions: &'a Definitions<'a>, strings: &'a MapStrings) -> Self {
        Self { definitions, strings, frames: Vec::new(), missing: Vec::new(), work: 0, places: BTreeMap::new() }
    }

    pub fn expand(&mut self, root: &'a Definition) -> Result<(), String> {
        self.add(root, None, None, 0)?;
        // A point may name a frame that comes after its own.
        for (_, target, ..) in self.frames.iter_mut().flat_map(|planned| &mut planned.points) {
            if let Target::Named(name) = target
                && let Some(&place) = self.places.get(&name.to_lowercase())
            {
                *target = Target::Planned(place);
            }
        }
        Ok(())
    }

    pub fn find(&mut self, name: &str) -> Option<&'a Definition> {
        self.work += self.definitions.cost();
        let found = self.definitions.find(name);
        self.missing.extend(found.is_none().then(|| name.to_owned()));
        found
    }

    /// From the furthest base to the definition itself, each with whether its children count.
    fn lineage(&mut self, definition: &'a Definition) -> Result<Vec<(&'a Definition, bool)>, String> {
        let mut lineage = vec![(definition, true)];
        while let Some(&(last, has_children)) = lineage.last()
            && let Some((name, takes_children)) = &last.base
            && let Some(base) = self.find(name)
        {
            if lineage.len() > MAX_DEPTH {
                return Err(format!("`{name}` inherits from itself, or through more than {MAX_DEPTH} others"));
            }
            lineage.push((base, has_children && *takes_children));
        }
        lineage.reverse();
        Ok(lineage)
    }

    fn add(
        &mut self,
        definition: &'a Definition,
        parent: Option<usize>,
        role: Option<FrameRole>,
        depth: usize,
    ) -> Result<usize, String> {
        let (lineage, place) = (self.lineage(definition)?, self.frames.len());
        self.work += lineage.iter().map(|(it, _)| 10 + it.properties.len() + it.children.len()).sum::<usize>();
        if depth > MAX_DEPTH || place >= MAX_FRAMES || self.work > MAX_WORK {
            return Err(format!(
                "it holds itself, is over {MAX_DEPTH} frames deep, or is larger than {MAX_FRAMES} frames"
            ));
        }
        self.places.extend(lineage.iter().map(|(it, _)| (it.name.to_lowercase(), place)));
        let name = definition.name[..definition.name.floor_char_boundary(super::MAX_PATH_BYTES)].to_owned();
        let kind = definition.kind[..definition.kind.floor_char_boundary(super::MAX_PATH_BYTES)].to_owned();
        let mut planned =
            PlannedFrame { frame: UiFrame { name, kind, role, ..UiFrame::default() }, parent, points: Vec::new() };
        let properties: Vec<&Property> = lineage.iter().flat_map(|(it, _)| &it.properties).collect();
        properties.iter().for_each(|property| self.apply(property, &mut planned));
        if !properties.contains(&&Property::IsTiled) {
            planned.frame.tile_size = None;
        }
        planned.frame.border.take_if(|border| border.texture.is_empty() && border.insets == [0.0; 4]);
        self.frames.push(planned);
        self.add_children(place, &lineage, &properties, depth)?;
        Ok(place)
    }

    fn add_children(
        &mut self,
        place: usize,
        lineage: &[(&'a Definition, bool)],
        properties: &[&'a Property],
        depth: usize,
    ) -> Result<(), String> {
        // A child takes the place of an inherited one with its name.
        let mut children: Vec<&Definition> = Vec::new();
        for (owner, _) in lineage.iter().filter(|(_, has_children)| *has_children) {
            self.work += children.len() * owner.children.len();
            if self.work > MAX_WORK {
                return Err("it has too many children".into());
            }
            children.retain(|old| old.name.is_empty() || owner.children.iter().all(|new| new.name != old.name));
            children.extend(&owner.children);
        }
        // A part that a later one has replaced is still made, since a script may look it up.
        let (mut roles, mut holders, mut label) = (BTreeMap::new(), BTreeMap::new(), None);
        for &property in properties {
            let (role, name) = match property {
                Property::Part(role, name) => (*role, name.to_lowercase()),
                Property::LabelWithText(name, text) => {
                    label = Some(text);
                    (FrameRole::Label, name.to_lowercase())
                }
                _ => continue,
            };
            if let Some(replaced) = holders.insert(role, name.clone()).filter(|old| roles.get(old) == Some(&role)) {
                roles.insert(replaced, FrameRole::Unused);
            }
            // One child may be named for several states, and is then shown for the plainest.
            roles.entry(name).and_modify(|own| *own = role.min(*own)).or_insert(role);
        }
        for child in children {
            let role = roles.remove(&child.name.to_lowercase()).or(child.is_behind.then_some(FrameRole::Backdrop));
            self.add(child, Some(place), role, depth + 1)?;
        }
        // A simple frame's parts are definitions of their own.
        for (name, role) in roles.into_iter().filter(|&(_, role)| role != FrameRole::Unused) {
            self.work += self.definitions.cost();
            if let Some(part) = self.definitions.find(&name).filter(|it| matches!(&*it.kind, "TEXTURE" | "STRING")) {
                self.add(part, Some(place), Some(role), depth + 1)?;
            }
        }
        let label = label.map(|text| self.words(text));
        self.take_from_parts(place, label);
        Ok(())
    }

    /// A box or a menu draws its own text, in the style that its parts give. A button's text is its label's.
    fn take_from_parts(&mut self, place: usize, label_text: Option<String>) {
        let Some((owner, inside)) = self.frames[place..].split_first_mut() else { return };
        let frame = &mut owner.frame;
        let is_label = |it: &PlannedFrame| it.frame.role == Some(FrameRole::Label);
        if matches!(frame.class(), FrameClass::EditBox | FrameClass::PopupMenu) {
            for part in inside.iter_mut() {
                frame.items.append(&mut part.frame.items);
                frame.items.truncate(MAX_ITEMS);
                if is_label(part) {
                    part.frame.role = Some(FrameRole::Unused);
                    frame.font = part.frame.font.clone().or(frame.font.take());
                    frame.text_colour = frame.text_colour.or(part.frame.text_colour);
                }
            }
        } else if let Some(label) = inside.iter_mut().find(|it| is_label(it) && it.parent == Some(place)) {
            label.frame.text = label_text.or(frame.text.take()).or(label.frame.text.take());
        }
    }

    fn words(&mut self, text: &str) -> String {
        let words = self.strings.resolve(self.definitions.string(text).unwrap_or(text));
        let words = &words[..words.floor_char_boundary(crate::call::MAX_WORDS)];
        self.work += self.definitions.cost() + words.len() / 16;
        // The call is about to fail, and must not fill the memory first.
        if self.work > MAX_WORK { String::new() } else { words.into() }
    }

    fn apply(&mut self, property: &Property, PlannedFrame { frame, points, .. }: &mut PlannedFrame) {
        fn border(frame: &mut UiFrame) -> &mut FrameBorder {
            frame.border.get_or_insert_default()
        }
        match *property {
            Property::Width(width) => frame.size.get_or_insert_default().x = width,
            Property::Height(height) => frame.size.get_or_insert_default().y = height,
            Property::FillsParent => *points = [0, 8].map(|point| (point, Target::Parent, point, Vec2::ZERO)).into(),
            Property::Point(NamedPoint { point, ref relative_to, its_point, offset }) => {
                let target = relative_to.as_ref().map_or(Target::Parent, |name| {
                    self.places
                        .get(&name.to_lowercase())
                        .map_or_else(|| Target::Named(name.clone()), |&it| Target::Planned(it))
                });
                points.retain(|own| own.0 != point);
                points.push((point, target, its_point, offset));
            }
            Property::Alpha(alpha) => frame.alpha = Some(alpha),
            Property::IgnoresMouse(flag) => frame.ignores_mouse = flag,
            Property::Text(ref text) => frame.text = Some(self.words(text)),
            Property::TextLimit(letters) => frame.text_limit = Some(letters),
            Property::Font(ref file, height) => frame.font = Some((file.clone(), height, 0)),
            Property::TextColour(colour) => frame.text_colour = Some(colour),
            Property::Alignment(side) => {
                let usual = if frame.kind == "STRING" { (1, 4) } else { (0, 3) };
                let (vertical, horizontal) = frame.alignment.get_or_insert(usual);
                *(if side < 3 { vertical } else { horizontal }) = side;
            }
            Property::Padding(padding) => frame.padding = padding,
            Property::Texture(ref file) => frame.texture = Some(self.words(file)),
            Property::Coordinates(coordinates) => frame.coordinates = Some(coordinates),
            Property::Tint(colour) => frame.tint = Some(colour),
            Property::IsAdditive(flag) => frame.is_additive = flag,
            Property::TileSize(side) => frame.tile_size = Some(side),
            Property::BorderTexture(ref file) => border(frame).texture = self.words(file),
            Property::BorderThickness(thickness) => border(frame).thickness = thickness,
            Property::BorderOmits(pieces) => border(frame).omitted = pieces,
            Property::Insets(insets) => border(frame).insets = insets,
            Property::Model(ref file) => frame.model = Some((file.clone(), 0)),
            Property::Least(least) => frame.range.get_or_insert((0.0, 100.0)).0 = least,
            Property::Most(most) => frame.range.get_or_insert((0.0, 100.0)).1 = most,
            Property::Value(value) => frame.value = value,
            Property::Step(step) => frame.step = Some(step),
            Property::Item(ref text) if frame.items.len() < MAX_ITEMS => frame.items.push(self.words(text)),
            Property::Item(_) | Property::IsTiled | Property::Part(..) | Property::LabelWithText(..) => {}
        }
    }
}
