"""Remake the generated parts of the manual: commands.md, and the pictures.

    .venv/bin/python docs/build.py

The book page needs pdftoppm, from Poppler.
"""

import importlib
import io
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import click
from PIL import Image

from amazing import Look, Maze

DOCS = Path(__file__).parent
IMAGES = DOCS / "images"
ALGORITHMS = ("roll", "backtracker", "prim", "kruskal", "wilson", "hunt-and-kill")


def commands() -> dict[str, click.Command]:
    project = tomllib.loads((DOCS.parent / "pyproject.toml").read_text("utf-8"))["project"]
    modules = {name: target.split(":")[0] for name, target in project["scripts"].items()}
    return {name: importlib.import_module(module).main for name, module in modules.items()}


def reference() -> str:
    text = "# Commands\n\nEach command's `--help`. `docs/build.py` writes this page.\n"
    for name, command in commands().items():
        settings = command.context_settings | {"terminal_width": 98}
        usage = command.get_help(click.Context(command, info_name=name, **settings))
        text += f"\n## {name}\n\n```text\n{usage}\n```\n"
    return text


def draw_mazes() -> None:
    for algorithm in ALGORITHMS:
        maze = Maze.generate(16, 16, algorithm=algorithm, ensure_traversable=True, seed=5)
        look = Look(cell_size=14)
        maze.save(IMAGES / f"{algorithm}.svg", path=maze.shortest_path().path, look=look)
    maze = Maze.load(DOCS.parent / "mazes/31x31-heart.maze")
    maze.save(IMAGES / "solved.svg", path=maze.shortest_path().path, look=Look(cell_size=10))


def draw_book_page() -> None:
    with tempfile.TemporaryDirectory() as folder:

        def run(name: str, *arguments: str) -> bytes:
            program = Path(sys.executable).with_name(name) if name != "pdftoppm" else name
            return subprocess.check_output([program, *arguments], cwd=folder)

        batch = ("-a", "wilson", "-b", "8..24", "-n", "4", "-d", "2..4", "--seed", "1")
        run("mazemaker", *batch, "--out-dir", "puzzles")
        run("maze-book", "puzzles", "--per-page", "4", "--title", "Rainy Day Mazes", "-o", "b.pdf")
        page = run("pdftoppm", "-png", "-gray", "-r", "320", "-f", "2", "-l", "2", "b.pdf")
    Image.open(io.BytesIO(page)).convert("L").reduce(4).save(
        IMAGES / "book-page.png", optimize=True
    )


if __name__ == "__main__":
    (DOCS / "commands.md").write_text(reference(), "utf-8")
    IMAGES.mkdir(exist_ok=True)
    draw_mazes()
    draw_book_page()
