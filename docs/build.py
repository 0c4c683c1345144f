"""Remake the generated parts of the manual: commands.md, and the pictures.

.venv/bin/python docs/build.py
"""

import io
import runpy
from pathlib import Path

import click
from PIL import Image, ImageOps
from pypdfium2 import PdfDocument

from amazing import Look, Maze
from amazing.__main__ import all_commands
from amazing.generate import GENERATORS
from amazing.solve import SOLVERS

DOCS = Path(__file__).parent
IMAGES = DOCS / "images"


def reference() -> str:
    text = "# Commands\n\nEach command's `--help`. `docs/build.py` writes this page.\n"
    helps = {name: help_of(name, command) for name, command in all_commands().items()}
    solvers = [f"maze-solver-{name}" for name in SOLVERS]
    shared = [line for line in helps[solvers[0]] if all(line in helps[name] for name in solvers)]
    shared = [line for line in shared if line.startswith(("  -", "The options"))]
    text += "\n## Every solver\n\n```text\n" + "\n".join(shared) + "\n```\n"
    for name, lines in helps.items():
        own = "\n".join(line for line in lines if name not in solvers or line not in shared)
        text += f"\n## {name}\n\n```text\n" + own.replace("\n\n\n", "\n\n") + "\n```\n"
    return text


def help_of(name: str, command: click.Command) -> list[str]:
    settings = command.context_settings | {"terminal_width": 98}
    return command.get_help(click.Context(command, info_name=name, **settings)).split("\n")


def draw_mazes() -> None:
    for algorithm in GENERATORS:
        maze = Maze.generate(16, 16, algorithm=algorithm, ensure_traversable=True, seed=5)
        look = Look(cell_size=14)
        maze.save(IMAGES / f"{algorithm}.svg", path=maze.shortest_path().path, look=look)
    for grid, rows, shape in (
        ("hex", 15, "hexagon"),
        ("triangle", 10, "hexagon"),
        ("polar", 8, None),
    ):
        maze = Maze.generate(rows, grid=grid, shape=shape, level=3, seed=5)
        maze.save(IMAGES / f"grid-{grid}.svg", path=maze.shortest_path().path, look=look)
    maze = Maze.generate(9, 16, weave=0.7, difficulty=2, seed=5)
    maze.save(IMAGES / "weave.svg", path=maze.shortest_path().path, look=Look(cell_size=28))
    maze, look = Maze.generate(reveal="🦕", seed=1), Look(cell_size=8)
    maze.save(IMAGES / "hidden.svg", look=look)
    maze.save(IMAGES / "revealed.svg", path=maze.shortest_path().path, look=look)
    maze = Maze.generate(spell="ELEPHANT", seed=1)
    maze.save(IMAGES / "spelling.svg", path=maze.shortest_path().path, look=Look(cell_size=30))
    maze = Maze.generate(15, 15, algorithm="kruskal", braid=0.4, start=(7, 0), exit=(7, 14), seed=3)
    maze.save(IMAGES / "heat.svg", path=maze.shortest_path().path, heat=True)


def draw_race() -> None:
    maze = Maze.generate(17, 23, algorithm="wilson", braid=0.5, start=(8, 0), exit=(8, 22), seed=3)
    race = [maze.shortest_path(), maze.a_star()]
    maze.save(IMAGES / "race.gif", look=Look(cell_size=17), race=race, duration=7)


def draw_range() -> None:
    """Draw one sheet with a maze of each kind."""
    side, look = 440, Look(cell_size=48)
    kinds: list[tuple[dict, str]] = [
        ({"rows": 12, "cols": 12, "ensure_traversable": True}, "path"),
        ({"rows": 14, "cols": 14, "level": 4}, "art"),
        ({"rows": 11, "cols": 11, "weave": 0.8, "difficulty": 2}, "path"),
        ({"rows": 23, "cols": 23, "level": 3, "shape": "heart"}, "path"),
        ({"rows": 15, "grid": "hex", "shape": "hexagon", "level": 3}, ""),
        ({"rows": 16, "grid": "triangle", "shape": "triangle", "level": 3}, "path"),
        ({"rows": 9, "grid": "polar", "algorithm": "prim"}, "heat"),
        ({"rows": 14, "text": "Ma\nze", "algorithm": "backtracker"}, ""),
    ]
    art = {
        "start_picture": DOCS.parent / "mazes/art/mouse.png",
        "exit_picture": DOCS.parent / "mazes/art/cheese.png",
    }
    sheet = Image.new("RGB", (4 * side, 2 * side), "white")
    for at, (options, extra) in enumerate(kinds):
        maze = Maze.generate(**options, seed=5)
        png = maze.dumps(
            "png",
            look=look._replace(**art) if extra == "art" else look,
            path=maze.shortest_path().path if extra == "path" else None,
            heat=extra == "heat",
        )
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        picture = ImageOps.pad(picture, (side - 20, side - 20), Image.LANCZOS, "white")
        sheet.paste(picture, (at % 4 * side + 10, at // 4 * side + 10))
    sheet.quantize(128, Image.Quantize.MAXCOVERAGE).save(IMAGES / "range.png", optimize=True)


def draw_book() -> None:
    """Show the sample book's front cover beside three of its pages."""
    inside, cover = io.BytesIO(), io.BytesIO()
    zoom, gap, bleed = 0.7, 12, 9
    Maze.save_book(DOCS.parent / "mazes/rainy-day.toml", inside, "pdf", outer_cover=cover)
    with PdfDocument(inside.getvalue()) as book, PdfDocument(cover.getvalue()) as outside:
        left = outside[0].get_width() - book[0].get_width() - bleed
        pictures = [outside[0].render(4 * zoom, crop=(left, bleed, bleed, bleed)).to_pil()]
        for words in ("Fly the bee", "Drive the bus", "down that neck"):
            page = next(each for each in book if words in each.get_textpage().get_text_bounded())
            pictures.append(page.render(4 * zoom).to_pil())
    pictures = [ImageOps.expand(each.convert("RGB").reduce(4), 1, "silver") for each in pictures]
    width, height = pictures[-1].size
    sheet = Image.new("RGB", (4 * (width + gap) - gap, height), "white")
    for at, picture in enumerate(pictures):
        sheet.paste(picture, (at * (width + gap), 0))
    sheet.quantize(128, Image.Quantize.MAXCOVERAGE).save(IMAGES / "book.png", optimize=True)


def draw_photo() -> None:
    spoiling = runpy.run_path(str(DOCS.parent / "tests/scan/spoiling.py"))
    (IMAGES / "photo.jpg").write_bytes(spoiling["sample_photo"]())
    maze = Maze.load(IMAGES / "photo.jpg")
    maze.save(IMAGES / "photo-answer.jpg", path=maze.shortest_path().path)


if __name__ == "__main__":
    (DOCS / "commands.md").write_text(reference(), "utf-8")
    IMAGES.mkdir(exist_ok=True)
    draw_mazes()
    draw_race()
    draw_range()
    draw_book()
    draw_photo()
