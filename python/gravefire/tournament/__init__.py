"""Round robins between Python bots and the built-in computer, with ratings."""

from gravefire.tournament.entrant import Entrant
from gravefire.tournament.match import MatchResult
from gravefire.tournament.ratings import Standing
from gravefire.tournament.results import Results
from gravefire.tournament.round_robin import play

__all__ = ["Entrant", "MatchResult", "Results", "Standing", "play"]
