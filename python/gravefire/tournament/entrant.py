"""Who takes part."""

import dataclasses
import re

from gravefire._native import Player
from gravefire.bots import Bot

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,39}")


@dataclasses.dataclass(frozen=True)
class Entrant:
    """A Python `bot`, or the built-in `computer` at a level. Each match gets a fresh copy of the bot."""

    name: str
    race: str
    _: dataclasses.KW_ONLY
    bot: Bot | None = None
    computer: str | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not NAME.fullmatch(self.name):
            raise ValueError(f"{self.name!r} is to name files, so it must be up to 40 letters, digits, `_`, `.` or `-`")
        if (self.bot is None) == (self.computer is None):
            raise ValueError(f"{self.name} must have either a `bot` or a `computer`")
        if self.bot is not None and (isinstance(self.bot, type) or not callable(self.bot)):
            raise TypeError(f"the `bot` of {self.name} must be a function or a callable object, not {self.bot!r}")
        self.player()

    def player(self) -> Player:
        return Player(self.race, computer=self.computer)
