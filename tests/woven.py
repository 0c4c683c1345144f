"""An independent reader of printed glyphs that knows crossings, and mazes to try it on."""

import networkx as nx
from helpers import ARMS, ends_among, glyphs_among
from hypothesis import strategies as st

from amazing import Maze, Under

# The path goes under the crossing and then over it: ESSWNEE.
KNOT = "░╗ \n╔╪█\n╚╝ \n"
UPPER = {"╪": "EW", "┿": "EW", "╫": "NS", "╂": "NS"}
STEPS = {"E": (0, 1), "N": (-1, 0), "S": (1, 0), "W": (0, -1)}
BACK = dict(zip("ENSW", "WSNE", strict=True))
_LIGHTER = str.maketrans(
    "╺╹┗╻┏┃┣╸━┛┻┓┳┫╋╶╵└╷┌│├╴─┘┴┐┬┤┼",
    "╞╨╚╥╔║╠╡═╝╩╗╦╣╬" * 2,
)


def read_glyphs(text):
    """Return a graph whose nodes are (row, col, axis), with an axis only at a crossing."""
    glyphs = {
        (row, col): glyph
        for row, line in enumerate(text.translate(_LIGHTER).splitlines())
        for col, glyph in enumerate(line)
        if glyph != " "
    }

    def node(cell, way):
        return (*cell, ("EW" if way in "EW" else "NS") if glyphs[cell] in UPPER else "")

    graph = nx.Graph()
    for (row, col), glyph in glyphs.items():
        for way in ARMS.get(glyph, "ENSW"):
            graph.add_node(node((row, col), way))
            other = row + STEPS[way][0], col + STEPS[way][1]
            if BACK[way] in ARMS.get(glyphs.get(other, " "), "ENSW"):
                graph.add_edge(node((row, col), way), node(other, way))
    return graph


def node_of(maze, cell):
    """Return the reader's name for one of the library's cells."""
    upper = UPPER.get(maze[cell], "")
    return (*cell, {"EW": "NS", "NS": "EW"}[upper] if isinstance(cell, Under) else upper)


def follow(graph, start, directions):
    """Return the nodes that some steps pass, failing if one has no link."""
    nodes = [start]
    for way in directions:
        row, col, _ = nodes[-1]
        ahead = row + STEPS[way][0], col + STEPS[way][1]
        (following,) = (node for node in graph[nodes[-1]] if node[:2] == ahead)
        nodes.append(following)
    return nodes


@st.composite
def woven_mazes(draw):
    """Any glyphs, with crossings anywhere: on the edge, side by side, and among decoys."""
    maze = Maze(draw(st.integers(1, 6)), draw(st.integers(3, 6)))
    maze = maze.transform(90) if draw(st.booleans()) else maze
    ends = draw(ends_among(*maze))
    maze.move_ends(ends[0])
    maze.exits = ends[1:]
    glyphs = draw(glyphs_among(" ╨╞╥╡╗═╝╔║╚" + "╦╠╣╩╬╪╫╪╫" * 3, maze.rows * maze.cols))
    for cell, glyph in zip(maze, glyphs, strict=True):
        maze[cell] = "╬" if cell in ends else glyph
    return maze
