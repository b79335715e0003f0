//! A server whose ticks take longer than they may. Only the time that it is told of is long.

use super::*;
use gravefire_base::STEP;

impl Table {
    /// Plays for this long, with each tick taking `cost`. Meanwhile the clients run on, and give an order on every beat.
    fn labour(&mut self, cost: Duration, length: Duration, command: &Command) {
        let (mut passed, mut elapsed) = (Duration::ZERO, BEAT);
        while passed < length {
            let before = self.game().world().time();
            self.server.poll(elapsed);
            let ticks = (self.game().world().time() - before).0 / STEP.0;
            assert!(ticks <= 5, "it has tried to catch up");
            elapsed = cost * ticks.max(1) as u32;
            passed += elapsed;
            for _ in 0..elapsed.as_millis() / BEAT.as_millis() {
                self.board.advance(BEAT);
                self.session("red").command(command.clone());
                self.poll_clients();
                assert!(self.clients.values().all(|it| it.error.is_none() && !it.session.is_reconnecting()));
            }
        }
    }
}

#[test]
fn a_server_that_cannot_keep_up_slows_the_game_says_so_once_and_keeps_everyone() {
    for cost in [200, 1800].map(Duration::from_millis) {
        let mut game = open_field();
        let army: Vec<_> = (0..20).map(|it| game.spawn(spawn(b"hfoo", RED, it as f32 * 90.0, 0.0)).unwrap()).collect();
        let mut table = Table::of_match(game, &[RED], Conditions::default());
        table.join("red", visitor("Red"));
        table.join("grey", observer("Grey"));
        table.get_ready(&[]);
        let (start, peers) = (table.game().world().time(), Vec::from_iter(table.server.clients.keys().copied()));
        let length = Duration::from_secs(90);
        table.labour(cost, length, &order(&army[..1], Order::MOVE, Vec2::new(0.0, 7000.0)));

        let ticks = (table.game().world().time() - start).0 / STEP.0;
        assert!(ticks.abs_diff((length.as_millis() / cost.as_millis()) as u64) <= 5, "{ticks} ticks");
        assert!(table.server.clients.keys().eq(&peers));
        assert!(table.server.clients.values().all(|it| it.stream.encoder.is_answered()));
        let notices = |table: &Table, key: &str, words: &str| {
            table.clients[key].chat.iter().filter(|line| line.contains(words)).cloned().collect::<Vec<_>>()
        };
        let told = ["red", "grey"].map(|key| notices(&table, key, "cannot keep up"));
        assert!(told.iter().all(|lines| lines.len() == 1), "{told:?}");

        // Nothing is owed: from now on a beat is one tick.
        table.run(5);
        let before = table.game().world().time();
        table.run(220);
        assert_eq!((table.game().world().time() - before).0, 220 * STEP.0);
        assert_eq!(notices(&table, "red", "full speed again").len(), 1);
        assert_eq!(table.view("grey").units.len(), army.len());
    }
}

#[test]
fn the_pace_that_is_told_is_the_share_of_the_set_speed() {
    let verdicts = |elapsed: u64, speed: f32| {
        let mut pace = pace::Pace::default();
        let poll = |_| {
            let change = pace.advance(Duration::from_millis(elapsed), speed, true);
            while pace.take_tick() {}
            change
        };
        (0..2000).filter_map(poll).collect::<Vec<_>>()
    };
    assert!([verdicts(5, 1.0), verdicts(150, 1.0), verdicts(5, 40.0)].iter().all(Vec::is_empty));
    assert_eq!([verdicts(1000, 1.0), verdicts(100, 10.0)], [[pace::PaceChange::Slow { percent: 25 }]; 2]);
}
