//! What a worker or a building offers, and whether a player can have it.

use super::{Denial, Price};
use crate::rules::{Requirement, UnitType, Upgrade};
use crate::tables::Record;
use crate::{ObjectKind, Problem, Rules, Tables};
use gravefire_base::{Millis, ObjectId};
use gravefire_formats::GamePath;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OfferKind {
    Build,
    Train,
    Research,
    /// The building becomes this type.
    Upgrade,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Offer {
    pub kind: OfferKind,
    pub id: ObjectId,
    /// The type that offers it.
    pub maker: ObjectId,
}

/// What a button shows.
#[derive(Debug, Clone, Default)]
pub struct Label {
    pub name: String,
    pub description: Option<String>,
    pub icon: Option<GamePath>,
    /// In upper case.
    pub hotkey: Option<char>,
    /// Column and row on the command card.
    pub button: Option<[u8; 2]>,
}

/// What a player has. The fields after `rules` are those of the player's view.
#[derive(Clone, Copy)]
pub struct Means<'a> {
    pub rules: &'a Rules,
    pub gold: u32,
    pub lumber: u32,
    pub food_used: u32,
    pub food_made: u32,
    pub owned: &'a BTreeMap<ObjectId, u32>,
    pub claimed: &'a BTreeSet<ObjectId>,
    pub free_heroes: u32,
}

/// The [`Means`] of a player's view. It is a macro because this crate does not know the protocol's types.
#[macro_export]
macro_rules! means {
    ($rules:expr, $player:expr) => {{
        let player = $player;
        $crate::economy::Means {
            rules: $rules,
            gold: player.gold,
            lumber: player.lumber,
            food_used: player.food_used,
            food_made: player.food_made,
            owned: &player.owned,
            claimed: &player.claimed,
            free_heroes: player.free_heroes,
        }
    }};
}

impl Rules {
    /// All that a type lists and these rules have.
    pub fn offers<'a>(&'a self, maker: &'a UnitType) -> impl Iterator<Item = Offer> + 'a {
        let lists = [
            (OfferKind::Build, &maker.economy.builds),
            (OfferKind::Train, &maker.economy.trains),
            (OfferKind::Research, &maker.economy.researches),
            (OfferKind::Upgrade, &maker.economy.upgrades_to),
        ];
        let listed = lists
            .into_iter()
            .flat_map(move |(kind, ids)| ids.iter().map(move |&id| Offer { kind, id, maker: maker.id }));
        listed.filter(|offer| match offer.kind {
            OfferKind::Research => self.upgrades.get(offer.id).is_some(),
            _ => self.units.get(offer.id).is_some(),
        })
    }

    pub fn offer(&self, maker: &UnitType, id: ObjectId) -> Option<Offer> {
        self.offers(maker).find(|offer| offer.id == id)
    }

    /// Of a unit type, or of the level after `researched` of an upgrade.
    pub fn label(&self, id: ObjectId, researched: u32) -> Label {
        let label = self.label_in(ObjectKind::Unit, id, 1);
        let label = label.or_else(|| self.label_in(ObjectKind::Upgrade, id, researched.saturating_add(1)));
        let name = || self.tables.misc.sentence(&format!("GroupName{id}")).unwrap_or_else(|| id.to_string());
        label.unwrap_or_else(|| Label { name: name(), ..Label::default() })
    }

    /// Of a row of any table, at a level from 1.
    pub fn label_in(&self, kind: ObjectKind, id: ObjectId, level: u32) -> Option<Label> {
        let record = self.tables.get(kind, id)?;
        let item = |field: &str| record.items(field).take(level as usize).last();
        let words = |field: &str| self.tooltip(kind, id, field, level);
        let mut position = record.items("Buttonpos").map(|number| number.parse().ok());
        Some(Label {
            name: words("Name").unwrap_or_else(|| id.to_string()),
            description: words("Ubertip"),
            icon: item("Art").map(GamePath::new),
            hotkey: item("Hotkey").and_then(|key| key.parse::<char>().ok()).map(|key| key.to_ascii_uppercase()),
            button: position.next().flatten().zip(position.next().flatten()).map(Into::into),
        })
    }

    /// What bringing back a hero of this type and level costs, and how long it takes.
    pub fn revival(&self, hero: &UnitType, level: u32) -> (Price, Millis) {
        let price = hero.economy.price;
        let revival = self.constants.revival(price.gold, price.lumber, hero.build_time, level);
        (Price { gold: revival.gold, lumber: revival.lumber, ..price }, revival.time)
    }

    /// The id itself, and all that meets a requirement in its place: its `DependencyOr` and what it upgrades to.
    pub fn equivalents(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        std::iter::once(id).chain(self.equivalents.get(&id).into_iter().flatten().copied())
    }
}

impl<'a> Means<'a> {
    /// An upgrade's level, or a number of finished units, equivalents included.
    pub fn count(&self, id: ObjectId) -> u32 {
        self.rules.equivalents(id).filter_map(|id| self.owned.get(&id)).sum()
    }

    fn heroes(&self) -> usize {
        self.claimed.iter().filter(|&&id| self.rules.units.get(id).is_some_and(|unit| unit.hero)).count()
    }

    /// What it would cost this player now.
    pub fn price(&self, offer: Offer) -> Price {
        let rules = self.rules;
        match (offer.kind, rules.units.get(offer.id)) {
            (OfferKind::Research, _) | (_, None) => {
                rules.upgrades.get(offer.id).map(|upgrade| upgrade.cost.price(self.count(offer.id))).unwrap_or_default()
            }
            (OfferKind::Upgrade, Some(unit)) => {
                let whole = unit.economy.price;
                let old = rules.units.get(offer.maker).map(|maker| maker.economy.price).unwrap_or_default();
                let paid = if rules.constants.economy.relative_upgrade_cost { Price::default() } else { old };
                Price {
                    gold: whole.gold.saturating_sub(paid.gold),
                    lumber: whole.lumber.saturating_sub(paid.lumber),
                    food: whole.food.saturating_sub(old.food),
                }
            }
            (_, Some(unit)) if unit.hero && self.free_heroes > 0 => Price { gold: 0, lumber: 0, ..unit.economy.price },
            (_, Some(unit)) => unit.economy.price,
        }
    }

    pub fn time(&self, offer: Offer) -> Millis {
        match offer.kind {
            OfferKind::Research => {
                self.rules.upgrades.get(offer.id).map(|upgrade| upgrade.cost.time(self.count(offer.id)))
            }
            _ => self.rules.units.get(offer.id).map(|unit| unit.build_time),
        }
        .unwrap_or_default()
    }

    /// Its requirements that are not met.
    pub fn missing(&self, offer: Offer) -> impl Iterator<Item = Requirement> + use<'a> {
        let rules = self.rules;
        let requires = match offer.kind {
            OfferKind::Research => {
                rules.upgrades.get(offer.id).map(|upgrade| upgrade.cost.requires(self.count(offer.id)))
            }
            _ => rules.units.get(offer.id).and_then(|unit| {
                let tier = if unit.hero { self.heroes() } else { 0 };
                unit.economy.requires.iter().take(tier + 1).next_back().map(Vec::as_slice)
            }),
        };
        let means = *self;
        requires.into_iter().flatten().copied().filter(move |needed| means.count(needed.id) < needed.amount)
    }

    /// Whether research has withdrawn a unit type, or is yet to bring it.
    fn is_withheld(&self, id: ObjectId) -> bool {
        let Some(changes) = self.rules.availability.get(&id) else { return false };
        let researched =
            |wanted: bool| changes.iter().filter(move |it| it.1 == wanted).map(|&(upgrade, _)| self.count(upgrade) > 0);
        researched(false).any(|is_done| is_done) || researched(true).max() == Some(false)
    }

    /// All of [`Self::check`] but the price. A button is hidden for `NotOffered`, `Underway` and `HeroLimit`.
    pub fn available(&self, offer: Offer) -> Result<(), Denial> {
        let claimed = self.claimed.contains(&offer.id);
        if offer.kind == OfferKind::Research {
            let upgrade = self.rules.upgrades.get(offer.id).filter(|upgrade| self.count(offer.id) < upgrade.max_level);
            upgrade.ok_or(Denial::NotOffered)?;
            if claimed {
                return Err(Denial::Underway);
            }
        } else if self.is_withheld(offer.id) {
            return Err(Denial::NotOffered);
        } else if self.rules.units.get(offer.id).ok_or(Denial::NotOffered)?.hero
            && (claimed || self.heroes() >= self.rules.constants.economy.hero_limit as usize)
        {
            return Err(Denial::HeroLimit);
        }
        if self.missing(offer).next().is_some() { Err(Denial::Requires) } else { Ok(()) }
    }

    pub fn afford(&self, price: Price) -> Result<(), Denial> {
        let food = self.food_used.saturating_add(price.food);
        if price.gold > self.gold {
            Err(Denial::NoGold)
        } else if price.lumber > self.lumber {
            Err(Denial::NoLumber)
        } else if price.food == 0 || food <= self.food_made {
            Ok(())
        } else if food > self.rules.constants.economy.food_ceiling {
            Err(Denial::FoodCeiling)
        } else {
            Err(Denial::NoFood)
        }
    }

    /// Whether it can be ordered now, and for what.
    pub fn check(&self, offer: Offer) -> Result<Price, Denial> {
        self.available(offer)?;
        let price = self.price(offer);
        self.afford(price).map(|()| price)
    }
}

/// `Requires` for tier 0, `Requires1` for tier 1, and so on.
pub(crate) fn read_requirements(record: &Record, tier: u32) -> Result<Vec<Requirement>, Problem> {
    let suffix = if tier == 0 { String::new() } else { tier.to_string() };
    let amounts = record.numbers(&format!("Requiresamount{suffix}"))?.into_iter().map(|amount| amount as u32);
    let pairs = record.ids(&format!("Requires{suffix}"))?.into_iter().zip(amounts.chain(std::iter::repeat(1)));
    Ok(pairs.map(|(id, amount)| Requirement { id, amount }).collect())
}

/// For each unit type or group that has any, the others that meet a requirement in its place.
pub(crate) fn equivalents(tables: &Tables) -> BTreeMap<ObjectId, Vec<ObjectId>> {
    let group = |name: &str| {
        let ids: Vec<ObjectId> = tables.misc.words(name).filter_map(|word| word.parse().ok()).collect();
        let (&id, members) = ids.split_first()?;
        name.eq_ignore_ascii_case(&format!("Group{id}")).then(|| (id, members.to_vec()))
    };
    let names = tables.misc.fields().map(|(name, _)| name).filter(|name| name.starts_with("group"));
    let groups: BTreeMap<ObjectId, Vec<ObjectId>> = names.filter_map(group).collect();
    let direct = |id: ObjectId| {
        let record = tables.get(ObjectKind::Unit, id).into_iter();
        let words = record.flat_map(|record| record.words("DependencyOr").chain(record.words("Upgrade")));
        words.filter_map(|word| word.parse::<ObjectId>().ok()).chain(groups.get(&id).into_iter().flatten().copied())
    };
    let closure = |id: ObjectId| {
        let (mut found, mut waiting) = (BTreeSet::from([id]), vec![id]);
        while let Some(next) = waiting.pop() {
            waiting.extend(direct(next).filter(|&other| found.insert(other)));
        }
        found.remove(&id);
        (!found.is_empty()).then(|| (id, found.into_iter().collect()))
    };
    tables.all(ObjectKind::Unit).map(|(id, _)| id).chain(groups.keys().copied()).filter_map(closure).collect()
}

pub(crate) fn availability(upgrades: &[Upgrade]) -> BTreeMap<ObjectId, Vec<(ObjectId, bool)>> {
    let mut changes: BTreeMap<ObjectId, Vec<_>> = BTreeMap::new();
    for upgrade in upgrades {
        for (kind, is_brought) in upgrade.availability() {
            changes.entry(kind).or_default().push((upgrade.id, is_brought));
        }
    }
    changes
}
