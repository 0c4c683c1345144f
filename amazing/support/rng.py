# cython: boundscheck=False
"""The project's own random source, so that a seed means one maze everywhere and always."""

import os
from collections.abc import Iterable
from operator import index
from typing import TypeVar

Item = TypeVar("Item")

MASK = 0xFFFFFFFFFFFFFFFF
GAMMA = 0x9E3779B97F4A7C15
FIRST_MIX = 0xBF58476D1CE4E5B9
SECOND_MIX = 0x94D049BB133111EB
ARM_COUNT = bytes(map(int.bit_count, range(256)))


def _ways_in_order() -> bytes:
    """Return, eight places to each byte of arms, the ways that it holds."""
    ways = [b""]
    for way in range(8):
        ways += [lower + bytes([way]) for lower in ways]
    return b"".join([each.ljust(8, b"\0") for each in ways])


NTH_WAY = _ways_in_order()


class Random:
    """SplitMix64. Seeds that agree in their low 64 bits are the same seed."""

    def __init__(self, seed: int) -> None:
        self.state = index(seed) & MASK

    def bits(self) -> int:
        """Return 64 random bits."""
        self.state = (self.state + GAMMA) & MASK
        mixed = self.state
        mixed = ((mixed ^ (mixed >> 30)) * FIRST_MIX) & MASK
        mixed = ((mixed ^ (mixed >> 27)) * SECOND_MIX) & MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        """Return a number from 0 up to, but not including, a limit under 2**29."""
        return ((self.bits() >> 29) * limit) >> 35

    def pick(self, arms: int) -> int:
        """Return the way of one of these arms, of which there is at least one."""
        # Looked up, since a processor could not predict a branch.
        return NTH_WAY[8 * arms + self.below(ARM_COUNT[arms])]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.seed())

    def seed(self) -> int:
        """Return a seed for another maze, small enough for any JSON reader."""
        return self.bits() >> 16


def seed_or_fresh(seed: int | None) -> int:
    """Return the seed that was given, or else one that nobody chose."""
    return Random(int.from_bytes(os.urandom(8))).seed() if seed is None else index(seed)
