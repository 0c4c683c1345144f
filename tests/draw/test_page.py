"""A maze's web page, in a real browser."""

from helpers import SMALL
from seeing import Sight

from amazing import Look, Maze


def test_chosen_colours_hold_in_light_and_dark(visit):
    maze = Maze.parse(SMALL)
    look = Look("walls", line_color="navy", path_color="purple", background="yellow")
    maze.save("a.html", look=look, path=maze.shortest_path().path)
    for scheme in ("light", "dark"):
        sight = Sight.on_page(visit("a.html", color_scheme=scheme).locator(".maze"), maze)
        wall, path, floor = sight.pixel((0, 1), down=-0.5), sight.pixel((0, 1)), sight.pixel((1, 0))
        assert (wall, path, floor) == ((0, 0, 128), (128, 0, 128), (255, 255, 0))
