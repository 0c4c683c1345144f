"""The rows for the teaching solvers, races, the rectangular generators and arrays."""

import timeit

from run import ratio, run

from amazing import Maze

RECTANGULAR = ("eller", "division", "sidewinder", "binary-tree")


def rows(floor):
    run("mazemaker -b 3000 -a kruskal --seed 1 -f carved.maze")
    for solver in ("maze-solver-astar", "maze-solver-fill"):
        for kind, file in (("rolled", "big.maze"), ("carved", "carved.maze")):
            work = ratio(f"{solver} {file}", [floor[0], file])
            yield f"`{solver}`, 3000×3000 {kind}", "the C solve", work, 3
    run("mazemaker -a wilson --seed 1 -f race.maze")
    for format in ("gif", "webp"):
        work = ratio(f"maze-solver-spa race.maze --versus astar --animate -o race.{format}", floor)
        yield f"a race of two, 25×25, to {format.upper()}", "the C solve", work, 10
    for name in RECTANGULAR:
        work = ratio(f"mazemaker -b 3000 -a {name} --seed 1 -f out.maze", floor)
        yield f"{name}, 3000×3000", "the C solve", work, 4
    maze, calls = Maze.generate(10, 10, algorithm="wilson", seed=1), 10_000
    best = min(timeit.repeat(maze.to_array, number=calls, repeat=5))
    yield "`to_array`, 10×10", "a microsecond", 1e6 * best / calls, 20
