"""Random picks with no bias.

A random word is read as a fraction, and each multiplication by a number of choices gives one pick and a new
fraction. Lemire's test on the last fraction refuses the few words that would make some picks likelier.
"""

from cardtui.simulator.kernels.jit import step, uint64, unlikely
from cardtui.simulator.kernels.records import Struct

BITS = 55
"""Leaves room to multiply by the size of a shoe."""
_ONE = 1 << BITS

Random = tuple[int, int, int, int]


@step
def random_word(state: Random) -> tuple[int, Random]:
    """Chris Doty-Humphrey's SFC64."""
    a, b, c, counter = state
    word = a + b + counter
    turned = c << uint64(24) | c >> uint64(40)
    return word, (b ^ b >> uint64(11), c + (c << uint64(3)), turned + word, counter + uint64(1))


@step
def load(work: Struct) -> Random:
    return work.random[0], work.random[1], work.random[2], work.random[3]


@step
def store(work: Struct, state: Random) -> None:
    work.random[0], work.random[1], work.random[2], work.random[3] = state


@step
def pick(word: int, choices: int) -> tuple[int, int]:
    """One of `choices`, and the word for the next pick."""
    scaled = (word & uint64(_ONE - 1)) * uint64(choices)
    return scaled >> uint64(BITS), scaled


@step
def unfair(word: int, ways: int) -> bool:
    """Whether the picks that left this word, out of so many ways in all, must be made again."""
    rest = word & uint64(_ONE - 1)
    return unlikely(rest < uint64(ways)) and rest < uint64(_ONE) % uint64(ways)
