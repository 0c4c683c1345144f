"""Races as still pictures, and replays as GIF and WebP, as Pillow and other readers see them."""

import io
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import BLOCKED, SMALL, refused, run, saved
from PIL import Image, ImageChops, ImageSequence
from pypdf import PdfReader
from seeing import colour_name, differences, image_of, ink_of, spans

from amazing import Look, Maze, OptionError, TooLargeError

MAZE = Maze.generate(9, 9, algorithm="wilson", braid=0.5, seed=3)
RACE = [MAZE.shortest_path(), MAZE.a_star()]
CELL = 20
LOOK = Look(cell_size=CELL)
GRIDS = [{"grid": "hex"}, {"grid": "triangle"}, {"grid": "polar"}, {"weave": 1}]
in_both = pytest.mark.parametrize("format", ["gif", "webp"])


def frames_of(data):
    """Return each frame, and how many milliseconds each lasts."""
    each = ImageSequence.Iterator(Image.open(io.BytesIO(data)))
    return zip(*((frame.convert("RGB"), frame.info["duration"]) for frame in each), strict=True)


def corners_of(image):
    """Find each maze's top left corner: its outer wall is the only line nine cells tall."""
    ink, walls = ink_of(image), []
    for x in range(ink.width):
        column = spans(ink.crop((x, 0, x + 1, ink.height)).tobytes())
        walls.append(next((top for top, bottom in column if bottom - top >= 9 * CELL), 0))
    return [(start + 1, walls[start] + 1) for start, _ in spans(walls)[::2]]


def cells_in(image, corner, *colours):
    """Look off each cell's centre, where no path runs."""
    x, y = corner
    seen = {(r, c): image.getpixel((x + c * CELL + 4, y + r * CELL + 4)) for r, c in MAZE}
    return {cell for cell, pixel in seen.items() if colour_name(pixel) in colours}


def area(image, colour):
    counts = image.getcolors(image.width * image.height)
    return sum(count for count, pixel in counts if pixel == tuple(bytes.fromhex(colour)))


def texts_of(svg):
    return [each.text for each in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.mark.parametrize("format", ["png", "pdf", "gif"])
def test_a_still_race_shows_what_each_explored(format):
    image = image_of(saved(MAZE, format, look=LOOK, race=RACE))
    explored = [cells_in(image, corner, "blue") for corner in corners_of(image)]
    assert explored == [set(each.trail) for each in RACE]
    assert explored[0] != explored[1]


def test_each_panel_has_its_caption_and_the_sheet_has_the_users():
    line = "maze-solver-astar --versus bfs --caption Race --to"
    expected = ["Race"]
    for title, solution in zip(("A*", "Breadth first"), RACE[::-1], strict=True):
        facts = f"path of length {solution.length}; {solution.explored} cells explored"
        expected += [title, facts, "Path", "Explored"]
    assert texts_of(run(line, "svg", stdin=str(MAZE)).out) == expected
    [page] = PdfReader(io.BytesIO(run(line, "pdf", stdin=str(MAZE)).stdout)).pages
    assert page.extract_text().split() == " ".join(expected).split()


def test_a_browser_shows_the_svg_of_a_race_as_the_png(visit):
    race = [*RACE, MAZE.solve("dfs"), MAZE.solve("fill")]
    MAZE.save("a.svg", look=Look(cell_size=10), race=race)
    png = image_of(saved(MAZE, "png", look=Look(cell_size=10), race=race))
    svg = image_of(visit("a.svg").screenshot()).crop((0, 0, *png.size))
    # Grey is left out, since each sets the words in its own way.
    tints = [ImageChops.difference(*each.split()[::2]) for each in (svg, png)]
    assert tints[0].getbbox()[2] > 0.9 * png.width
    assert differences(*tints) is None


def test_a_title_stays_text_and_within_its_panel():
    title = "<b>&" * 40
    assert title in texts_of(MAZE.dumps("svg", race={title: RACE[0], "B": RACE[1]}))
    ink = ink_of(image_of(saved(MAZE, "png", race={title: RACE[0]})))
    assert 0 < ink.getbbox()[0] < ink.getbbox()[2] < ink.width
    for title, cause in ("迷", "cannot draw"), ("a " * 9000, "at most"):
        with pytest.raises(OptionError, match=cause):
            MAZE.dumps("png", race={title: RACE[0]})


@in_both
def test_a_race_plays_each_trail_in_order_on_one_clock_and_ends_on_the_still(format):
    frames, _ = frames_of(saved(MAZE, format, look=LOOK, race=RACE, duration=2))
    corners, counts = corners_of(frames[0]), []
    for frame in frames:
        seen = [cells_in(frame, corner, "blue", "yellow") for corner in corners]
        assert seen == [set(each.trail[: len(seen[0])]) for each in RACE]
        counts.append(len(seen[0]))
    assert counts == sorted(counts)
    assert (counts[0], counts[-1], len(frames)) == (0, RACE[0].explored, 23)
    assert cells_in(frames[5], corners[0], "yellow") == {RACE[0].trail[counts[5] - 1]}
    assert area(frames[-2], "009e73") > area(frames[2], "009e73") == 0  # A* shows its path first.
    assert differences(frames[-1], image_of(saved(MAZE, "png", look=LOOK, race=RACE))) is None


@in_both
@pytest.mark.parametrize("seconds", [0.1, 1.23, 600])
def test_it_keeps_to_its_duration_holds_its_last_frame_and_loops(seconds, format):
    data = run(f"maze-solver-dfs --animate --duration {seconds} --to {format}", stdin=SMALL).stdout
    _, times = frames_of(data)
    assert sum(times) == pytest.approx(1000 * seconds)
    assert times[-1] >= 200 * seconds - 10
    assert min(times) >= 20
    assert Image.open(io.BytesIO(data)).info["loop"] == 0


@pytest.mark.parametrize("options", [{}, *GRIDS])
def test_a_carving_turns_grey_cells_white_and_knocks_down_walls(options):
    maze = Maze.generate(5, 5, algorithm="prim", seed=1, **options)
    frames, _ = frames_of(saved(maze, "gif", duration=0.5))
    unmade = [area(frame, "d3d3d3") for frame in frames]
    assert unmade == sorted(unmade, reverse=True)
    assert unmade[0] > 20 * unmade[-1] + 1000
    first, late, last = (ink_of(frames[at]) for at in (0, -2, -1))
    changes = [ImageChops.difference(each, last).histogram()[255] for each in (first, late)]
    assert changes[0] > 2 * changes[1]


@pytest.mark.parametrize("options", GRIDS)
def test_a_search_plays_on_every_grid_under_walls_that_stay(options):
    maze = Maze.generate(5, 5, seed=1, **options)
    frames, _ = frames_of(saved(maze, "gif", race=[maze.shortest_path()], duration=0.5))
    explored = [area(frame, "c4e3f7") for frame in frames[:-1]]
    assert explored == sorted(set(explored))
    middle = (0, frames[0].height // 3, frames[0].width, 2 * frames[0].height // 3)
    walls = [ink_of(frame.crop(middle)) for frame in (frames[0], frames[-2])]
    assert differences(*walls) is None


def test_no_pipe_crosses_a_label_while_it_plays():
    maze = Maze.generate(5, 5, spell="CAT", seed=1)
    frames, _ = frames_of(saved(maze, "gif", look=Look("pipes"), race=[[(0, 0)]], duration=0.1))
    middle = (0, frames[0].height // 3, frames[0].width, 2 * frames[0].height // 3)
    assert differences(*(ink_of(frames[at].crop(middle)) for at in (0, -1))) is None


@in_both
def test_a_race_of_two_on_the_usual_size_is_small_enough_for_a_readme(format):
    run("mazemaker -a wilson --seed 1 -f a.maze")
    run(f"maze-solver-spa a.maze --versus astar --animate -o race.{format}")
    data = Path(f"race.{format}").read_bytes()
    assert len(data) < 300_000
    assert Image.open(io.BytesIO(data)).n_frames > 50


def test_with_no_path_it_ends_in_red_and_without_animate_it_is_the_usual_still():
    frames, _ = frames_of(run("maze-solver-spa --animate --to gif", stdin=BLOCKED, status=1).stdout)
    assert area(frames[-1], "f27a6e") > 0
    gif, png = (run("maze-solver-spa --to", kind, stdin=SMALL).stdout for kind in ("gif", "png"))
    assert differences(image_of(gif), image_of(png)) is None


def test_a_webp_plays_on_no_background():
    data = saved(MAZE, "webp", look=Look(background="none"), race=RACE, duration=0.3)
    for frame in ImageSequence.Iterator(Image.open(io.BytesIO(data))):
        alpha = frame.convert("RGBA").getchannel("A")
        assert (alpha.getpixel((0, 0)), ImageChops.invert(alpha).getextrema()[0]) == (0, 0)


def test_what_cannot_be_played_is_refused():
    assert "at most 600" in refused("mazemaker --animate --duration 601 -o a.gif")
    assert "needs a picture" in refused("maze-solver-spa --versus dfs -o a.json", stdin=SMALL)
    assert "a race" in refused("maze-solver-spa --versus dfs --style pixels -o a.png", stdin=SMALL)
    with pytest.raises(OptionError, match=r"png cannot hold an animation.*html, webp, gif"):
        MAZE.dumps("png", duration=1)
    with pytest.raises(TooLargeError, match="a cell_size under 300"):
        MAZE.dumps("gif", look=Look(cell_size=300), duration=1)
    assert not list(Path().iterdir())
