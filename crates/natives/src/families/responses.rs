//! What a thread can ask about the event or the enumeration that started it.

use super::geometry::Region;
use super::timers::Timer;
use super::triggers::Trigger;
use crate::handles::WorldObject;
use crate::prelude::*;
use crate::runtime::Fired;
use gravefire_protocol::Target;
use gravefire_sim::EventKind::{self, *};
use gravefire_sim::{Event, PlayerInput, Subject};

pub fn fired<'a>(cx: &Call<'a>) -> Option<&'a Fired> {
    cx.responses.fired.as_deref()
}

/// A response gives null outside its own kinds of event.
pub fn event<'a>(cx: &Call<'a>, kinds: &[EventKind]) -> Option<&'a Event> {
    Some(&fired(cx)?.event).filter(|event| kinds.is_empty() || kinds.contains(&event.kind))
}

fn input<'a>(cx: &Call<'a>) -> Option<&'a PlayerInput> {
    fired(cx)?.event.input.as_ref()
}

const SPELL: &[EventKind] = &[SpellChannel, SpellCast, SpellEffect, SpellFinish, SpellEnd];
const REVIVAL: &[EventKind] = &[ReviveStart, ReviveCancel, ReviveFinish];
const RESEARCH: &[EventKind] = &[ResearchStart, ResearchCancel, ResearchFinish];
const CONSTRUCTION: &[EventKind] = &[ConstructStart, ConstructCancel, ConstructFinish];
const ITEM: &[EventKind] = &[ItemPickedUp, ItemDropped, ItemUsed, ItemStacked];
pub const DAMAGE: &[EventKind] = &[Damaging, Damaged];

fn target(cx: &Call<'_>, kinds: &[EventKind]) -> Option<Target> {
    event(cx, kinds)?.target
}

/// A spell at an object is also at where that stands.
fn spell_point(cx: &Call<'_>) -> Option<Vec2> {
    Some(cx.world.locate(target(cx, SPELL)?)?.0)
}

fn order_point(cx: &Call<'_>) -> Option<Vec2> {
    if let Target::Point(point) = target(cx, &[OrderIssued])? { Some(point) } else { None }
}

fn mouse(cx: &Call<'_>) -> Option<(Vec2, Option<u8>)> {
    if let PlayerInput::Mouse { at, button, .. } = *input(cx)? { Some((at, button)) } else { None }
}

/// Gives what is inside one variant of an enum, or leaves the native.
macro_rules! only {
    ($value:expr, $($variant:ident)::+) => {
        if let $($variant)::+(inner) = $value { inner } else { return None }
    };
}

natives! {
    lane GetTriggeringTrigger(cx) -> Id<Trigger> { cx.responses.trigger? }
    lane GetTriggerEventId(cx) -> Enum { Enum(fired(cx)?.id) }
    lane GetTriggerPlayer(cx) -> PlayerId { event(cx, &[])?.player? }
    lane GetTriggerUnit(cx) -> UnitId { event(cx, REVIVAL).and_then(|event| event.other).or(event(cx, &[])?.unit())? }
    lane GetTriggerDestructable(cx) -> Prop { Prop(only!(event(cx, &[])?.subject, Subject::Prop)) }
    lane GetTriggerWidget(cx) -> Widget {
        Widget(match event(cx, &[])?.subject {
            Subject::Unit(id) => Target::Unit(id),
            Subject::Item(id) => Target::Item(id),
            Subject::Prop(id) => Target::Prop(id),
            Subject::Player(_) | Subject::Timer(_) => return None,
        })
    }
    lane GetExpiredTimer(cx) -> Id<Timer> { event(cx, &[TimerExpired]).and(fired(cx)?.object).map(|it| Id::new(it.0))? }
    lane GetTriggeringRegion(cx) -> Id<Region> { event(cx, &[Moved]).and(fired(cx)?.object).map(|it| Id::new(it.0))? }
    lane GetEnteringUnit(cx) -> UnitId { event(cx, &[Moved])?.unit()? }
    lane GetLeavingUnit(cx) -> UnitId { event(cx, &[Moved])?.unit()? }
    lane GetEventGameState(cx) -> Enum { Enum(fired(cx)?.state) }
    lane GetEventPlayerState(cx) -> Enum { Enum(fired(cx)?.state) }
    lane GetEventUnitState(cx) -> Enum { Enum(fired(cx)?.state) }
    lane GetWinningPlayer(cx) -> PlayerId { event(cx, &[Victory])?.player? }

    lane GetEnumPlayer(cx) -> PlayerId { only!(cx.responses.enumerated[0]?, WorldObject::Player) }
    lane GetEnumUnit(cx) -> UnitId { only!(cx.responses.enumerated[1]?, WorldObject::Unit) }
    lane GetEnumItem(cx) -> Item { Item(only!(cx.responses.enumerated[2]?, WorldObject::Item)) }
    lane GetEnumDestructable(cx) -> Prop { Prop(only!(cx.responses.enumerated[3]?, WorldObject::Prop)) }
    lane GetFilterPlayer(cx) -> PlayerId { only!(cx.responses.filtered[0]?, WorldObject::Player) }
    lane GetFilterUnit(cx) -> UnitId { only!(cx.responses.filtered[1]?, WorldObject::Unit) }
    lane GetFilterItem(cx) -> Item { Item(only!(cx.responses.filtered[2]?, WorldObject::Item)) }
    lane GetFilterDestructable(cx) -> Prop { Prop(only!(cx.responses.filtered[3]?, WorldObject::Prop)) }

    lane GetAttacker(cx) -> UnitId { event(cx, &[Attacked])?.other? }
    lane GetEventTargetUnit(cx) -> UnitId { event(cx, &[TargetAcquired, TargetInRange])?.other? }
    lane GetEventDamage(cx) -> f32 {
        event(cx, DAMAGE)?;
        cx.world.damage_under_way().map_or(fired(cx)?.damage, |damage| damage.amount as f32)
    }
    lane GetEventDamageSource(cx) -> UnitId { event(cx, DAMAGE)?.other? }
    lane BlzGetEventDamageTarget(cx) -> UnitId { event(cx, DAMAGE)?.unit()? }
    lane GetDyingUnit(cx) -> UnitId { event(cx, &[Death])?.unit()? }
    lane GetKillingUnit(cx) -> UnitId { event(cx, &[Death])?.other? }
    lane GetDecayingUnit(cx) -> UnitId { event(cx, &[Decay])?.unit()? }
    lane GetRescuer(cx) -> UnitId { event(cx, &[Rescued])?.other? }
    lane GetDetectedUnit(cx) -> UnitId { event(cx, &[Detected])?.unit()? }
    lane GetEventDetectingPlayer(cx) -> PlayerId { event(cx, &[Detected])?.other_player? }
    lane GetChangingUnit(cx) -> UnitId { event(cx, &[OwnerChanged])?.unit()? }
    lane GetChangingUnitPrevOwner(cx) -> PlayerId { event(cx, &[OwnerChanged])?.other_player? }
    lane GetSummonedUnit(cx) -> UnitId { event(cx, &[Summoned])?.unit()? }
    lane GetSummoningUnit(cx) -> UnitId { event(cx, &[Summoned])?.other? }
    lane GetLoadedUnit(cx) -> UnitId { event(cx, &[Loaded])?.unit()? }
    lane GetTransportUnit(cx) -> UnitId { event(cx, &[Loaded])?.other? }

    lane GetLevelingUnit(cx) -> UnitId { event(cx, &[HeroLevel])?.unit()? }
    lane GetLearningUnit(cx) -> UnitId { event(cx, &[HeroSkill])?.unit()? }
    lane GetLearnedSkill(cx) -> ObjectId { event(cx, &[HeroSkill])?.object? }
    lane GetLearnedSkillLevel(cx) -> i32 {
        let event = event(cx, &[HeroSkill])?;
        cx.world.unit(event.unit()?)?.ability(event.object?)?.level as i32
    }
    lane GetRevivableUnit(cx) -> UnitId { event(cx, &[HeroRevivable])?.unit()? }
    lane GetRevivingUnit(cx) -> UnitId { event(cx, REVIVAL)?.other? }
    lane GetConstructingStructure(cx) -> UnitId { event(cx, CONSTRUCTION)?.unit()? }
    lane GetCancelledStructure(cx) -> UnitId { event(cx, CONSTRUCTION)?.unit()? }
    lane GetConstructedStructure(cx) -> UnitId { event(cx, CONSTRUCTION)?.unit()? }
    lane GetResearchingUnit(cx) -> UnitId { event(cx, RESEARCH)?.unit()? }
    lane GetResearched(cx) -> ObjectId { event(cx, RESEARCH)?.object? }
    lane GetTrainedUnitType(cx) -> ObjectId { event(cx, &[TrainStart, TrainCancel, TrainFinish])?.object? }
    lane GetTrainedUnit(cx) -> UnitId { event(cx, &[TrainFinish])?.other? }

    lane GetManipulatingUnit(cx) -> UnitId { event(cx, ITEM)?.unit()? }
    lane GetManipulatedItem(cx) -> Item { Item(event(cx, &[])?.item?) }
    lane BlzGetAbsorbingItem(cx) -> Item { Item(event(cx, &[ItemPickedUp])?.stacking?.target) }
    lane BlzGetManipulatedItemWasAbsorbed(cx) -> bool { event(cx, &[ItemPickedUp])?.stacking.is_some() }
    lane BlzGetStackingItemSource(cx) -> Item { Item(event(cx, &[ItemStacked])?.stacking?.source) }
    lane BlzGetStackingItemTarget(cx) -> Item { Item(event(cx, &[ItemStacked])?.item?) }
    lane BlzGetStackingItemTargetPreviousCharges(cx) -> i32 { event(cx, &[ItemStacked])?.stacking?.charges as i32 }
    lane GetSellingUnit(cx) -> UnitId { event(cx, &[UnitSold, ItemSold, ItemPawned])?.unit()? }
    lane GetSoldUnit(cx) -> UnitId { event(cx, &[UnitSold])?.other? }
    lane GetSoldItem(cx) -> Item { Item(event(cx, &[ItemSold, ItemPawned])?.item?) }
    lane GetBuyingUnit(cx) -> UnitId {
        match target(cx, &[UnitSold]) {
            Some(buyer) => only!(buyer, Target::Unit),
            None => event(cx, &[ItemSold, ItemPawned])?.other?,
        }
    }

    lane GetOrderedUnit(cx) -> UnitId { event(cx, &[OrderIssued])?.unit()? }
    lane GetOrderPointX(cx) -> f32 { order_point(cx)?.x }
    lane GetOrderPointY(cx) -> f32 { order_point(cx)?.y }
    lane GetOrderPointLoc(cx) -> Vec2 { order_point(cx)? }
    lane GetOrderTarget(cx) -> Widget { Widget(target(cx, &[OrderIssued])?) }
    lane GetOrderTargetUnit(cx) -> UnitId { only!(target(cx, &[OrderIssued])?, Target::Unit) }
    lane GetOrderTargetItem(cx) -> Item { Item(only!(target(cx, &[OrderIssued])?, Target::Item)) }
    lane GetOrderTargetDestructable(cx) -> Prop { Prop(only!(target(cx, &[OrderIssued])?, Target::Prop)) }

    lane GetSpellAbilityUnit(cx) -> UnitId { event(cx, SPELL)?.unit()? }
    lane GetSpellAbilityId(cx) -> ObjectId { event(cx, SPELL)?.object? }
    lane GetSpellAbility(cx) -> WorldObject {
        event(cx, SPELL).and_then(|it| Some(WorldObject::Ability(it.unit()?, it.object?)))?
    }
    lane GetSpellTargetX(cx) -> f32 { spell_point(cx)?.x }
    lane GetSpellTargetY(cx) -> f32 { spell_point(cx)?.y }
    lane GetSpellTargetLoc(cx) -> Vec2 { spell_point(cx)? }
    lane GetSpellTargetUnit(cx) -> UnitId { only!(target(cx, SPELL)?, Target::Unit) }
    lane GetSpellTargetItem(cx) -> Item { Item(only!(target(cx, SPELL)?, Target::Item)) }
    lane GetSpellTargetDestructable(cx) -> Prop { Prop(only!(target(cx, SPELL)?, Target::Prop)) }

    lane GetEventPlayerChatString(cx) -> Text { Text::from(only!(input(cx)?, PlayerInput::Chat)) }
    lane GetEventPlayerChatStringMatched(cx) -> Text { fired(cx)?.matched.clone()? }
    lane BlzGetTriggerPlayerMouseX(cx) -> f32 { mouse(cx)?.0.x }
    lane BlzGetTriggerPlayerMouseY(cx) -> f32 { mouse(cx)?.0.y }
    lane BlzGetTriggerPlayerMousePosition(cx) -> Vec2 { mouse(cx)?.0 }
    lane BlzGetTriggerPlayerMouseButton(cx) -> Enum { Enum(mouse(cx)?.1?.into()) }
    lane BlzGetTriggerPlayerKey(cx) -> Enum {
        if let PlayerInput::Key { code, .. } = *input(cx)? { Enum(code.into()) } else { return None }
    }
    lane BlzGetTriggerPlayerMetaKey(cx) -> i32 {
        if let PlayerInput::Key { modifiers, .. } = *input(cx)? { modifiers.into() } else { 0 }
    }
    lane BlzGetTriggerPlayerIsKeyDown(cx) -> bool { matches!(input(cx)?, PlayerInput::Key { is_down: true, .. }) }
    lane BlzGetTriggerSyncPrefix(cx) -> Text {
        if let PlayerInput::SyncData { prefix, .. } = input(cx)? { prefix.into() } else { return None }
    }
    lane BlzGetTriggerSyncData(cx) -> Text {
        if let PlayerInput::SyncData { data, .. } = input(cx)? { data.into() } else { return None }
    }
}
