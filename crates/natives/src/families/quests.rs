//! Quests and conditions of defeat.

use super::controls::request;
use super::display::{Name, Words, create};
use crate::handles::Handles;
use crate::prelude::*;
use gravefire_protocol::screen::{self, QuestItem};

const MAX_ITEMS: usize = 256;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Quest {
    /// Without its items.
    face: screen::Quest,
    items: Vec<Id<QuestItem>>,
    is_disabled: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct DefeatCondition(pub String);

impl Quest {
    /// Of one that is not yet discovered, a player learns only that it is there.
    pub fn shown(&self, handles: &Handles) -> Option<screen::Quest> {
        let items = self.items.iter().filter_map(|&item| handles.get(item).cloned());
        (!self.is_disabled).then(|| match self.face.is_discovered {
            true => screen::Quest { items: items.collect(), ..self.face.clone() },
            false => screen::Quest { is_required: self.face.is_required, ..screen::Quest::default() },
        })
    }
}

natives! {
    lane CreateQuest(cx) -> Id<Quest> {
        create(
            cx,
            Quest {
                face: screen::Quest { is_required: true, is_discovered: true, ..screen::Quest::default() },
                ..Quest::default()
            },
        )
    }
    lane DestroyQuest(cx, quest: Id<Quest>) {
        std::mem::take(cx.get(quest)?).items.into_iter().for_each(|item| cx.destroy(item));
        cx.destroy(quest)
    }
    lane QuestSetTitle(cx, quest: Id<Quest>, text: Words) { cx.get(quest)?.face.title = text.0 }
    lane QuestSetDescription(cx, quest: Id<Quest>, text: Words) { cx.get(quest)?.face.description = text.0 }
    lane QuestSetIconPath(cx, quest: Id<Quest>, file: Name) { cx.get(quest)?.face.icon = file.0 }
    lane QuestSetRequired(cx, quest: Id<Quest>, flag: bool) { cx.get(quest)?.face.is_required = flag }
    lane QuestSetCompleted(cx, quest: Id<Quest>, flag: bool) { cx.get(quest)?.face.is_completed = flag }
    lane QuestSetDiscovered(cx, quest: Id<Quest>, flag: bool) { cx.get(quest)?.face.is_discovered = flag }
    lane QuestSetFailed(cx, quest: Id<Quest>, flag: bool) { cx.get(quest)?.face.is_failed = flag }
    lane QuestSetEnabled(cx, quest: Id<Quest>, flag: bool) { cx.get(quest)?.is_disabled = !flag }
    lane IsQuestRequired(cx, quest: Id<Quest>) -> bool { cx.get(quest)?.face.is_required }
    lane IsQuestCompleted(cx, quest: Id<Quest>) -> bool { cx.get(quest)?.face.is_completed }
    lane IsQuestDiscovered(cx, quest: Id<Quest>) -> bool { cx.get(quest)?.face.is_discovered }
    lane IsQuestFailed(cx, quest: Id<Quest>) -> bool { cx.get(quest)?.face.is_failed }
    lane IsQuestEnabled(cx, quest: Id<Quest>) -> bool { !cx.get(quest)?.is_disabled }

    lane QuestCreateItem(cx, quest: Id<Quest>) -> Id<QuestItem> {
        let item = (cx.get(quest)?.items.len() < MAX_ITEMS).then(|| create(cx, QuestItem::default()))?;
        cx.get(quest).map(|quest| quest.items.push(item)).map(|()| item)?
    }
    lane QuestItemSetDescription(cx, item: Id<QuestItem>, text: Words) { cx.get(item)?.description = text.0 }
    lane QuestItemSetCompleted(cx, item: Id<QuestItem>, flag: bool) { cx.get(item)?.is_completed = flag }
    lane IsQuestItemCompleted(cx, item: Id<QuestItem>) -> bool { cx.get(item)?.is_completed }

    lane CreateDefeatCondition(cx) -> Id<DefeatCondition> { create(cx, DefeatCondition::default()) }
    lane DestroyDefeatCondition(cx, condition: Id<DefeatCondition>) { cx.destroy(condition) }
    lane DefeatConditionSetDescription(cx, condition: Id<DefeatCondition>, text: Words) {
        cx.get(condition)?.0 = text.0
    }
    lane FlashQuestDialogButton(cx) { request(cx, "flash quests", "") }
}
