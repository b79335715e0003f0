//! The words that float over units.

use super::theme;
use crate::controls::Sight;
use crate::world::World;
use egui::{Align2, Painter, Rect, Stroke, StrokeKind, vec2};
use gravefire_data::map::{GENERIC_BUILDING_MODEL, GENERIC_CREEP_MODEL};
use gravefire_protocol::{Playback, Span, Stage, UnitId, UnitView};

pub fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Alive => "Alive",
        Stage::Dying => "Dying",
        Stage::Flesh => "Flesh",
        Stage::Bone => "Bones",
        Stage::Ruin => "Ruin",
        Stage::Dissipating => "Fading",
        Stage::Revivable => "Awaiting revival",
    }
}

/// How long a dead unit has in its present stage, in words.
pub fn time_left(unit: &UnitView, world: &World) -> Option<String> {
    let Playback::Stretched(span) = unit.animation.playback else { return None };
    let paused = if matches!(span, Span::Paused { .. }) { ", paused" } else { "" };
    Some(format!("{:.0} s left{paused}", world.seconds_left(span).ceil()))
}

/// The name of the unit under the pointer, and the id of each placeholder.
pub fn labels(painter: &Painter, sight: Sight, hovered: Option<UnitId>) {
    let world = sight.world;
    for (id, unit, body, _) in sight.noticeable() {
        let Some(at) = sight.on_screen(body.top()).map(|top| top - vec2(0.0, 17.0)) else { continue };
        let model = world.kind(unit).and_then(|kind| kind.art.model.as_ref()).map_or("", |model| model.as_str());
        if hovered == Some(id) {
            let mut words = world.name(unit);
            if unit.stage != Stage::Alive {
                let stage = Some(stage_name(unit.stage).to_lowercase()).into_iter().chain(time_left(unit, world));
                words = format!("{words}: {}", stage.collect::<Vec<_>>().join(", "));
            }
            theme::bold(painter, at, Align2::CENTER_BOTTOM, &words, 15.0, theme::TEXT);
        } else if unit.stage == Stage::Alive && [GENERIC_CREEP_MODEL, GENERIC_BUILDING_MODEL].contains(&model) {
            theme::bold(painter, at, Align2::CENTER_BOTTOM, &unit.kind.to_string(), 14.0, theme::GOLD);
        }
    }
}

pub fn selection_box(painter: &Painter, area: Rect) {
    painter.rect(area, 0, theme::GREEN.gamma_multiply(0.08), Stroke::new(1.0, theme::GREEN), StrokeKind::Inside);
}
