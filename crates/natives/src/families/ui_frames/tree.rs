//! Making frames, finding them, and what lies in what.

use super::{Node, Ui, get};
use crate::families::display::{charge, create};
use crate::frame_definitions::{Definition, Expansion, PlannedFrame, Target};
use crate::prelude::*;
use gravefire_protocol::screen::{FramePoint, UiFrame};
use gravefire_sim::TraceEvent;

const MAX_FRAMES: usize = 16384;

/// Scripts reach some parts of the game's console only as the parent of another. The first of a pair begins a name.
const STOCK_PARENTS: [(&str, &str); 5] = [
    ("SimpleInfoPanelUnitDetail", "SimpleInfoPanel"),
    ("CommandButton_", "CommandBarFrame"),
    ("InventoryButton_", "SimpleInventoryBar"),
    ("UpperButtonBar", "UpperButtonBarFrame"),
    ("ResourceBar", "ResourceBarFrame"),
];

fn make(cx: &mut Call<'_>, parent: Option<Ui>, mut frame: UiFrame) -> Option<Ui> {
    let frames = &mut cx.lane.display.frames;
    frames.count = Some(frames.count + 1).filter(|&count| count <= MAX_FRAMES)?;
    if frame.class().is_input() {
        frame.revision = frames.next_revision();
    }
    let key = (frame.name.to_lowercase(), frame.context);
    charge(cx.lane, postcard::serialize_with_flavor(&frame, postcard::ser_flavors::Size::default()).unwrap_or(0));
    let id = create(cx, Node { frame, children: Vec::new() });
    if !key.0.is_empty() {
        cx.lane.display.frames.by_name.insert(key, id);
    }
    set_parent(cx, id, parent);
    Some(id)
}

/// A definition that is not known gives a frame that only holds others, since it may be one of the game's that we lack.
pub fn make_by_name(cx: &mut Call<'_>, name: String, parent: Option<Ui>, context: i32) -> Option<Ui> {
    let shared = cx.shared;
    match shared.frame_files.definitions(&cx.lane.display.frames.loaded).find(&name) {
        Some(definition) => make_from(cx, definition, parent, context),
        None => {
            let base = Some((name.clone(), true));
            make_from(cx, &Definition { kind: "FRAME".into(), name, base, ..Definition::default() }, parent, context)
        }
    }
}

/// With all that it holds, each in the same context.
pub fn make_from(cx: &mut Call<'_>, definition: &Definition, parent: Option<Ui>, context: i32) -> Option<Ui> {
    let shared = cx.shared;
    let definitions = shared.frame_files.definitions(&cx.lane.display.frames.loaded);
    let mut expansion = Expansion::new(&definitions, &shared.strings);
    let outcome = expansion.expand(definition);
    cx.spend(expansion.work);
    if let Err(cause) = outcome {
        return cx.fail(format!("the frame `{}` cannot be made: {cause}", definition.name));
    }
    // What a player types or slides is that player's alone, so each person then needs a frame of their own.
    if cx.people().count() > 1 && expansion.frames.iter().any(|planned| planned.frame.class().is_input()) {
        return cx.split();
    }
    if cx.lane.display.frames.count + expansion.frames.len() > MAX_FRAMES {
        return None;
    }
    for name in &expansion.missing {
        cx.lane.report_missing(&format!("frame definition {}", &name[..name.floor_char_boundary(100)]));
    }
    let (mut made, mut all_points) = (Vec::<Ui>::new(), Vec::new());
    for PlannedFrame { frame, parent: place, points } in expansion.frames {
        let parent = place.map(|place| made[place]).or(parent);
        made.push(make(cx, parent, UiFrame { context, ..frame })?);
        all_points.push((parent, points));
    }
    for (&id, (parent, points)) in made.iter().zip(all_points) {
        for (point, target, its_point, offset) in points {
            let other = match target {
                Target::Parent => parent,
                Target::Planned(place) => Some(made[place]),
                Target::Named(name) => known(cx, &name, context).or_else(|| find(cx, &name, 0)),
            };
            let relative_to = other.map(|other| (other.handle.0, its_point));
            get(cx, id)?.points.extend(relative_to.map(|_| FramePoint { point, relative_to, offset }));
        }
    }
    made.first().copied()
}

pub fn load(cx: &mut Call<'_>, toc: &str) -> bool {
    let mut work = 0;
    let errors = cx.shared.frame_files.load(toc, &mut cx.lane.display.frames.loaded, &mut work);
    cx.spend(work + 1000 * errors.len());
    let is_loaded = errors.is_empty();
    for error in errors {
        let (file, line) = error.place.unzip();
        cx.report(TraceEvent::ScriptError { message: error.message, function: None, file, line, callers: Vec::new() });
    }
    is_loaded
}

fn known(cx: &Call<'_>, name: &str, context: i32) -> Option<Ui> {
    cx.lane.display.frames.by_name.get(&(name.to_lowercase(), context)).copied()
}

/// A name that no definition has is taken to be one of the game's own frames.
pub fn find(cx: &mut Call<'_>, name: &str, context: i32) -> Option<Ui> {
    known(cx, name, context).or_else(|| {
        let definitions = cx.shared.frame_files.definitions(&cx.lane.display.frames.loaded);
        let (is_stock, work) = (!name.is_empty() && !definitions.has_name(name), definitions.cost());
        cx.spend(work);
        is_stock.then(|| make(cx, None, UiFrame { name: name.into(), context, is_found: true, ..UiFrame::default() }))?
    })
}

pub fn origin(cx: &mut Call<'_>, key: (i32, i32)) -> Option<Ui> {
    cx.lane.display.frames.by_origin.get(&key).copied().or_else(|| {
        let id = make(cx, None, UiFrame { origin: Some(key), is_found: true, ..UiFrame::default() })?;
        cx.lane.display.frames.by_origin.insert(key, id);
        Some(id)
    })
}

pub fn parent_of(cx: &mut Call<'_>, id: Ui) -> Option<Ui> {
    let frame = get(cx, id)?;
    if frame.parent.is_some() || !frame.is_found {
        return frame.parent.map(Id::new);
    }
    let is_its = |&(start, parent): &(&str, &str)| frame.name.starts_with(start) && frame.name != parent;
    let (_, name) = STOCK_PARENTS.into_iter().find(is_its)?;
    find(cx, name, 0)
}

/// As in the game, a simple frame's textures and strings are not among them.
pub fn children_of(cx: &mut Call<'_>, id: Ui) -> Option<Vec<Ui>> {
    let handles = &cx.lane.handles;
    let is_frame = |child: &Ui| handles.get(*child).is_some_and(|it| !matches!(&*it.frame.kind, "TEXTURE" | "STRING"));
    let all = &handles.get(id)?.children;
    let (children, work) = (all.iter().copied().filter(is_frame).collect(), all.len());
    cx.spend(work);
    Some(children)
}

/// One of the game's own frames is taken to have a child at any index.
pub fn child_of(cx: &mut Call<'_>, id: Ui, index: u32) -> Option<Ui> {
    let children = children_of(cx, id)?;
    if !get(cx, id)?.is_found {
        return children.get(index as usize).copied();
    }
    let is_it = |&child: &Ui| cx.lane.handles.get(child).is_some_and(|it| it.frame.child_index == Some(index));
    let known = children.into_iter().find(is_it);
    known.or_else(|| make(cx, Some(id), UiFrame { child_index: Some(index), is_found: true, ..UiFrame::default() }))
}

/// It refuses to put a frame inside itself.
pub fn set_parent(cx: &mut Call<'_>, id: Ui, parent: Option<Ui>) -> Option<()> {
    let mut above = parent;
    while let Some(ancestor) = above {
        cx.spend(1);
        above = get(cx, Some(ancestor).filter(|&ancestor| ancestor != id)?)?.parent.map(Id::new);
    }
    let old = std::mem::replace(&mut get(cx, id)?.parent, parent.map(|parent| parent.handle.0));
    if let Some(old) = old.and_then(|old| cx.get::<Node>(Id::new(old))) {
        old.children.retain(|&child| child != id);
        let work = old.children.len() / 8;
        cx.spend(work);
    }
    cx.get(parent?)?.children.push(id);
    Some(())
}

/// With all that is inside it.
pub fn destroy(cx: &mut Call<'_>, id: Ui) {
    set_parent(cx, id, None);
    let mut waiting = vec![id];
    while let Some(id) = waiting.pop() {
        let Some(Node { frame, children }) = cx.get(id).map(std::mem::take) else { continue };
        let (frames, key) = (&mut cx.lane.display.frames, (frame.name.to_lowercase(), frame.context));
        if frames.by_name.get(&key) == Some(&id) {
            frames.by_name.remove(&key);
        }
        frame.origin.and_then(|origin| frames.by_origin.remove(&origin));
        frames.count = frames.count.saturating_sub(1);
        waiting.extend(children);
        cx.lane.events.forget_object(id.handle);
        cx.destroy(id);
    }
}

