//! The `destructables` and `skirmish` lists, which add to the board before anything is spawned.

use super::node::Table;
use super::{Node, Result};
use crate::Scenario;
use gravefire_base::PlayerId;
use gravefire_data::board::Prop;
use gravefire_data::{Contestant, ObjectKind, Skirmish};
use std::sync::Arc;

pub(super) fn read(top: &Table<'_>, scenario: &mut Scenario) -> Result<()> {
    for node in top.list("destructables") {
        let prop = destructable(node, scenario)?;
        Arc::make_mut(&mut scenario.board).props.push(prop);
    }
    let Some(list) = top.get("skirmish") else { return Ok(()) };
    let mut skirmish = Skirmish::default();
    for (node, number) in list.items().into_iter().zip(0..=u8::MAX) {
        let table = node.table(&["race", "team", "at"])?;
        let (player, board) = (PlayerId(number), Arc::make_mut(&mut scenario.board));
        if let Some(at) = table.optional("at", |node| node.point(&board.terrain))? {
            match board.starts.get_mut(usize::from(number)) {
                Some(start) => start.1 = at,
                None => board.starts.push((player, at)),
            }
        }
        let team = table.optional("team", |node| node.number_in(0.0, u8::MAX.into()).and(node.whole()))?;
        skirmish.players.push(Contestant {
            player,
            name: format!("Player {number}"),
            race: table.required("race")?.text()?.to_owned(),
            team: team.map_or(number, |team| team as u8),
            start: number,
            colour: None,
            handicap: None,
        });
    }
    skirmish.check(&scenario.rules, &scenario.board).map_err(|error| list.error(error.to_string()))?;
    if let Some(node) = top.get("map_units") {
        return Err(node.error("`map_units` does not go with `skirmish`, which places the map's units itself"));
    }
    scenario.skirmish = Some(skirmish);
    Ok(())
}

fn destructable(node: Node<'_>, scenario: &Scenario) -> Result<Prop> {
    let (table, terrain, tables) = (node.table(&["type", "at"])?, &scenario.board.terrain, &scenario.rules.tables);
    let (kind, at) = (table.required("type")?, table.required("at")?.point(terrain)?);
    let word = kind.text()?;
    let prop = word.parse().ok().and_then(|id| Prop::destructable(tables, id, at, terrain.height_at(at)));
    Ok(prop.ok_or_else(|| kind.unknown("destructable", word, tables.id_names(ObjectKind::Destructable)))??)
}
