"""A whole Human bot: it mines, builds farms and barracks, and sends footmen at the enemy.

From this folder: python -m gravefire.tournament results human:footman_rush:bot undead:easy orc:easy
"""

import math
from collections.abc import Iterator, Sequence

from gravefire import Command, Tree, Turn, Unit, View

ARMY = 16
LANE = 448


def bot(turn: Turn) -> Iterator[Command]:
    view = turn.view
    units = view.units()
    own = {kind: [it for it in units if it.is_own and it.kind == kind] for kind in ("htow", "hbar", "hpea", "hfoo")}
    if not own["htow"]:
        return
    home, mines = own["htow"][0].position, [it for it in units if it.gold_left is not None]
    yield from work(view, own["hpea"], mines)
    if own["hpea"] and not any(it.is_own and (not it.is_finished or it.order == "build") for it in units):
        yield from build(turn, own["hpea"][-1], home, mines)
    for building in own["htow"] + own["hbar"]:
        product = "hfoo" if building.kind == "hbar" else "hpea"
        if not building.queue and (product == "hfoo" or view.owned("hpea") < 8):
            yield Command.produce(building, product)
    yield from attack(view, units, own["hfoo"], home)


def work(view: View, peasants: list[Unit], mines: list[Unit]) -> Iterator[Command]:
    """Five dig for gold, and the others cut trees."""
    if idle := next((it for it in peasants if it.order is None), None):
        digs = mines and sum(it.working_mine is not None for it in peasants) < 5
        places: Sequence[Unit | Tree] = mines if digs else view.trees()
        nearest = min(places, key=lambda it: math.dist(it.position, idle.position))
        yield Command.order(idle, "harvest", nearest)


def build(turn: Turn, worker: Unit, home: tuple[float, float], mines: list[Unit]) -> Iterator[Command]:
    """On a grid round the hall that leaves lanes, and off the miners' way."""
    view = turn.view
    needs_farm = view.food_used + 6 > view.food_made and view.food_made < 60
    if needs_farm or view.owned("hbar") < 2:
        grid = [(home[0] + x * LANE, home[1] + y * LANE) for x in range(-3, 4) for y in range(-3, 4)]
        sites = [at for at in grid if all(math.dist(at, mine.position) > 700 for mine in mines)]
        for at in sorted(sites, key=lambda at: math.dist(at, home)):
            if turn.allows(command := Command.build(worker, "hhou" if needs_farm else "hbar", at)):
                yield command
                return


def attack(view: View, units: list[Unit], footmen: list[Unit], home: tuple[float, float]) -> Iterator[Command]:
    """Idle footmen go together: at the nearest known enemy building, or else at the farthest start."""
    idle = [it for it in footmen if it.order is None]
    if ready := [it for it in idle if len(idle) >= ARMY or math.dist(it.position, home) >= 3000]:
        buildings = [it.position for it in units if it.is_enemy and it.is_building]
        farthest = max(view.starts(), key=lambda at: math.dist(at, home))
        goal = min(buildings, key=lambda at: math.dist(at, ready[0].position), default=farthest)
        yield Command.order(ready, "attack", goal)
