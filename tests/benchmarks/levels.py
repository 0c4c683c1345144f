"""Print the figures of docs/levels.md, by walking mazes with the tests' model.

.venv/bin/python tests/benchmarks/levels.py
"""

import sys
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parent.parent))

from wanderer import assortment, rank_correlation, waste

from amazing import Maze

SEEDS = range(100, 121)
RECIPES = (
    *({"level": level} for level in range(1, 6)),
    {"algorithm": "wilson"},
    {"algorithm": "backtracker"},
    {"algorithm": "wilson", "difficulty": 7.5},
    {"rows": 12, "cols": 12, "level": 5},
    {"rows": 100, "cols": 100, "level": 5},
)
FIGURES = {
    "path": lambda maze: maze.shortest_path().length,
    "traps": lambda maze: maze.confusion().traps,
    "stars": lambda maze: maze.confusion().stars,
    "wasted": waste,
    "seeing 12 ahead": lambda maze: waste(maze, glance=12),
    "never leaning": lambda maze: waste(maze, lean=0),
    "always leaning": lambda maze: waste(maze, lean=1, walks=1),
}


def main():
    print("| maze |", *(f"{name} |" for name in FIGURES))
    print("| --- " * (1 + len(FIGURES)) + "|")
    for recipe in RECIPES:
        mazes = [Maze.generate(**recipe, seed=seed) for seed in SEEDS]
        options = " ".join(f"--{name} {value}" for name, value in recipe.items())
        figures = (median(map(figure, mazes)) for figure in FIGURES.values())
        print(f"| `{options}` |", *(f"{figure:,.0f} |" for figure in figures), flush=True)
    pairs = [(maze.confusion().wasted, waste(maze)) for maze in assortment(300, 25)]
    print(f"\nRank correlation of `wasted` with walking: {rank_correlation(pairs):.2f}")


if __name__ == "__main__":
    main()
