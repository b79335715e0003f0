"""Bradley-Terry ratings on the Elo scale. They do not depend on the order of the matches."""

import dataclasses
import math
from collections.abc import Sequence

import numpy as np

from gravefire.tournament.match import MatchResult

MEAN_RATING = 1500
POINTS_PER_LOGIT = 400 / math.log(10)
# Each entrant is credited with this many draws in all, so that one who never loses has a finite rating.
PRIOR_DRAWS = 1.0
Z_95 = 1.96


@dataclasses.dataclass(frozen=True)
class Standing:
    name: str
    rating: float
    margin: float
    """Half of the rating's 95% interval, relative to the mean of the field."""
    wins: int
    draws: int
    losses: int
    forfeits: int
    """How many of the losses."""


def rate(names: Sequence[str], matches: Sequence[MatchResult]) -> list[Standing]:
    """Best first. A draw is half a win for each."""
    import choix

    count = len(names)
    scores = (1 - np.eye(count)) * PRIOR_DRAWS / 2 / (count - 1)
    for match in matches:
        first, second = names.index(match.first), names.index(match.second)
        score = {match.first: 1.0, None: 0.5, match.second: 0.0}[match.winner]
        scores[first, second] += score
        scores[second, first] += 1 - score
    strengths = choix.ilsr_pairwise_dense(scores, max_iter=10_000)

    # The covariance is the inverse of the likelihood's curvature, among ratings whose mean is fixed.
    chances = 1 / (1 + np.exp(strengths[None, :] - strengths[:, None]))
    information = (scores + scores.T) * chances * (1 - chances)
    curvature = np.diag(information.sum(axis=1)) - information
    errors = np.sqrt(np.diag(np.linalg.inv(curvature + 1 / count) - 1 / count))

    standings = []
    for name, strength, error in zip(names, strengths, errors, strict=True):
        own = [match for match in matches if name in (match.first, match.second)]
        lost = [match for match in own if match.winner not in (name, None)]
        wins = sum(match.winner == name for match in own)
        rating, margin = MEAN_RATING + POINTS_PER_LOGIT * strength, Z_95 * POINTS_PER_LOGIT * error
        forfeits = sum(match.forfeit is not None for match in lost)
        standings.append(
            Standing(
                name,
                round(float(rating), 1),
                round(float(margin), 1),
                wins,
                len(own) - wins - len(lost),
                len(lost),
                forfeits,
            )
        )
    return sorted(standings, key=lambda standing: (-standing.rating, standing.name))
