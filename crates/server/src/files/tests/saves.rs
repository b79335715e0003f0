use super::*;
use crate::Save;
use gravefire_base::Random;
use gravefire_protocol::Viewer;

fn through_a_file(game: &Match) -> Match {
    let file = Scratch::new();
    game.save(&about()).unwrap().write(&file.path()).unwrap();
    Save::read(&file.path()).unwrap().resume().unwrap()
}

fn assert_continues(start: Match, saves: u32, longest_gap: u32) {
    let mut random = Random::new(std::env::var("PROPTEST_RNG_SEED").map_or(1, |seed| seed.parse().unwrap()));
    let (mut straight, mut loaded) = (start.clone(), start);
    for _ in 0..saves {
        loaded = through_a_file(&loaded);
        let saved_at = loaded.world().time();
        for viewer in PLAYERS.map(Viewer::Player) {
            let [seen, expected] = [&loaded, &straight].map(|game| game.world().view(viewer, u64::MAX));
            assert!(seen == expected, "the view of {viewer:?} differs on loading at {saved_at:?}");
        }
        let ticks = 1 + random.below(longest_gap);
        [&mut straight, &mut loaded].into_iter().for_each(|game| run(game, ticks));
        assert_eq!(loaded.world().hash(), straight.world().hash(), "{ticks} ticks after loading at {saved_at:?}");
    }
    assert!(straight.log().len() > 20, "the computers have played");
}

#[test]
fn sweep_a_match_of_computers_continues_from_saves_to_the_same_hash() {
    assert_continues(skirmish(), if std::env::var_os("GRAVEFIRE_SOAK").is_some() { 40 } else { 12 }, 1600);
}

#[test]
fn sweep_a_battle_continues_from_saves_to_the_same_hash() {
    assert_continues(battle(), 12, 120);
}

#[test]
fn a_loaded_match_has_the_rules_and_the_board_that_were_saved() {
    let game = skirmish();
    let (before, after) = (game.world().setup().clone(), through_a_file(&game).world().setup().clone());
    assert!(format!("{:?}", before.board) == format!("{:?}", after.board));
    let cells = |rules: &gravefire_data::Rules| {
        let rows = gravefire_data::ObjectKind::ALL.into_iter().flat_map(|kind| rules.tables.all(kind));
        let cells =
            rows.flat_map(|(id, row)| row.fields().map(move |(name, field)| format!("{id} {name} {}", field.text)));
        cells.collect::<Vec<_>>()
    };
    assert!(cells(&before.rules).len() > 1000 && cells(&before.rules) == cells(&after.rules));
}

#[test]
fn what_a_host_attaches_comes_back_and_no_other_user_can_read_it() {
    let (file, mut save) = (Scratch::new(), skirmish().save(&about()).unwrap());
    save.attach("seats", &[(1, "key")]);
    save.write(&file.path()).unwrap();
    let save = Save::read(&file.path()).unwrap();
    assert_eq!(save.summary.about, about());
    assert_eq!(save.attachment("seats"), Ok(Some(vec![(1, "key".to_owned())])));
    assert_eq!(save.attachment::<u8>("other"), Ok(None));
    assert!(save.attachment::<u8>("seats").unwrap_err().cause.contains("in its seats"));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.path().metadata().unwrap()) & 0o077, 0);
}

#[test]
fn a_reader_only_ever_finds_a_whole_save() {
    let file = Scratch::holding(sample(StoredKind::Save));
    let (path, save) = (file.path(), Save::read(&file.path()).unwrap());
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| (0..20).for_each(|_| save.write(&path).unwrap()));
        while !writer.is_finished() {
            assert!(std::fs::read(&path).unwrap() == sample(StoredKind::Save));
        }
    });
    assert_eq!(file.0.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_map_that_is_gone_costs_only_its_own_art() {
    let terrain = gravefire_data::Terrain::flat(1, 1);
    for place in ["/no/such/map.w3x", r"\\host\share\map.w3x", ""] {
        let (files, warning) = About { map: Some(place.into()), ..about() }.art(&starter(), &terrain).unwrap();
        assert!(files.layers().len() == 1 && warning.unwrap().contains(place));
    }
    let namesake = format!("/gone/{}", gravefire_starter::MeleeMap::DEFAULT.path);
    let (files, warning) = About { map: Some(namesake), ..about() }.art(&starter(), &terrain).unwrap();
    assert_eq!((files.layers().len(), warning), (2, None));
}
