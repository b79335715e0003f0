"""What a policy is, for rollouts and tournaments."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Observation: TypeAlias = dict[str, NDArray[Any]]
Masks: TypeAlias = tuple[NDArray[np.int8], ...]
"""One for each of `ACTION_PARTS`."""
Policy: TypeAlias = Callable[[Observation, Masks, np.random.Generator], ArrayLike]
"""Chooses an action. One that draws only from the generator that it is given plays alike on every machine."""


def random_policy(observation: Observation, masks: Masks, rng: np.random.Generator) -> NDArray[np.int64]:
    """Chooses each part evenly among what its mask allows."""
    allowed = [mask.nonzero()[0] for mask in masks]
    shares = rng.random(len(allowed)).tolist()
    return np.array([part[int(share * len(part))] for part, share in zip(allowed, shares, strict=True)])
