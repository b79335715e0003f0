//! Other models that an actor carries on its attachment points.

use super::{Actor, Playback};
use crate::pose::split;
use crate::{Rig, Words};
use glam::{Affine3A, Mat3A};
use std::sync::Arc;

/// A model to show at one of an actor's attachment points.
#[derive(Clone)]
pub struct Overlay {
    point: Words,
    rig: Arc<Rig>,
    is_fire: bool,
}

impl Overlay {
    /// A fire at one of [`crate::FIRE_SLOTS`]. It stays upright, and where the slot is absent or hidden it draws
    /// nothing (F8).
    pub fn fire(slot: &str, rig: Arc<Rig>) -> Self {
        Self { point: Words::new(slot).with("sprite"), rig, is_fire: true }
    }

    /// Spell or buff art at a point such as `hand,left`. It turns with the point. A model with no such point carries
    /// it at its origin.
    pub fn art(point: &str, rig: Arc<Rig>) -> Self {
        Self { point: Words::new(point), rig, is_fire: false }
    }

    fn attachments(&self, host: &Rig, alternate: bool) -> Vec<usize> {
        if self.is_fire {
            host.attachments(&self.point, alternate)
        } else {
            host.similar_attachments(&self.point, alternate)
        }
    }
}

impl PartialEq for Overlay {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rig, &other.rig) && self.point == other.point && self.is_fire == other.is_fire
    }
}

#[derive(Clone)]
enum AttachedBy {
    /// The host's own file names the model.
    BuiltIn,
    Overlay(Overlay),
}

/// An actor that is attached to a point of another.
#[derive(Clone)]
pub(super) struct AttachedActor {
    pub actor: Actor,
    attached_by: AttachedBy,
    attachments: Vec<usize>,
}

impl AttachedActor {
    pub fn built_in(attachment: usize, actor: Actor) -> Self {
        Self { actor, attached_by: AttachedBy::BuiltIn, attachments: vec![attachment] }
    }

    /// The actor, if the host's own file names it.
    pub fn built_in_actor(&mut self) -> Option<&mut Actor> {
        matches!(self.attached_by, AttachedBy::BuiltIn).then_some(&mut self.actor)
    }

    fn overlay(&self) -> Option<&Overlay> {
        match &self.attached_by {
            AttachedBy::Overlay(overlay) if !self.actor.retired => Some(overlay),
            _ => None,
        }
    }
}

impl Actor {
    /// Makes these the actor's overlays. Those already there carry on, and new ones are born, each with particles of
    /// its own. Those left out stop emitting at once, and their last particles fade (F12).
    pub fn set_overlays(&mut self, overlays: &[Overlay]) {
        for child in &mut self.children {
            if child.overlay().is_some_and(|overlay| !overlays.contains(overlay)) {
                child.actor.retire(!child.actor.is_fire);
            }
        }
        for overlay in overlays {
            if !self.children.iter().any(|child| child.overlay() == Some(overlay)) {
                let mut actor = Actor::new(overlay.rig.clone(), self.random.next_u64());
                actor.is_fire = overlay.is_fire;
                if actor.play("birth", Playback::Once, 0.0) {
                    actor.then_loop("stand");
                }
                let attachments = overlay.attachments(&self.rig, self.is_alternate());
                self.children.push(AttachedActor {
                    actor,
                    attached_by: AttachedBy::Overlay(overlay.clone()),
                    attachments,
                });
            }
        }
    }

    /// Finds each overlay's point again, after a change of form.
    pub(super) fn find_child_points(&mut self) {
        let alternate = self.is_alternate();
        for child in &mut self.children {
            if let AttachedBy::Overlay(overlay) = &child.attached_by {
                child.attachments = overlay.attachments(&self.rig, alternate);
            }
        }
    }

    /// Puts each attached actor where the pose that was just worked out has its point (F8).
    pub(super) fn place_children(&mut self) {
        let mut children = std::mem::take(&mut self.children);
        for child in &mut children {
            let at_origin = child.attachments.is_empty() && !child.actor.is_fire;
            let point = if at_origin { Some(self.transform) } else { self.first_shown(&child.attachments) };
            child.actor.hidden = self.hidden || point.is_none();
            if let Some(mut point) = point {
                if child.actor.is_fire {
                    let matrix3 = Mat3A::from_diagonal(split(self.transform.matrix3).1);
                    point = Affine3A { matrix3, translation: point.translation };
                }
                child.actor.transform = point;
            }
            child.actor.team_color = self.team_color;
            if let Some(actor) = child.built_in_actor() {
                (actor.tint, actor.speed) = (self.color(), self.speed);
                actor.retired |= self.retired;
                actor.hidden |= self.pose().is_none();
            }
        }
        children.retain(|child| !child.actor.is_spent());
        self.children = children;
    }
}
