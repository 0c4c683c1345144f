"""The benchmark's rows for reading large files that are not clean .maze files."""

import os
import subprocess

from run import peak_bytes, ratio, run, words


def reading(floor):
    run("mazemaker -b 1500 -a prim --start 0,1 --seed 1 -f carved.maze")
    for name in ("big.matrix", "big.csv"):
        run(f"maze-convert carved.maze -o {name}")
        work = ratio(f"maze-solver-spa {name}", floor)
        yield f"`maze-solver-spa`, 3001×3001 `{name[3:]}`", "the C solve", work, 6
    for option in ("--color always", "--html"):
        with open("shown.txt", "wb") as shown:
            line = f"maze-solver-spa big.maze --coverage {option}"
            subprocess.run(words(line), stdout=shown, check=True)
        peak = peak_bytes("maze-solver-spa shown.txt") / os.path.getsize("shown.txt")
        yield f"reading back `--coverage {option}`, 3000×3000", "peak ÷ its size", peak, 4
