//! The codec over a link that loses, repeats and reorders packets and receipts.

use super::*;
use gravefire_base::Random;

#[derive(Default)]
struct Ends {
    encoder: Encoder,
    inbox: Inbox,
    decoder: Decoder,
    time: Millis,
    cues: Vec<Cue>,
    /// Packets and receipts on their way.
    out: Vec<Vec<u8>>,
    back: Vec<Receipt>,
}

impl Ends {
    /// With no `random`, all that is on its way arrives.
    fn tick(&mut self, view: &View, mut random: Option<&mut Random>) {
        let mut chance = |percent| random.as_mut().map(|random| random.below(100) < percent);
        self.time += STEP;
        for packet in self.encoder.packets(&View { time: self.time, ..view.clone() }) {
            assert!(packet.reliable || packet.bytes.len() <= MAX_PACKET_BYTES);
            if packet.reliable {
                self.inbox.receive(&packet.bytes).unwrap();
            } else if chance(30) != Some(true) {
                self.out.extend(vec![packet.bytes; 1 + usize::from(chance(20) == Some(true))]);
            }
        }
        for packet in self.out.extract_if(.., |_| chance(40) != Some(false)) {
            self.inbox.receive(&packet).unwrap();
        }
        self.back.extend((chance(30) != Some(true)).then(|| self.inbox.receipt()));
        for receipt in self.back.extract_if(.., |_| chance(40) != Some(false)) {
            self.encoder.acknowledge(&receipt);
        }
        if let Some(update) = self.inbox.take_until(self.time) {
            self.cues.extend(self.decoder.decode(&update).unwrap().cues.clone());
        }
    }
}

fn crowd(serials: std::ops::Range<u32>) -> View {
    View { units: serials.map(|serial| (UnitId { serial, slot: 0 }, farm())).collect(), ..View::default() }
}

#[test]
fn each_packet_of_a_large_first_view_is_usable_alone() {
    let packets = Encoder::default().packets(&crowd(0..300));
    assert!(packets.len() > 5);
    let units_in = |packet: &Packet| {
        let mut inbox = Inbox::default();
        inbox.receive(&packet.bytes).unwrap();
        Decoder::default().decode(&inbox.take_until(STEP).unwrap()).unwrap().units.len()
    };
    assert_eq!(packets.iter().map(units_in).sum::<usize>(), 300);
}

#[test]
fn more_change_than_fits_a_tick_starves_no_unit() {
    let (mut ends, mut view) = (Ends::default(), crowd(0..3000));
    for health in 0..12 {
        view.units.values_mut().for_each(|unit| unit.animation.words = format!("{health:40}").into());
        ends.tick(&view, None);
    }
    assert_eq!(ends.decoder.view().units.len(), 3000);
}

#[test]
fn a_client_that_confirms_nothing_is_sent_only_the_time_and_shows_as_a_backlog() {
    let mut encoder = Encoder::default();
    let sizes: Vec<usize> =
        (0..700).map(|tick| encoder.packets(&crowd(tick..tick + 1)).iter().map(|it| it.bytes.len()).sum()).collect();
    assert!(sizes[10] > 30 && sizes[699] < 6, "{sizes:?}");
    assert_eq!(encoder.backlog(), 699);
}

proptest! {
    #[test]
    fn fuzz_the_weather_and_the_client_still_ends_with_the_truth(views in prop::collection::vec(any_view(), 1..25), seed: u64) {
        let (mut ends, mut random) = (Ends::default(), Random::new(seed));
        views.iter().for_each(|view| ends.tick(view, Some(&mut random)));
        let last = View { cues: Vec::new(), ..views[views.len() - 1].clone() };
        (0..8).for_each(|_| ends.tick(&last, None));
        prop_assert_eq!(ends.decoder.view(), &View { time: ends.time, ..last });
        prop_assert_eq!(ends.cues, views.into_iter().flat_map(|view| view.cues).collect::<Vec<_>>());
        prop_assert_eq!(ends.encoder.backlog(), 0);
    }
}
