//! Hashtables. Each pair of keys has a slot for each type of value, and an empty slot reads as zero.

use crate::prelude::*;

const MAX_HASHTABLES: u32 = 255;
/// What one pair of keys costs in memory, beside its string.
const ENTRY_BYTES: usize = 80;
/// Each parent key has a tree of its own, whose first node has room for eleven.
const PARENT_BYTES: usize = 700;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Slots {
    integer: Option<i32>,
    real: Option<f32>,
    boolean: Option<bool>,
    string: Option<Text>,
    handle: Option<Handle>,
}

impl Slots {
    fn bytes(&self) -> usize {
        ENTRY_BYTES + self.string.as_ref().map_or(0, |text| text.len())
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Hashtable(HashedMap<i32, Children>);

type Children = HashedMap<i32, Slots, 4>;

impl Hashtable {
    pub fn handles(&self) -> impl Iterator<Item = u32> {
        self.0.values().flat_map(|children| children.values()).filter_map(|slots| Some(slots.handle?.0))
    }
}

type Key = (Id<Hashtable>, i32, i32);

#[inline]
fn load<'a>(cx: &'a Call<'_>, (table, parent, child): Key) -> Option<&'a Slots> {
    cx.lane.handles.get(table)?.0.get(&parent)?.get(&child)
}

fn save(cx: &mut Call<'_>, (table, parent, child): Key, change: impl FnOnce(&mut Slots)) -> Option<()> {
    let (children, bytes) = (cx.lane.handles.get_mut(table)?.0.entry(parent).or_default(), &mut cx.lane.bytes);
    if children.is_empty() {
        *bytes += PARENT_BYTES;
    }
    let slots = children.entry(child).or_insert_with(|| {
        *bytes += ENTRY_BYTES;
        Slots::default()
    });
    *bytes = bytes.saturating_sub(slots.bytes());
    change(slots);
    if *slots != Slots::default() {
        *bytes += slots.bytes();
    } else if children.remove(&child).is_some() && children.is_empty() {
        *bytes = bytes.saturating_sub(PARENT_BYTES);
        cx.get(table)?.0.remove(&parent);
    }
    Some(())
}

fn flush(cx: &mut Call<'_>, children: Children) {
    cx.lane.bytes = cx.lane.bytes.saturating_sub(PARENT_BYTES + children.values().map(Slots::bytes).sum::<usize>());
}

/// `kinds` are those that the caller can take. An id that names no object is a constant, or one that a map has cast, and
/// is given as it is.
fn load_handle(cx: &Call<'_>, key: Key, kinds: &str) -> Option<Handle> {
    let handle = load(cx, key)?.handle?;
    cx.lane.handles.type_name(handle.0).is_none_or(|kind| kinds.is_empty() || kinds.split(' ').any(|own| own == kind)).then_some(handle)
}

macro_rules! hashtable_natives {
    ($($save:ident $load:ident $kinds:literal;)*) => {
        natives! {
            lane InitHashtable(cx) -> Id<Hashtable> {
                cx.lane.hashtable_count = cx.lane.hashtable_count.checked_add(1).filter(|&count| count <= MAX_HASHTABLES)?;
                cx.create(Hashtable::default())
            }
            lane FlushParentHashtable(cx, table: Id<Hashtable>) {
                std::mem::take(cx.get(table)?).0.into_inner().into_values().for_each(|children| flush(cx, children))
            }
            lane FlushChildHashtable(cx, table: Id<Hashtable>, parent: i32) { cx.get(table)?.0.remove(&parent).map(|children| flush(cx, children))? }

            lane SaveInteger(cx, table: Id<Hashtable>, parent: i32, child: i32, value: i32) { save(cx, (table, parent, child), |it| it.integer = Some(value))? }
            lane SaveReal(cx, table: Id<Hashtable>, parent: i32, child: i32, value: f32) { save(cx, (table, parent, child), |it| it.real = Some(value))? }
            lane SaveBoolean(cx, table: Id<Hashtable>, parent: i32, child: i32, value: bool) { save(cx, (table, parent, child), |it| it.boolean = Some(value))? }
            lane SaveStr(cx, table: Id<Hashtable>, parent: i32, child: i32, value: Option<Text>) -> bool { save(cx, (table, parent, child), |it| it.string = value).is_some() }
            lane SaveAgentHandle(cx, table: Id<Hashtable>, parent: i32, child: i32, value: Handle) -> bool { save(cx, (table, parent, child), |it| it.handle = Some(value)).is_some() }
            lane LoadInteger(cx, table: Id<Hashtable>, parent: i32, child: i32) -> i32 { load(cx, (table, parent, child))?.integer? }
            lane LoadReal(cx, table: Id<Hashtable>, parent: i32, child: i32) -> f32 { load(cx, (table, parent, child))?.real? }
            lane LoadBoolean(cx, table: Id<Hashtable>, parent: i32, child: i32) -> bool { load(cx, (table, parent, child))?.boolean? }
            lane LoadStr(cx, table: Id<Hashtable>, parent: i32, child: i32) -> Text { load(cx, (table, parent, child))?.string.clone()? }
            $(
                lane $save(cx, table: Id<Hashtable>, parent: i32, child: i32, value: Handle) -> bool { save(cx, (table, parent, child), |it| it.handle = Some(value)).is_some() }
                lane $load(cx, table: Id<Hashtable>, parent: i32, child: i32) -> Handle { load_handle(cx, (table, parent, child), $kinds)? }
            )*

            lane HaveSavedInteger(cx, table: Id<Hashtable>, parent: i32, child: i32) -> bool { load(cx, (table, parent, child))?.integer.is_some() }
            lane HaveSavedReal(cx, table: Id<Hashtable>, parent: i32, child: i32) -> bool { load(cx, (table, parent, child))?.real.is_some() }
            lane HaveSavedBoolean(cx, table: Id<Hashtable>, parent: i32, child: i32) -> bool { load(cx, (table, parent, child))?.boolean.is_some() }
            lane HaveSavedString(cx, table: Id<Hashtable>, parent: i32, child: i32) -> bool { load(cx, (table, parent, child))?.string.is_some() }
            lane HaveSavedHandle(cx, table: Id<Hashtable>, parent: i32, child: i32) -> bool { load(cx, (table, parent, child))?.handle.is_some() }
            lane RemoveSavedInteger(cx, table: Id<Hashtable>, parent: i32, child: i32) { save(cx, (table, parent, child), |it| it.integer = None)? }
            lane RemoveSavedReal(cx, table: Id<Hashtable>, parent: i32, child: i32) { save(cx, (table, parent, child), |it| it.real = None)? }
            lane RemoveSavedBoolean(cx, table: Id<Hashtable>, parent: i32, child: i32) { save(cx, (table, parent, child), |it| it.boolean = None)? }
            lane RemoveSavedString(cx, table: Id<Hashtable>, parent: i32, child: i32) { save(cx, (table, parent, child), |it| it.string = None)? }
            lane RemoveSavedHandle(cx, table: Id<Hashtable>, parent: i32, child: i32) { save(cx, (table, parent, child), |it| it.handle = None)? }
        }
    };
}

hashtable_natives! {
    SaveAbilityHandle LoadAbilityHandle "ability";
    SaveBooleanExprHandle LoadBooleanExprHandle "boolexpr";
    SaveButtonHandle LoadButtonHandle "button";
    SaveDefeatConditionHandle LoadDefeatConditionHandle "defeatcondition";
    SaveDestructableHandle LoadDestructableHandle "destructable";
    SaveDialogHandle LoadDialogHandle "dialog";
    SaveEffectHandle LoadEffectHandle "effect";
    SaveFogModifierHandle LoadFogModifierHandle "fogmodifier";
    SaveFogStateHandle LoadFogStateHandle "";
    SaveForceHandle LoadForceHandle "force";
    SaveFrameHandle LoadFrameHandle "framehandle";
    SaveGroupHandle LoadGroupHandle "group";
    SaveHashtableHandle LoadHashtableHandle "hashtable";
    SaveImageHandle LoadImageHandle "image";
    SaveItemHandle LoadItemHandle "item";
    SaveItemPoolHandle LoadItemPoolHandle "itempool";
    SaveLeaderboardHandle LoadLeaderboardHandle "leaderboard";
    SaveLightningHandle LoadLightningHandle "lightning";
    SaveLocationHandle LoadLocationHandle "location";
    SaveMultiboardHandle LoadMultiboardHandle "multiboard";
    SaveMultiboardItemHandle LoadMultiboardItemHandle "multiboarditem";
    SavePlayerHandle LoadPlayerHandle "player";
    SaveQuestHandle LoadQuestHandle "quest";
    SaveQuestItemHandle LoadQuestItemHandle "questitem";
    SaveRectHandle LoadRectHandle "rect";
    SaveRegionHandle LoadRegionHandle "region";
    SaveSoundHandle LoadSoundHandle "sound";
    SaveTextTagHandle LoadTextTagHandle "texttag";
    SaveTimerDialogHandle LoadTimerDialogHandle "timerdialog";
    SaveTimerHandle LoadTimerHandle "timer";
    SaveTrackableHandle LoadTrackableHandle "trackable";
    SaveTriggerActionHandle LoadTriggerActionHandle "triggeraction";
    SaveTriggerConditionHandle LoadTriggerConditionHandle "triggeraction";
    SaveTriggerEventHandle LoadTriggerEventHandle "triggeraction";
    SaveTriggerHandle LoadTriggerHandle "trigger";
    SaveUbersplatHandle LoadUbersplatHandle "ubersplat";
    SaveUnitHandle LoadUnitHandle "unit";
    SaveUnitPoolHandle LoadUnitPoolHandle "unitpool";
    SaveWidgetHandle LoadWidgetHandle "unit item destructable";
}
