//! The `step` list.

use super::node::Table;
use super::{Names, Node, Result, expect, names, script};
use crate::Scenario;
use crate::scenario::{Action, Aim, Step};
use gravefire_base::Millis;
use gravefire_data::ObjectKind;
use gravefire_data::terrain::TILE;
use gravefire_protocol::Order;
use gravefire_sim::PlayerInput;
use std::collections::BTreeMap;

/// Each action, and the keys that may go with it.
const ACTIONS: [(&str, &[&str]); 18] = [
    (
        "order",
        &["units", "matching", "point", "target", "destructable", "ability", "item", "queued", "formation", "player"],
    ),
    ("kill", &[]),
    ("set_life", &["value"]),
    ("stun", &["seconds"]),
    ("research", &["player"]),
    ("finish", &[]),
    ("fell", &[]),
    ("build", &["units", "matching", "point", "queued"]),
    ("produce", &["units", "matching"]),
    ("cancel", &["place"]),
    ("buy", &["target", "player"]),
    ("surrender", &[]),
    ("grant", &["gold", "lumber"]),
    ("experience", &["value"]),
    ("revive", &["point"]),
    ("chat", &["player"]),
    ("click", &["player"]),
    ("key", &["player"]),
];

pub(super) fn read(node: Node<'_>, scenario: &Scenario, names: &Names) -> Result<Vec<Step>> {
    let keys: Vec<&str> = ACTIONS
        .iter()
        .flat_map(|(action, keys)| std::iter::once(action).chain(*keys))
        .chain(&["time"])
        .copied()
        .collect();
    let table = node.table(&keys)?;
    let subject = table.one_of(&ACTIONS.map(|(action, _)| action))?;
    let belongs = |key: &str| {
        ACTIONS.iter().any(|&(action, keys)| action == subject.key && (key == action || keys.contains(&key)))
    };
    if let Some(stray) = table.entries.iter().find(|entry| entry.key != "time" && !belongs(entry.key)) {
        return Err(stray.error(format!("`{}` does not go with `{}`", stray.key, subject.key)));
    }
    let player = || table.optional("player", Node::player).map(Option::unwrap_or_default);
    let action = match subject.key {
        key @ ("chat" | "click" | "key") if scenario.script.is_none() => {
            return Err(subject.error(format!("`{key}` needs a `script`")));
        }
        "chat" => Action::Input(player()?, PlayerInput::Chat(subject.text()?.to_owned())),
        "key" => {
            let (time, player) = (table.required("time")?.time()?, player()?);
            let step = |input| Step { time, action: Action::Input(player, input), matching: None };
            return Ok(script::key(subject)?.into_iter().map(step).collect());
        }
        "click" => Action::Click(player()?, subject.text()?.to_owned()),
        "order" => order(&table, subject, scenario, names)?,
        "kill" => Action::Kill(names.unit(subject)?),
        "set_life" => Action::SetLife(names.unit(subject)?, table.required("value")?.number()?),
        "stun" => Action::Stun(
            names.unit(subject)?,
            Millis::from_seconds(table.required("seconds")?.number_in(0.0, f64::MAX)?),
        ),
        "research" => Action::Research(player()?, names::object(subject, ObjectKind::Upgrade, scenario)?),
        "finish" => Action::Finish(names.unit(subject)?),
        "experience" => {
            let value = table.required("value")?.whole()?;
            Action::Experience(names.unit(subject)?, value.try_into().unwrap_or(u32::MAX))
        }
        "revive" => Action::Revive(names.unit(subject)?, table.required("point")?.point(&scenario.board.terrain)?),
        "build" => Action::Build {
            workers: units(&table, names)?,
            kind: names::object(subject, ObjectKind::Unit, scenario)?,
            at: table.required("point")?.point(&scenario.board.terrain)?,
            queued: table.optional("queued", Node::flag)?.unwrap_or(false),
        },
        "produce" => Action::Produce {
            buildings: units(&table, names)?,
            product: names::either(subject, ObjectKind::Upgrade, scenario)?,
        },
        "cancel" => {
            let place = table.optional("place", |node| node.number_in(0.0, u8::MAX.into()).and(node.whole()))?;
            Action::Cancel { building: names.unit(subject)?, place: place.map(|place| place as u8) }
        }
        "buy" => Action::Buy {
            player: player()?,
            shop: names.unit(table.required("target")?)?,
            product: names::either(subject, ObjectKind::Item, scenario)?,
        },
        "surrender" if scenario.skirmish.is_none() && scenario.script.is_none() => {
            return Err(subject.error("`surrender` needs a `skirmish`"));
        }
        "surrender" => Action::Surrender(subject.player()?),
        "grant" => {
            let [gold, lumber] =
                ["gold", "lumber"].map(|key| table.optional(key, Node::amount).map(Option::unwrap_or_default));
            Action::Grant { player: subject.player()?, gold: gold?, lumber: lumber? }
        }
        _ => Action::Fell(destructable(subject, scenario)?),
    };
    let matching = table.optional("matching", |node| expect::unit_fields(node, scenario, names))?;
    Ok(vec![Step { time: table.required("time")?.time()?, action, matching }])
}

/// None where `matching` chooses them later.
fn units(table: &Table<'_>, names: &Names) -> Result<Vec<usize>> {
    match table.at_most_one_of(&["units", "matching"])? {
        Some(node) if node.key == "matching" => Ok(Vec::new()),
        _ => names.units(table.required("units")?),
    }
}

fn order(table: &Table<'_>, subject: Node<'_>, scenario: &Scenario, names: &Names) -> Result<Action> {
    // For an order to use or drop an item, the last is what it carries and no aim.
    const AIMS: &[&str] = &["point", "target", "destructable", "item"];
    let ability = table.optional("ability", |node| names::object(node, ObjectKind::Ability, scenario))?;
    let name = names::order(subject, ability, scenario)?;
    let (units, player) = (units(table, names)?, table.optional("player", Node::player)?);
    if let Some(node) = table.entries.iter().find(|it| player.is_some() && ["matching", "item"].contains(&it.key)) {
        return Err(node.error(format!("`{}` does not go with `player`", node.key)));
    }
    if name == Order::BUILD {
        return Err(subject.error("a building is ordered by its type, as in `build = \"hhou\"`"));
    } else if name == names::REVIVE {
        let [altar] = units[..] else { return Err(table.required("units")?.wants("one altar")) };
        table.at_most_one_of(AIMS)?;
        return Ok(Action::Recall { player, altar, hero: names.unit(table.required("target")?)? });
    }
    let needs_aim = [Order::MOVE, Order::ATTACK, Order::SMART, Order::PATROL].contains(&name.as_str());
    let item = |node| names::object(node, ObjectKind::Item, scenario);
    let (ability, aims) = match name.as_str() {
        Order::LEARN => (table.required("ability").map(|_| ability)?, AIMS),
        Order::USE_ITEM | Order::DROP_ITEM => (Some(item(table.required("item")?)?), &AIMS[..3]),
        _ => (ability, AIMS),
    };
    let aim = if needs_aim { Some(table.one_of(aims)?) } else { table.at_most_one_of(aims)? };
    let aim = aim.map(|node| match node.key {
        "point" => node.point(&scenario.board.terrain).map(Aim::Point),
        "target" => names.unit(node).map(Aim::Unit),
        "item" => item(node).map(Aim::Item),
        _ => destructable(node, scenario).map(Aim::Prop),
    });
    Ok(Action::Order {
        player,
        units,
        name,
        ability,
        aim: aim.transpose()?,
        queued: table.optional("queued", Node::flag)?.unwrap_or(false),
        formation: table.optional("formation", Node::flag)?.unwrap_or(false),
    })
}

/// The destructable nearest to a point.
fn destructable(node: Node<'_>, scenario: &Scenario) -> Result<u32> {
    let point = node.point(&scenario.board.terrain)?;
    let props = scenario.board.props.iter().zip(0..).filter(|(prop, _)| prop.kind.destructable.is_some());
    let near =
        props.map(|(prop, place)| (prop.position.distance(point), place)).filter(|&(distance, _)| distance <= TILE);
    let nearest = near.min_by(|one, other| one.0.total_cmp(&other.0));
    nearest
        .map(|(_, place)| place)
        .ok_or_else(|| node.error(format!("no destructable stands within {TILE} of this point")))
}

pub(super) fn warn_of_spare_research(scenario: &mut Scenario) {
    let mut levels = BTreeMap::new();
    for step in &scenario.steps {
        let Action::Research(player, id) = step.action else { continue };
        let level = levels.entry((player, id)).or_insert(0);
        *level += 1;
        if let Some(upgrade) = scenario.rules.upgrades.get(id).filter(|upgrade| *level - 1 == upgrade.max_level) {
            let (time, most) = (step.time.seconds(), upgrade.max_level);
            scenario.warnings.push(format!(
                "{}: researching {id} at {time} s does nothing: its `maxlevel` is {most}",
                scenario.source
            ));
        }
    }
}
