//! What is special about the tables that an optimised map brings with it.

use super::Tables;
use super::load::object_profiles;
use crate::{FileStack, ObjectKind, Origin};
use gravefire_formats::{FileError, FileSource};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Each ability's order strings are built into the game, so optimisers drop these keys.
const ORDER_KEYS: [&str; 4] = ["order", "orderon", "orderoff", "unorder"];

impl Tables {
    /// `map` is the top layer of `files`. `custom_balance` says that it asks for the custom-game tables.
    pub(crate) fn load_for_map(
        files: &FileStack,
        map: &dyn FileSource,
        custom_balance: bool,
    ) -> Result<Self, FileError> {
        let mut tables = Self::merge(files, custom_balance)?;
        tables.hide_replaced_profiles(map)?;
        tables.inherit_orders(map);
        Ok(tables)
    }

    /// In the game a map's profile replaces the stock file of that name, so a key that it leaves out is unset.
    /// Objects that the map does not mention keep theirs.
    fn hide_replaced_profiles(&mut self, map: &dyn FileSource) -> Result<(), FileError> {
        let mut replaced = BTreeMap::new();
        for path in object_profiles() {
            if map.read(&path.as_str().into())?.is_some() {
                replaced.insert(file_name(&path).to_owned(), Arc::new(Origin::new(&path, Some(map.name()))));
            }
        }
        let is_own = |origin: &Origin| origin.layer.as_deref() == Some(map.name());
        for record in self.objects.values_mut().filter(|_| !replaced.is_empty()) {
            if !record.fields().any(|(_, field)| is_own(&field.origin)) {
                continue;
            }
            let lower = record.fields().filter(|(name, field)| !is_own(&field.origin) && !ORDER_KEYS.contains(name));
            let hidden: Vec<_> = lower
                .filter_map(|(name, field)| Some((name.to_owned(), replaced.get(file_name(&field.origin.file))?)))
                .collect();
            for (name, origin) in hidden {
                Arc::make_mut(record).set(&name, "", origin.clone());
            }
        }
        Ok(())
    }

    /// A row of the map's own that names no orders answers to those of its code.
    fn inherit_orders(&mut self, map: &dyn FileSource) {
        let mut inherited = Vec::new();
        for (id, record) in
            self.all(ObjectKind::Ability).filter(|(_, record)| record.origin.layer.as_deref() == Some(map.name()))
        {
            let Some(stock) = record.word("code").and_then(|code| self.get(ObjectKind::Ability, code.parse().ok()?))
            else {
                continue;
            };
            let unset = ORDER_KEYS.into_iter().filter(|key| record.field(key).is_none());
            inherited.extend(unset.filter_map(|key| Some((id, key, stock.field(key)?.clone()))));
        }
        for (id, key, field) in inherited {
            self.record_mut(ObjectKind::Ability, id, &field.origin).set(key, &field.text, field.origin.clone());
        }
    }
}

/// Without its folder, which differs between the balances.
fn file_name(path: &str) -> &str {
    path.rsplit('\\').next().unwrap_or(path)
}
