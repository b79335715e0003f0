//! Item types. What an item does is in its abilities.

use super::{Constants, display_name};
use crate::Problem;
use crate::tables::Record;
use gravefire_base::ObjectId;
use gravefire_formats::GamePath;

/// In the order of the letters from `i` by which a map asks for a random item.
const CLASSES: [&str; 7] = ["Permanent", "Charged", "PowerUp", "Artifact", "Purchasable", "Campaign", "Miscellaneous"];

#[derive(Debug, Clone)]
pub struct ItemType {
    pub id: ObjectId,
    pub name: String,
    pub abilities: Vec<ObjectId>,
    /// 0 for an item that is not used up.
    pub charges: u32,
    /// The most charges that one slot holds when more of the type are picked up. With 0, they take a slot each.
    pub stack_limit: u32,
    /// Whether it goes with its last charge.
    pub perishable: bool,
    pub droppable: bool,
    /// Whether it falls from a hero who dies.
    pub falls: bool,
    /// Used as it is picked up, like a tome.
    pub power_up: bool,
    /// Using it starts the cooldown of every carried item of this group.
    pub cooldown_group: Option<ObjectId>,
    pub ignores_cooldown: bool,
    pub icon: Option<GamePath>,
    pub model: Option<GamePath>,
    pub scale: f32,
    level: u32,
    /// Its class's letter, if it may be dropped at random.
    random_class: Option<u8>,
}

impl ItemType {
    pub(super) fn read(id: ObjectId, record: &Record, constants: &Constants) -> Result<Self, Problem> {
        let class = record.word("class").unwrap_or_default();
        let letter = (b'i'..).zip(CLASSES).find(|(_, name)| name.eq_ignore_ascii_case(class)).map(|(letter, _)| letter);
        Ok(Self {
            id,
            name: display_name(id, record),
            abilities: record.ids("abilList")?,
            charges: record.count("uses")?,
            stack_limit: if constants.items_stack { record.count("stackMax")? } else { 0 },
            perishable: record.flag("perishable")?,
            droppable: record.flag("droppable")?,
            falls: record.flag("drop")?,
            power_up: record.flag("powerup")?,
            // Maps put any text here.
            cooldown_group: record.word("cooldownID").and_then(|word| word.parse().ok()),
            ignores_cooldown: record.flag("ignoreCD")?,
            icon: record.word("Art").map(GamePath::new),
            model: record.model("file"),
            scale: record.number("scale")?.unwrap_or(1.0),
            level: record.count("Level")?,
            random_class: if record.flag("pickRandom")? { letter } else { None },
        })
    }

    /// Whether an id in a map's drops is a request for a random item, such as `YiI2`: any permanent one of level 2.
    pub fn is_request(id: ObjectId) -> bool {
        matches!(id.0, [b'Y', _, b'I', _])
    }

    /// The same request for its level, whatever the class.
    pub fn of_any_class(request: ObjectId) -> ObjectId {
        ObjectId([b'Y', b'Y', b'I', request.0[3]])
    }

    /// `Y` stands for any class, and `/` for any level.
    pub fn answers(&self, request: ObjectId) -> bool {
        let [_, class, _, level] = request.0;
        self.random_class.is_some_and(|own| class == b'Y' || class == own)
            && (level == b'/' || u32::from(level.wrapping_sub(b'0')) == self.level)
    }
}
