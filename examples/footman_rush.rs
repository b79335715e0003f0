//! A whole bot: it mines, builds farms and barracks, and sends footmen at the easy computer until one side has won.
//!
//! Run it with `cargo run --release --no-default-features --example footman_rush`.

use gravefire::{Command, Difficulty, Error, Game, Map, ObjectId, Player, Target, Unit, Vec2, View};

const ME: u8 = 0;
const HALL: ObjectId = ObjectId::new(b"htow");
const FARM: ObjectId = ObjectId::new(b"hhou");
const BARRACKS: ObjectId = ObjectId::new(b"hbar");
const PEASANT: ObjectId = ObjectId::new(b"hpea");
const FOOTMAN: ObjectId = ObjectId::new(b"hfoo");

fn main() -> Result<(), Error> {
    let players = [Player::new("human"), Player::new("undead").computer(Difficulty::Easy)];
    let mut game = Game::start(&Map::open("barrow-ford")?, &players, 1)?;
    play(&mut game)?;
    let has_won = game.outcome().is_some_and(|outcome| outcome.winners.contains(&ME));
    println!("The footmen {} after {:.0} seconds.", if has_won { "won" } else { "did not win" }, game.seconds());
    Ok(())
}

/// Plays until the game is over, or for an hour.
pub fn play(game: &mut Game) -> Result<(), Error> {
    while game.outcome().is_none() && game.seconds() < 3600.0 {
        let view = game.view(ME)?;
        for command in [work(&view), build(&view), train(&view), attack(&view)].into_iter().flatten() {
            // A refusal, such as for lack of gold, changes nothing. The bot asks again in a second.
            _ = game.submit(ME, command);
        }
        (0..20).for_each(|_| game.step());
    }
    Ok(())
}

fn own(view: &View, kind: ObjectId) -> impl Iterator<Item = Unit<'_>> {
    view.units().filter(move |unit| unit.is_own() && unit.kind() == kind)
}

fn nearest<T>(places: impl Iterator<Item = (T, Vec2)>, to: Vec2) -> Option<(T, Vec2)> {
    places.min_by(|one, other| one.1.distance(to).total_cmp(&other.1.distance(to)))
}

/// Five peasants dig for gold, and the others cut trees.
fn work(view: &View) -> Option<Command> {
    let idle = own(view, PEASANT).find(|peasant| peasant.order().is_none())?;
    let target = if own(view, PEASANT).filter(|peasant| peasant.working_mine().is_some()).count() < 5 {
        let gold_mines = view.units().filter(|unit| unit.gold_left().is_some());
        Target::Unit(nearest(gold_mines.map(|unit| (unit.id(), unit.position())), idle.position())?.0)
    } else {
        Target::Tree(nearest(view.trees(), idle.position())?.0)
    };
    Some(Command::order([idle.id()], "harvest", target))
}

/// One building at a time, on a grid round the hall that leaves lanes between them.
fn build(view: &View) -> Option<Command> {
    let is_busy = view.units().any(|unit| unit.is_own() && (!unit.is_finished() || unit.order() == Some("build")));
    let kind = match view.owned(BARRACKS) {
        _ if is_busy => return None,
        _ if view.food_used() + 6 > view.food_made() && view.food_made() < 60 => FARM,
        0 | 1 => BARRACKS,
        _ => return None,
    };
    let hall = own(view, HALL).next()?.position();
    let grid = (0..49).map(|place| hall + Vec2::new((place % 7 - 3) as f32, (place / 7 - 3) as f32) * 448.0);
    let is_off_the_miners_way =
        |at: &Vec2| view.units().all(|unit| unit.gold_left().is_none() || unit.position().distance(*at) > 700.0);
    let sites = grid.filter(is_off_the_miners_way).filter(|&at| view.is_site_for(kind, at));
    let (_, site) = nearest(sites.map(|at| ((), at)), hall)?;
    Some(Command::build(own(view, PEASANT).last()?.id(), kind, site))
}

fn train(view: &View) -> Option<Command> {
    let is_idle = |building: &Unit| building.is_finished() && building.queue().next().is_none();
    match own(view, HALL).find(is_idle) {
        Some(hall) if view.owned(PEASANT) < 8 => Some(Command::produce(hall.id(), PEASANT)),
        _ => Some(Command::produce(own(view, BARRACKS).find(is_idle)?.id(), FOOTMAN)),
    }
}

/// Idle footmen go together: at the nearest known enemy building, or else at the farthest start.
fn attack(view: &View) -> Option<Command> {
    let idle: Vec<Unit> = own(view, FOOTMAN).filter(|footman| footman.order().is_none()).collect();
    let (home, first) = (own(view, HALL).next()?.position(), idle.first()?.position());
    if idle.len() < 16 && first.distance(home) < 3000.0 {
        return None;
    }
    let buildings = view.units().filter(|unit| unit.is_enemy() && unit.is_building());
    let goal = match nearest(buildings.map(|unit| ((), unit.position())), first) {
        Some((_, building)) => building,
        None => view.starts().max_by(|one, other| one.distance(home).total_cmp(&other.distance(home)))?,
    };
    let ready = idle.iter().filter(|footman| idle.len() >= 16 || footman.position().distance(home) >= 3000.0);
    Some(Command::order(ready.map(Unit::id), "attack", Target::Point(goal)))
}
