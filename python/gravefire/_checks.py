"""Checks of arguments. Each error names the argument and the value."""

import math
import numbers

MAX_SEED = 2**64 - 1


def whole(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise TypeError(f"`{name}` must be a whole number, not {value!r}")
    if not low <= int(value) <= high:
        raise ValueError(f"`{name}` must be from {low} to {high}, not {value}")
    return int(value)


def finite(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"`{name}` must be a number, not {value!r}")
    if not math.isfinite(value):
        raise ValueError(f"`{name}` must be finite, not {value}")
    return float(value)


def positive(name: str, value: object) -> float:
    if (number := finite(name, value)) <= 0:
        raise ValueError(f"`{name}` must be above 0, not {value}")
    return number


def sequence(name: str, value: object) -> None:
    """A string is refused, since it would be taken letter by letter."""
    if not isinstance(value, list | tuple | range):
        raise TypeError(f"`{name}` must be a list or a tuple, not {value!r}")
