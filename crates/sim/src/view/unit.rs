//! One unit's part of a view.

use crate::World;
use crate::spells::{KnownSpell, Phase};
use crate::unit::{GestureKind, Unit};
use gravefire_base::{Millis, ObjectId, Vec2};
use gravefire_protocol::{
    Aim, Animation, BuffView, Button, Gauge, Motion, OwnerView, Playback, Span, Stage, UnitFlags, UnitView, Viewer,
};
use std::borrow::Cow;

/// A walker that has stood for fewer ticks than this keeps its walk, so that a queue does not flicker.
const BRIEF_HALT: u32 = 4;

impl World {
    pub(super) fn unit_view(&self, unit: &Unit, viewer: Viewer) -> UnitView {
        let (unit_type, now) = (self.type_of(unit), self.state.time);
        let gauge = |start: f64, rate: f32, max: f32| {
            let at_rest = (rate > 0.0 && start >= f64::from(max)) || (rate < 0.0 && start <= 0.0);
            Gauge { start: start as f32, rate: if at_rest { 0.0 } else { rate }, since: now, max }
        };
        let buffs = unit
            .buffs
            .iter()
            .map(|buff| BuffView { id: buff.id, span: buff.timer.filter(|_| !buff.aura).map(|timer| timer.span) });
        let status = unit.reservation.map(|reservation| BuffView { id: reservation.row, span: None });
        let is_own = viewer.player().is_none_or(|player| player == unit.owner);
        UnitView {
            kind: unit_type.id,
            owner: unit.owner,
            flags: self.flags(unit),
            stage: unit.stage,
            motion: Motion { start: self.position(unit), velocity: self.outermost(unit).velocity, since: now },
            facing: unit.facing,
            animation: self.animation(unit),
            health: self.health(unit),
            life: gauge(unit.life, self.life_rate(unit) as f32, unit.stats.max_life),
            mana: gauge(self.mana(unit), self.mana_rate(unit), unit.stats.max_mana),
            effect: unit.effect,
            effect_flags: unit.effect_flags,
            second_model: unit.second_model,
            casting: unit
                .cast()
                .filter(|cast| matches!(cast.phase, Phase::CastPoint { .. } | Phase::Channel { .. }))
                .map(|cast| cast.order.row),
            buffs: buffs.chain(status).collect(),
            stats: unit.stats.view(unit_type.weapons.first()),
            hero: self.hero_view(unit, is_own),
            inventory: self.inventory_view(unit, is_own),
            holder: unit.holder(),
            gold: unit_type.economy.mine.and_then(|_| self.gold_in(unit.id)),
            private: (is_own && unit.is_alive()).then(|| OwnerView {
                order: self.order_string(unit),
                work: self.work_view(unit),
                buttons: unit
                    .spells
                    .iter()
                    .filter(|known| !known.from_item)
                    .filter_map(|known| self.button(unit, known))
                    .collect(),
            }),
        }
    }

    fn flags(&self, unit: &Unit) -> UnitFlags {
        let flags = [
            (UnitFlags::BUILDING, self.type_of(unit).building),
            (UnitFlags::UNDER_CONSTRUCTION, unit.construction.is_some()),
            (UnitFlags::SELECTABLE, unit.selectable && unit.holder().is_none() && unit.stage != Stage::Revivable),
            (UnitFlags::SUMMONED, unit.summon.is_some()),
            (UnitFlags::REANIMATED, unit.summon.is_some_and(|summon| summon.bond.reanimated)),
            (UnitFlags::ALTERNATE, self.type_of(unit).art.is_alternate),
            (UnitFlags::RESERVED, unit.reservation.is_some()),
            (UnitFlags::INVULNERABLE, unit.invulnerable),
            (UnitFlags::INSIDE, unit.inside),
            (UnitFlags::STUNNED, unit.is_stunned()),
            (UnitFlags::ASLEEP, unit.is_asleep()),
        ];
        flags.into_iter().filter(|&(_, holds)| holds).map(|(flag, _)| flag).collect()
    }

    fn animation(&self, unit: &Unit) -> Animation {
        let (unit_type, now) = (self.type_of(unit), self.state.time);
        let span =
            unit.stage_timer.map_or(Span::Paused { remaining: Millis::ZERO, length: Millis::ZERO }, |timer| timer.span);
        let (words, playback) = match unit.stage {
            Stage::Alive => return self.living_animation(unit),
            Stage::Dying => {
                let start =
                    unit.stage_timer.and_then(|timer| timer.due()).map_or(now, |due| due - unit_type.death_time);
                ("death", Playback::Once { start })
            }
            Stage::Flesh => ("decay flesh", Playback::Stretched(span)),
            Stage::Bone | Stage::Ruin => ("decay bone", Playback::Stretched(span)),
            Stage::Dissipating | Stage::Revivable => ("dissipate", Playback::Stretched(span)),
        };
        Animation { words: words.into(), playback }
    }

    fn living_animation(&self, unit: &Unit) -> Animation {
        let now = self.state.time;
        let spell_words = |row: ObjectId, default: &'static str| {
            self.setup
                .rules
                .abilities
                .get(row)
                .and_then(|row| row.animation_words.clone())
                .map_or(default.into(), Cow::Owned)
        };
        let is_walking =
            unit.velocity != Vec2::ZERO || unit.journey.as_ref().is_some_and(|journey| journey.stalled < BRIEF_HALT);
        let (words, playback) = if let Some(site) = unit.construction {
            let (pace, length) = (self.pace(unit.id), self.type_of(unit).build_time);
            let real = |work: Millis| Millis::from_seconds(work.seconds() / pace);
            let span = match pace {
                0.0 => Span::Paused { remaining: site.remaining, length },
                _ => Span::Running { ends: now + real(site.remaining), length: real(length) },
            };
            ("birth".into(), Playback::Stretched(span))
        } else if let Some(cast) = unit.cast().filter(|cast| matches!(cast.phase, Phase::Channel { .. })) {
            (spell_words(cast.order.row, "spell channel"), Playback::Loop)
        } else if let Some(gesture) = unit.gesture.filter(|gesture| now < gesture.end) {
            let words = match gesture.kind {
                GestureKind::Attack => "attack".into(),
                GestureKind::Spell(row) => spell_words(row, "spell"),
                GestureKind::Rise => "birth".into(),
            };
            (words, Playback::Once { start: gesture.start })
        } else if let Some(work) = self.work_animation(unit, is_walking) {
            (work.words, work.playback)
        } else if is_walking {
            ("walk".into(), Playback::Loop)
        } else {
            (if unit.is_asleep() { "sleep" } else { "stand" }.into(), Playback::Loop)
        };
        let stance = unit.buffs.iter().find_map(|buff| self.setup.spellbook.level_of(buff.source?)?.ability.stance());
        Animation { words: stance.map_or(words.clone(), |word| format!("{words} {word}").into()), playback }
    }

    /// A passive ability has a button only if it has an icon.
    pub(crate) fn button(&self, unit: &Unit, known: &KnownSpell) -> Option<Button> {
        let spell = self.setup.spellbook.get(known.row)?;
        if spell.orders.cast.is_none() {
            self.setup.rules.abilities.get(known.row)?.icon.as_ref()?;
        }
        let level = self.spell_level(unit, spell);
        let numbers = spell.level(level).map(|level| &level.numbers);
        let on = unit.autocast == Some(known.row);
        let cooling = numbers.filter(|_| self.state.time < known.ready_at);
        let active = spell.orders.undo.is_some() && unit.buffs.iter().any(|buff| buff.id == known.row);
        Some(Button {
            ability: known.row,
            level,
            order: if active { &spell.orders.undo } else { &spell.orders.cast }.clone(),
            aim: spell.level(level).map_or(Aim::Nothing, |level| level.ability.aim()),
            active,
            autocast: if on { &spell.orders.off } else { &spell.orders.on }.clone().map(|switch| (on, switch)),
            mana_cost: numbers.map_or(0.0, |numbers| numbers.mana_cost),
            cooldown: cooling.map(|numbers| Span::Running { ends: known.ready_at, length: numbers.cooldown }),
            blocked: self.check_caster(unit, spell).err().filter(|_| !active),
        })
    }
}
