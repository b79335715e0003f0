use super::*;
use proptest::prelude::*;
use serde::Deserialize;
use std::cell::Cell;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Sample {
    list: PagedVec<u8, 4>,
    lists: PagedVec<PagedVec<u8, 2>>,
    maps: HashedMap<u8, HashedMap<u8, u8, 2>>,
    whole: Cached<u8>,
}

impl Sample {
    fn change(&mut self, (kind, key, value): (u8, u8, u8)) {
        let place = usize::from(key);
        match kind {
            0 | 1 => self.list.push(value),
            2 => (0..key).for_each(|_| _ = self.list.pop()),
            3 => self.list.get_mut(place).into_iter().for_each(|item| *item = value),
            4 => self.list.range_mut(place..place + 5).into_iter().for_each(|items| items.fill(value)),
            5 => self.list.grow_to(2 * place),
            6 => self.list.retain(|&item| item != value),
            7 => self.list.edit().reverse(),
            8 => {
                self.lists.grow_to(place / 4 + 1);
                self.lists.at_mut(place / 4).push(value);
            }
            9 => _ = self.lists.pop(),
            10..=13 => _ = self.maps.entry(key % 4).or_default().insert(value, key),
            14 => _ = self.maps.get_mut(&(key % 4)).map(|map| map.remove(&value)),
            15 => _ = self.maps.get_mut(&(key % 4)).map(|map| map.retain(|_, &own| own > value)),
            16 => _ = self.maps.remove(&key),
            _ => *self.whole = value,
        }
    }
}

proptest! {
    #[test]
    fn a_hash_depends_on_the_contents_alone_and_on_all_of_them(
        rounds in prop::collection::vec(prop::collection::vec((0..18u8, 0..12u8, 0..8u8), 0..12), 1..40),
    ) {
        let (mut sample, mut seen) = (Sample::default(), BTreeMap::new());
        for (changes, round) in rounds.into_iter().zip(0..) {
            changes.into_iter().for_each(|change| sample.change(change));
            if round % 5 == 4 {
                sample = sample.clone();
            }
            let (bytes, hash) = (postcard::to_stdvec(&sample).unwrap(), Digest::of(&sample));
            prop_assert_eq!(hash, Digest::of(&postcard::from_bytes::<Sample>(&bytes).unwrap()));
            prop_assert_eq!(&*seen.entry(hash).or_insert_with(|| bytes.clone()), &bytes);
        }
    }
}

thread_local! {
    static VISITS: Cell<usize> = const { Cell::new(0) };
}

#[derive(Clone, Default)]
struct Counted;

impl Serialize for Counted {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        VISITS.set(VISITS.get() + 1);
        out.serialize_unit()
    }
}

#[test]
fn only_what_was_written_is_hashed_again() {
    let list = PagedVec::<_, 16>::from(vec![Counted; 1000]);
    let map = HashedMap::<_, _>::from((0..1000).map(|key| (key, Counted)).collect::<BTreeMap<_, _>>());
    let mut all = (list, map, Cached::from(vec![Counted; 1000]));
    let visits = |all: &_| (Digest::of(all), VISITS.take()).1;
    assert_eq!([visits(&all), visits(&all), visits(&all.clone())], [3000, 0, 0]);
    for _ in 0..3 {
        *all.0.at_mut(500) = Counted;
        all.1.insert(500, Counted);
    }
    // A page, and the entry as it was and as it is.
    assert_eq!(visits(&all), 16 + 2);
}

#[test]
fn keys_that_come_and_go_do_not_pile_up_after_a_hash() {
    let mut map = HashedMap::<_, _>::from(BTreeMap::from([(0, 0)]));
    Digest::of(&map);
    for key in 1..1000 {
        map.insert(key, 0);
        map.remove(&key);
    }
    assert!(format!("{map:?}").len() < 200);
}
