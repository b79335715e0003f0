//! A match on a pool of threads, and views that follow changes in a match with a script.

use super::*;
use crate::{Replay, Verdict, ViewStream};
use gravefire_protocol::{Encoder, Fidelity, Inbox, Viewer};

const VIEWERS: [Viewer; 3] = [Viewer::AllSeeing, Viewer::Player(PLAYERS[0]), Viewer::Player(PLAYERS[1])];

/// Gives the hash, every packet, and the replay.
fn play() -> (u64, Vec<Vec<u8>>, Vec<u8>) {
    let (mut game, file) = (battle(), Scratch::new());
    // Enough units for several threads, and a computer whose turn comes with player 0's.
    let middle = game.world().units().last().map(|unit| game.world().position(unit)).unwrap();
    for place in 0..2200 {
        let at = middle + Vec2::new((place % 50) as f32, (place / 50) as f32) * 20.0;
        game.spawn(Spawn { dead: place % 40 != 0, ..Spawn::new("hfoo".parse().unwrap(), PLAYERS[place % 2], at) })
            .unwrap();
    }
    game.seat_computer(PlayerId(10), Difficulty::Hard);
    game.record(&file.path(), &about()).unwrap();
    let mut clients = VIEWERS.map(|viewer| (ViewStream::new(viewer, Fidelity::Thrifty), Inbox::default()));
    let mut sent = Vec::new();
    for _ in 0..150 {
        game.step();
        let packets = game.packets(clients.iter_mut().map(|(stream, _)| stream).collect());
        for ((stream, inbox), packets) in clients.iter_mut().zip(packets) {
            for packet in packets {
                if packet.reliable || sent.len() % 7 != 0 {
                    inbox.receive(&packet.bytes).unwrap();
                }
                sent.push(packet.bytes);
            }
            stream.encoder.acknowledge(&inbox.receipt());
        }
    }
    game.finish_recording().unwrap();
    (game.world().hash(), sent, std::fs::read(file.path()).unwrap())
}

fn on_pool<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

#[test]
fn any_number_of_threads_gives_the_same_hash_the_same_packets_and_the_same_replay() {
    let alone = play();
    for threads in [2, 5] {
        let shared = on_pool(threads, play);
        assert_eq!((shared.0, shared.1 == alone.1, shared.2 == alone.2), (alone.0, true, true), "on {threads} threads");
    }
    let verdict = Replay::open(&Scratch::holding(&alone.2).path()).unwrap().verify(&mut |_| {});
    assert_eq!(verdict, Ok(Verdict::Same { ticks: 150, hash: alone.0 }));
}

/// Takes its first write, which is the start of a replay, and fails after that.
struct FullDisk(bool);

impl std::io::Write for FullDisk {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if std::mem::replace(&mut self.0, true) { Err(std::io::ErrorKind::StorageFull.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_replays_writer_is_never_a_second_behind_and_its_failure_reaches_the_match() {
    on_pool(2, || {
        let mut game = skirmish();
        game.record_to("the replay", || Ok(Box::new(FullDisk(false))), &about()).unwrap();
        run(&mut game, 40 + 20);
        assert!(game.recording_failure().is_some() && game.finish_recording().is_err());
    });
}

#[test]
fn under_a_script_a_seats_updates_are_those_of_its_whole_views() {
    for script in scripts::SCRIPTS {
        let mut game = scripts::start(script);
        let mut seats = VIEWERS.map(|viewer| (viewer, game.connect(viewer), Encoder::default(), 0));
        for tick in 0..60 {
            if tick == 20 {
                game.host(scripts::chat("-stage"));
            }
            game.step();
            for (viewer, seat, encoder, last_cue) in &mut seats {
                let view = game.world().view(*viewer, *last_cue);
                *last_cue = view.cues.last().map_or(*last_cue, |cue| cue.sequence);
                assert!(game.update(*seat) == encoder.encode(view), "{} for {viewer:?} in tick {tick}", script.0);
            }
        }
    }
}
