"""An independent model of someone with a pencil, who really walks a networkx graph of a maze."""

import random
from functools import cache
from itertools import filterfalse
from math import dist
from statistics import correlation, fmean

from helpers import CARVERS, graph_of

from amazing import Maze


def ways_worth_trying(maze, glance=6):
    """Return a function that gives a cell's neighbours, less those seen to be dead ends."""
    graph = {cell: sorted(others) for cell, others in graph_of(maze).adjacency()}
    ends = maze.entrance, maze.exits[0]

    @cache
    def peters_out(before, cell, steps):
        if not steps or cell in ends:
            return False
        return all(peters_out(cell, x, steps - 1) for x in graph[cell] if x != before)

    return cache(lambda cell: [x for x in graph[cell] if not peters_out(cell, x, glance)])


def walk(ways, start, goal, lean, dice):
    """Count the cells that one walk backs out of."""
    seen, trail = {start}, [start]
    while (cell := trail[-1]) != goal:
        fresh = [*filterfalse(seen.__contains__, ways(cell))]
        if not fresh:
            trail.pop()
            continue
        if len(fresh) > 1:
            dice.shuffle(fresh)
            if dice.random() < lean:
                fresh.sort(key=lambda other: dist(other, goal))
        seen.add(fresh[0])
        trail.append(fresh[0])
    return len(seen) - len(trail)


def waste(maze, glance=6, lean=0.5, walks=16):
    """Return the mean of some walks from the easier end."""
    ways, dice = ways_worth_trying(maze, glance), random.Random(0)
    ends = maze.entrance, maze.exits[0]
    return min(
        fmean(walk(ways, *order, lean, dice) for _ in range(walks)) for order in (ends, ends[::-1])
    )


def assortment(count, size):
    """Yield mazes of every algorithm and many difficulties, two in three of them with loops."""
    dice = random.Random(size)
    for seed in range(count):
        kind = (
            {"algorithm": dice.choice(CARVERS)},
            {"algorithm": dice.choice(CARVERS), "braid": dice.choice((0.1, 0.3, 0.5, 1))},
            {"scale": dice.choice((1, 3, 7, 20)), "ensure_traversable": True},
        )[seed % 3]
        difficulty = dice.choice((None, None, 1.5, 2, 3, 4))
        yield Maze.generate(size, size, difficulty=difficulty, seed=seed, **kind)


def rank_correlation(pairs):
    def ranks(values):
        return [sum((other < value) + (other <= value) for other in values) for value in values]

    return correlation(*map(ranks, zip(*pairs, strict=True)))
