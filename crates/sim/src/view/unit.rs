//! One unit's part of a view.

use crate::query::narrow;
use crate::store::{AbilityInstance, Buff, BuffTags, GestureKind, Phase, Statuses, Store, TIMED_LIFE, Unit};
use gravefire_base::{Millis, ObjectId, Vec2};
use gravefire_protocol::{
    Aim, Animation, BuffView, Button, CarriedItem, Gauge, HeroView, HotFields, Look, Motion, OwnerView, Playback, Span,
    Stage, StatsView, UnitFlags, UnitView, Viewer, WeaponView,
};
use std::borrow::Cow;

/// A walker that has stood for fewer ticks than this keeps its walk, so that a queue does not flicker.
const BRIEF_HALT: u32 = 4;

impl Unit {
    /// All that its movement adds to its animation, but for ending a gesture.
    #[inline]
    pub(super) fn shows_walk(&self) -> bool {
        self.velocity != Vec2::ZERO || self.journey.as_ref().is_some_and(|journey| journey.stalled < BRIEF_HALT)
    }
}

impl Store {
    pub(crate) fn unit_view(&self, unit: &Unit, viewer: Viewer) -> UnitView {
        self.unit_view_with(unit, viewer, self.hot_fields(unit))
    }

    #[inline]
    pub(super) fn hot_fields(&self, unit: &Unit) -> HotFields {
        let now = self.state.time;
        let gauge = |start: f64, rate: f32, max: f32| {
            let at_rest = (rate > 0.0 && start >= f64::from(max)) || (rate < 0.0 && start <= 0.0);
            Gauge { start: start as f32, rate: if at_rest { 0.0 } else { rate }, since: now, max }
        };
        HotFields {
            motion: Motion { start: self.position(unit), velocity: self.outermost(unit).velocity, since: now },
            facing: unit.facing,
            animation: self.animation(unit),
            // Most units are unhurt and have no mana, and each of these takes a division.
            health: if unit.life() == f64::from(unit.stats().max_life) && unit.life() > 0.0 {
                u8::MAX
            } else {
                unit.health()
            },
            life: gauge(unit.life(), self.life_rate(unit) as f32, unit.stats().max_life),
            mana: gauge(
                if unit.stats().max_mana > 0.0 { self.mana(unit) } else { 0.0 },
                unit.mana_rate(),
                unit.stats().max_mana,
            ),
        }
    }

    /// Whatever this reads must also be tracked: `changes/signature.rs` says where.
    pub(super) fn unit_view_with(&self, unit: &Unit, viewer: Viewer, hot: HotFields) -> UnitView {
        let (unit_type, HotFields { motion, facing, animation, health, life, mana }) = (unit.unit_type(), hot);
        // To its enemies an illusion is the real thing, so they are told of nothing that its making gave it.
        let deceives = unit.is_illusion() && viewer.player().is_some_and(|it| !self.are_allies(unit.owner(), it));
        let betrays = |buff: &Buff| {
            buff.id == TIMED_LIFE || buff.source.as_ref().map(|it| it.row) == unit.summon().map(|it| it.row)
        };
        let worn = self.working_abilities(unit).filter(|(_, level)| level.ability.is_worn);
        let worn = worn.map(|(instance, _)| BuffView { id: instance.row, span: None });
        let buffs = unit.buffs.iter().filter(|buff| !(deceives && betrays(buff))).map(|buff| BuffView {
            id: buff.id,
            span: buff.timer.filter(|_| !buff.all_tags().contains(BuffTags::AURA)).map(|timer| timer.span),
        });
        let status = unit.reservation.map(|reservation| BuffView { id: reservation.row, span: None });
        let is_own = viewer.player().is_none_or(|player| self.controls(player, unit));
        UnitView {
            kind: unit_type.id,
            owner: unit.owner(),
            flags: self.flags(unit)
                - if deceives { UnitFlags::ILLUSION | UnitFlags::SUMMONED } else { UnitFlags::empty() },
            stage: unit.stage(),
            motion,
            facing,
            animation,
            health,
            life,
            mana,
            effect: unit.fire.0,
            effect_flags: unit.fire.1,
            second_model: unit.second_model,
            casting: unit
                .cast()
                .filter(|cast| matches!(cast.phase, Phase::CastPoint { .. } | Phase::Channel { .. }))
                .map(|cast| cast.order.row),
            buffs: buffs.chain(status).chain(worn).collect(),
            stats: stats_view(unit),
            hero: self.hero_view(unit, is_own),
            inventory: self.inventory_view(unit, is_own),
            holder: unit.carrier(),
            gold: unit_type.economy.mine.and_then(|_| self.gold_in(unit.id)),
            shop: viewer.player().and_then(|player| self.shop_view(unit, player)),
            private: (is_own && unit.is_alive()).then(|| OwnerView {
                order: self.order_string(unit),
                work: self.work_view(unit),
                waypoints: super::waypoints::of(unit),
                buttons: unit
                    .abilities
                    .iter()
                    .filter(|known| !known.from_item && !known.flags.contains(crate::store::AbilityFlags::HIDDEN))
                    .filter_map(|known| self.button(unit, known))
                    .collect(),
                corpse_choices: Vec::new(),
            }),
        }
    }

    fn flags(&self, unit: &Unit) -> UnitFlags {
        let flags = [
            (UnitFlags::BUILDING, unit.unit_type().building),
            (UnitFlags::UNDER_CONSTRUCTION, unit.is_under_construction()),
            (
                UnitFlags::SELECTABLE,
                unit.selectable
                    && unit.carrier().is_none()
                    && !unit.has(Statuses::HIDDEN | Statuses::UNTARGETABLE)
                    && unit.stage() != Stage::Revivable,
            ),
            (UnitFlags::SUMMONED, unit.is_summoned()),
            (UnitFlags::ILLUSION, unit.is_illusion()),
            (UnitFlags::REANIMATED, unit.is_reanimated()),
            (UnitFlags::ALTERNATE, is_alternate(unit)),
            (UnitFlags::RESERVED, unit.reservation.is_some()),
            (UnitFlags::INVULNERABLE, unit.has(Statuses::INVULNERABLE)),
            (UnitFlags::INSIDE, (unit.is_alive() && unit.holder().is_some()) || unit.has(Statuses::HIDDEN)),
            (UnitFlags::INVISIBLE, unit.has(Statuses::INVISIBLE)),
            (UnitFlags::ETHEREAL, unit.has(Statuses::ETHEREAL)),
            (UnitFlags::STUNNED, unit.has(Statuses::STUNNED)),
            (UnitFlags::ASLEEP, unit.is_asleep()),
        ];
        flags.into_iter().filter(|&(_, holds)| holds).map(|(flag, _)| flag).collect()
    }

    fn animation(&self, unit: &Unit) -> Animation {
        let now = self.state.time;
        let span =
            unit.stage_timer.map_or(Span::Paused { remaining: Millis::ZERO, length: Millis::ZERO }, |timer| timer.span);
        let (words, playback) = match unit.stage() {
            Stage::Alive => return self.living_animation(unit),
            Stage::Dying => {
                let start = if let Span::Running { ends, length } = span { ends - length } else { now };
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
            self.rules.abilities.get(row).and_then(|row| row.animation_words.clone()).map_or(default.into(), Cow::Owned)
        };
        let is_walking = unit.shows_walk();
        let changes_form = |row: ObjectId| {
            self.level_of_row(unit, row)
                .is_ok_and(|it| it.ability.roles.takes_root || it.ability.roles.other_form.is_some())
        };
        // Once the form has changed, `morph` would name the opposite change for the rest of the backswing.
        let has_changed_form = unit
            .cast()
            .is_some_and(|cast| matches!(cast.phase, Phase::Backswing { .. }) && changes_form(cast.order.row));
        let (words, playback) = if let Some(site) = unit.construction() {
            let (pace, length) = (self.build_speed(unit.id), unit.unit_type().build_time);
            let real = |work: Millis| Millis::from_seconds(work.seconds() / pace);
            let span = match pace {
                0.0 => Span::Paused { remaining: site.remaining, length },
                _ => Span::Running { ends: now + real(site.remaining), length: real(length) },
            };
            ("birth".into(), Playback::Stretched(span))
        } else if let Some(cast) = unit.cast().filter(|cast| matches!(cast.phase, Phase::Channel { .. })) {
            (spell_words(cast.order.row, "spell channel"), Playback::Loop)
        } else if let Some(gesture) = unit.gesture.filter(|gesture| now < gesture.end && !has_changed_form) {
            let words = match gesture.kind {
                GestureKind::Attack => "attack".into(),
                GestureKind::Spell(row) if changes_form(row) => spell_words(row, "morph"),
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
        let stance = unit.buffs.iter().find_map(|buff| buff.rules()?.animation_word);
        let stance = stance.or(unit.unit_type().rooting.filter(|it| it.is_rooted).map(|_| "alternate"));
        let words = match stance {
            // Models have a sequence of that name, and no standing one with the word.
            Some("sleep") => "sleep".into(),
            Some(word) => format!("{words} {word}").into(),
            None => words,
        };
        Animation { words, playback }
    }

    /// A passive ability has a button only if it has an icon.
    fn button(&self, unit: &Unit, instance: &AbilityInstance) -> Option<Button> {
        let (spell, row) = (instance.spell.as_ref()?, instance.row);
        if spell.orders.cast.is_none() {
            self.rules.abilities.get(row)?.icon.as_ref()?;
        }
        let level = self.ability_level(unit, instance);
        let data = spell.level(level);
        let page = data.and_then(|data| data.ability.page.as_deref());
        if data.is_some_and(|data| data.ability.hides_button)
            || page.is_some_and(|page| self.page_opener(unit, page) != Some(row))
        {
            return None;
        }
        let (numbers, aim) = (data.map(|data| &data.numbers), data.map_or(Aim::Nothing, |data| data.ability.aim));
        let book = self.working_abilities(unit).find(|(_, book)| book.ability.contents.contains(&row));
        let on = unit.autocast == Some(row);
        let cooling = numbers.filter(|_| self.state.time < instance.ready_at);
        let active = spell.orders.turn_off.is_some() && self.is_turned_on(unit, instance);
        Some(Button {
            ability: row,
            level,
            order: if active { &spell.orders.turn_off } else { &spell.orders.cast }.clone(),
            aim: if active { Aim::Nothing } else { aim },
            area: numbers
                .and_then(|numbers| numbers.area)
                .filter(|_| matches!(aim, Aim::Point | Aim::UnitOrPoint))
                .unwrap_or(0.0)
                .max(0.0),
            book: book.map(|(book, level)| {
                level.ability.page.as_deref().and_then(|page| self.page_opener(unit, page)).unwrap_or(book.row)
            }),
            active,
            autocast: if on { &spell.orders.autocast_off } else { &spell.orders.autocast_on }
                .clone()
                .map(|it| (on, it)),
            mana_cost: numbers.map_or(0.0, |numbers| numbers.mana_cost),
            cooldown: cooling.map(|numbers| Span::Running { ends: instance.ready_at, length: numbers.cooldown }),
            blocked: self.check_caster(unit, instance).err().filter(|_| !active),
        })
    }

    fn inventory_view(&self, unit: &Unit, is_own: bool) -> Vec<Option<CarriedItem>> {
        let carried = |id| {
            let item = self.item(id)?;
            let used =
                self.use_of(item.kind).filter(|_| is_own && unit.is_alive()).and_then(|(row, _)| unit.ability(row));
            Some(CarriedItem {
                kind: item.kind,
                charges: item.charges,
                button: used.and_then(|it| self.button(unit, it)),
            })
        };
        unit.inventory.iter().flat_map(|inventory| &inventory.slots).map(|slot| slot.and_then(carried)).collect()
    }

    fn hero_view(&self, unit: &Unit, is_own: bool) -> Option<Box<HeroView>> {
        let (hero, heroic) = (unit.hero.as_ref()?, unit.unit_type().heroic.as_ref()?);
        let (table, (attributes, attribute_bonus)) = (&self.rules.constants.experience, self.attributes(unit));
        let skills = heroic.skills.iter().filter(|_| is_own).filter_map(|&row| self.skill(unit, row));
        Some(Box::new(HeroView {
            name: unit.id.serial % heroic.names.len().max(1) as u32,
            level: hero.level,
            experience: hero.experience,
            level_start: table.needed_for(hero.level).unwrap_or(0),
            next_level: table.needed_for(hero.level + 1),
            attributes,
            attribute_bonus,
            skill_points: if is_own { hero.skill_points } else { 0 },
            skills: skills.collect(),
        }))
    }
}

fn stats_view(unit: &Unit) -> StatsView {
    let stats = unit.stats();
    let armor = stats.armor - stats.armor_bonus;
    let mut view = StatsView { armor, armor_bonus: stats.armor_bonus, speed: stats.speed, ..StatsView::default() };
    view.armor_type = Some(stats.armor_type.unwrap_or(unit.unit_type().armor_type) as u8);
    for buff in &unit.buffs {
        let (growth, height) = buff.rules().map_or((0.0, None), |rules| (rules.growth, rules.height));
        let Look { disguise, growth: grown, height: lifted } = view.look;
        view.look = Look { disguise: disguise.or(buff.disguise), growth: grown + growth, height: lifted.or(height) };
    }
    if let Some(weapon) = unit.weapons().map(|(_, weapon)| weapon).next().or(unit.unit_type().weapons.first()) {
        let (cooldown, range) = (stats.attack_time(weapon.cooldown).seconds_f32(), stats.range(weapon));
        view.weapon = Some(WeaponView { attack_type: weapon.attack_type as u8, cooldown, range });
        let least = f64::from(stats.dice(weapon));
        let most = least * f64::from(weapon.sides);
        let mean = (least + most) / 2.0;
        view.damage = Some([least, most].map(|rolled| narrow(stats.damage_without_bonus(weapon, rolled))));
        view.damage_bonus = narrow(stats.damage(weapon, mean) - stats.damage_without_bonus(weapon, mean));
    }
    view
}

fn is_alternate(unit: &Unit) -> bool {
    let mut levels = unit.abilities.iter().filter_map(|known| known.spell.as_ref()?.level(1));
    unit.unit_type().art.is_alternate || levels.any(|level| level.ability.roles.other_form == Some(unit.kind()))
}
