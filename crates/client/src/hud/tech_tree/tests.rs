use super::tree::{self, Branch, Standing};
use crate::fixture::Fixture;
use crate::hud::script::tests::Drawn;
use gravefire_base::{ObjectId, PlayerId};
use gravefire_data::board::PlayerTech;
use gravefire_data::{Board, means};
use gravefire_protocol::PlayerView;

fn id(text: &str) -> ObjectId {
    text.parse().unwrap()
}

fn owning(mut fixture: Fixture, owned: &str, gold: u32) -> Fixture {
    let owned = owned.split(' ').map(|kind| (id(kind), 1)).collect();
    fixture
        .view
        .players
        .insert(PlayerId(0), PlayerView { gold, lumber: gold, food_made: 50, owned, ..Default::default() });
    fixture.tick();
    fixture
}

fn branches(fixture: &Fixture) -> Vec<Branch> {
    tree::branches(&fixture.world, &tree::roots(&fixture.world))
}

#[test]
fn a_tree_grows_from_one_worker_in_stages_and_keeps_its_shape_as_the_player_builds() {
    let all = branches(&owning(Fixture::new(), "uaco", 0));
    let stage = |kind| all.iter().find(|branch| branch.id == id(kind)).map(|branch| branch.stage);
    let stages = ["uaco", "usep", "unp1", "utod", "ubon", "ugho", "hbar"].map(stage);
    assert_eq!(stages, [Some(0), Some(0), Some(1), Some(2), Some(3), None, None]);
    assert_eq!(all[0].id, id("uaco"));
    let shape = |all: &[Branch]| all.iter().map(|branch| (branch.id, branch.stage)).collect::<Vec<_>>();
    assert_eq!(shape(&branches(&owning(Fixture::new(), "uaco ubon unp2 ugho Rume", 0))), shape(&all));
}

#[test]
fn each_race_has_all_that_its_worker_builds_and_nothing_of_another() {
    for (worker, race) in [("hpea", "human"), ("opeo", "orc"), ("ewsp", "nightelf"), ("uaco", "undead")] {
        let fixture = owning(Fixture::new(), worker, 0);
        let (all, units) = (branches(&fixture), &fixture.world.rules.units);
        let builds = &units.get(id(worker)).unwrap().economy.builds;
        assert!(builds.len() > 8 && builds.iter().all(|&built| all.iter().any(|branch| branch.id == built)));
        assert!(all.iter().all(|branch| units.get(branch.id).unwrap().economy.race == race && branch.stage < 5));
    }
}

#[test]
fn what_the_map_forbids_is_left_out() {
    let tech = PlayerTech { max_allowed: [(id("utod"), 0), (id("ucry"), 0)].into(), ..PlayerTech::default() };
    let board = Board { tech: [(PlayerId(0), tech)].into(), ..Board::open_field() };
    let all = branches(&owning(Fixture::on(board), "uaco", 0));
    let is_offered = |kind| all.iter().flat_map(|branch| &branch.offers).any(|offer| offer.id == id(kind));
    assert_eq!(["ugho", "ucry", "utod", "unec"].map(is_offered), [true, false, false, false]);
}

#[test]
fn an_offer_is_ready_too_costly_lacking_or_complete() {
    let standing = |owned, gold, maker, product| {
        let fixture = owning(Fixture::new(), owned, gold);
        let (rules, has) = (&*fixture.world.rules, fixture.world.own_side().unwrap());
        let offer = rules.offer(rules.units.get(id(maker)).unwrap(), id(product)).unwrap();
        match tree::standing(means!(rules, has), offer) {
            Standing::Lacks(missing) => missing.iter().map(|it| it.id.to_string()).collect::<Vec<_>>().join(" "),
            other => format!("{other:?}"),
        }
    };
    assert_eq!(standing("usep", 500, "usep", "ugho"), "Ready");
    assert_eq!(standing("usep", 5, "usep", "ugho"), "TooCostly(NoGold)");
    assert_eq!(standing("usep", 500, "usep", "ucry"), "ugrv");
    assert_eq!(standing("uaco", 500, "usep", "ucry"), "usep ugrv");
    assert_eq!(standing("usep Ruac", 500, "usep", "Ruac"), "Complete");
    assert_eq!(standing("unp2", 500, "unpl", "uaco"), "Ready");
    assert_eq!(standing("unp2", 500, "unpl", "unp1"), "Complete");
}

#[test]
fn the_open_window_has_a_card_for_each_building_in_rows_by_stage_or_says_that_there_are_none() {
    let mut drawn = Drawn::of(Default::default());
    assert_eq!(drawn.find("Tech Tree"), None);
    drawn.hud.tech_tree.is_open = true;
    drawn.draw();
    drawn.place("Nothing that you have can build, train or research.");
    drawn.fixture = owning(Fixture::new(), "uaco", 0);
    drawn.draw();
    let tops =
        ["usep", "unp1", "utod"].map(|kind| drawn.place(&drawn.fixture.world.rules.label(id(kind), 0).name).top());
    assert!(tops[0] < tops[1] && tops[1] < tops[2], "{tops:?}");
}
