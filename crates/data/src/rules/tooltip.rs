//! Text for players that quotes the tables' numbers.

use super::Rules;
use crate::ObjectKind;
use gravefire_base::ObjectId;
use gravefire_formats::text;

impl Rules {
    /// A text field such as `Ubertip`, as it reads at this level, with references such as `<AHhb,DataA1>` and
    /// `<AUau,DataA1,%>` filled in.
    pub fn tooltip(&self, kind: ObjectKind, id: ObjectId, field: &str, level: u32) -> Option<String> {
        let record = self.tables.get(kind, id)?;
        // An upgrade has a name for each level. Elsewhere a comma outside quotes is only a comma.
        let is_list = kind == ObjectKind::Upgrade || record.field(field)?.text.starts_with('"');
        let template = if is_list {
            text::without_markup(record.items(field).take(level.max(1) as usize).last()?)
        } else {
            record.sentence(field)?
        };
        let mut parts = template.split('<');
        let start = parts.next().unwrap_or_default().to_owned();
        Some(parts.fold(start, |text, part| {
            match part.split_once('>').and_then(|(reference, rest)| Some((self.quote(reference)?, rest))) {
                Some((value, rest)) => text + &value + rest,
                None => text + "<" + part,
            }
        }))
    }

    fn quote(&self, reference: &str) -> Option<String> {
        let mut parts = reference.split(',').map(str::trim);
        let (id, field) = (parts.next()?.parse().ok()?, parts.next()?);
        let number = ObjectKind::ALL.into_iter().find_map(|kind| self.tables.get(kind, id)?.number(field).ok()?)?;
        let number = f64::from(number) * if parts.next() == Some("%") { 100.0 } else { 1.0 };
        Some(((number * 100.0).round() / 100.0).to_string())
    }
}
