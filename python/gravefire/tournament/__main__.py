"""Plays a round robin, or goes on with the one in FOLDER, and prints the ratings."""

import argparse
import pkgutil
import sys

from gravefire._native import Error
from gravefire.tournament import Entrant, play

LEVELS = ("easy", "normal", "hard")


def entrant(text: str) -> Entrant:
    race, _, rest = text.partition(":")
    if rest in LEVELS:
        return Entrant(f"{race}-{rest}", race, computer=rest)
    if ":" not in rest:
        raise ValueError(f"{text!r} is neither RACE:LEVEL, with one of {', '.join(LEVELS)}, nor RACE:MODULE:BOT")
    try:
        bot = pkgutil.resolve_name(rest)
    except (ImportError, AttributeError) as error:
        raise ValueError(f"{text!r} cannot be loaded: {error}") from error
    return Entrant(f"{race}-{rest.rpartition(':')[2]}", race, bot=bot() if isinstance(bot, type) else bot)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m gravefire.tournament", description=__doc__)
    parser.add_argument("folder", metavar="FOLDER")
    parser.add_argument("entrants", metavar="ENTRANT", nargs="+", help="such as orc:hard, or human:my_module:my_bot")
    parser.add_argument("--seeds", type=int, default=4, metavar="N", help="play the seeds from 0 to N - 1")
    parser.add_argument("--map", action="append", help="once for each map; barrow-ford by default")
    parser.add_argument("--data", action="append", default=[], help="game data, as for the program")
    parser.add_argument("--max-seconds", type=float, default=1800, help="the game time at which a match is drawn")
    parser.add_argument("--turn-seconds", type=float, default=5, help="how long a bot may take over a turn")
    parser.add_argument("--no-replays", action="store_true", help="record nothing, which is faster")
    parser.add_argument("--jobs", type=int, help="matches at once; one for each core by default")
    parser.add_argument("--address", help="of a Ray cluster to play on")
    arguments = parser.parse_args()
    try:
        results = play(
            [entrant(text) for text in arguments.entrants],
            arguments.folder,
            seeds=range(arguments.seeds),
            maps=arguments.map or ["barrow-ford"],
            data=arguments.data,
            max_seconds=arguments.max_seconds,
            turn_seconds=arguments.turn_seconds,
            replays=not arguments.no_replays,
            jobs=arguments.jobs,
            address=arguments.address,
        )
    except (Error, ImportError, OSError, TypeError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.", file=sys.stderr)
        return 130
    print(results.table())
    return 0


if __name__ == "__main__":
    sys.exit(main())
