//! Pings over the network.

use super::*;
use gravefire_protocol::{CueKind, PingLimit};

#[test]
fn pings_reach_only_allies_and_no_faster_than_the_limit() {
    let map = PlayableMap::load(Some("gallows-cross".as_ref()), &files(), FireMode::Standard).unwrap();
    let lineup = Lineup::in_order([Some(0), Some(0), None].map(|team| ("human", None, team)), 1);
    let (game, keys) = (Match::skirmish(&map, &lineup).unwrap(), ["red", "blue", "teal"]);
    let mut table = Table::of_match(game, &[RED, BLUE, PlayerId(2)], Conditions::default());
    keys.into_iter().for_each(|key| table.join(key, visitor(key)));
    table.get_ready(&[]);
    for allowed in [PingLimit::BURST, 1] {
        (0..10).for_each(|_| table.session("red").command(Command::Ping { at: Vec2::ZERO }));
        let mut heard = std::collections::BTreeSet::new();
        // A little over the time for one more.
        for _ in 0..24 {
            table.run(1);
            for key in keys {
                let pings =
                    table.view(key).cues.iter().filter(|it| it.kind == CueKind::Ping { player: RED, at: Vec2::ZERO });
                heard.extend(pings.map(|cue| (key, cue.sequence)));
            }
        }
        assert_eq!(keys.map(|key| heard.iter().filter(|it| it.0 == key).count() as u64), [allowed, allowed, 0]);
    }
}
