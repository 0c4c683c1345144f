"""A map for Tiled, and for the game engines that load its files."""

from collections.abc import Iterator

from ..draw.tilemap import FLOOR, TileMap
from ..draw.view import View
from ..model import Model
from ..model.tiling import Tiling
from ..support.bytewise import Bytes, packed, tabulate
from . import FORMATS

# The tiles' picture is a file beside the map: neither Tiled 1.8 nor pytmx shows one inside it.
_TILESET = FORMATS["tmx"].companion
_TILE = 16  # Pixels.
_LAYERS = {"floor": 1, "walls": 2}  # Each has one kind of tile, by its number. 0 is none.

_HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} {tile} infinite="0" \
nextlayerid="4" nextobjectid="{objects}">
 <tileset firstgid="1" name="maze" {tile} tilecount="2" columns="2">
  <image source="{tileset}" width="32" height="16"/>
  <tile id="0" type="floor"/>
  <tile id="1" type="wall">
   <properties><property name="collides" type="bool" value="true"/></properties>
  </tile>
 </tileset>
"""


def write(view: View) -> Iterator[bytes]:
    return map(str.encode, _document(view.model, TileMap(view.model, view.tiles)))


def _document(model: Model, tiles: TileMap) -> Iterator[str]:
    size, numbers = f'width="{tiles.cols}" height="{tiles.rows}"', _numbers(model, tiles)
    tile = f'tilewidth="{_TILE}" tileheight="{_TILE}"'
    yield _HEAD.format(size=size, tile=tile, objects=len(model.ends) + 1, tileset=_TILESET)
    for name, number in _LAYERS.items():
        digits = bytes(ord(str(each * (each == number))) for each in range(3)).ljust(256)
        yield f' <layer id="{number}" name="{name}" {size}>\n  <data encoding="csv">'
        for at, line in enumerate(tiles.widened(numbers)):
            yield "," * bool(at) + "\n" + ",".join(line.translate(digits).decode())
        yield "\n</data>\n </layer>\n"
    yield ' <objectgroup id="3" name="ends">\n'
    for at, end in enumerate(model.ends):
        name, side = "exit" if at else "entrance", tiles.corridor * _TILE
        y, x = (tiles.start(block) * _TILE for block in tiles.block_of(end))
        yield (
            f'  <object id="{at + 1}" name="{name}" type="{name}" x="{x}" y="{y}" '
            f'width="{side}" height="{side}"/>\n'
        )
    yield " </objectgroup>\n</map>\n"


def _numbers(model: Model, tiles: TileMap) -> list[Bytes]:
    """Return lines of blocks as tile numbers. Wall that touches no floor is outside the shape."""
    lines = tiles.blocks()
    blocks, across = b"".join(lines), len(lines[0])
    near = floor = packed(blocks.translate(tabulate(lambda block: block == FLOOR)))
    for step in (8, 8 * across):
        near |= near << step | near >> step
    if model.is_tiled:  # Its blanks are its walls.
        near = packed(b"\1" * len(blocks))
    numbers = floor * _LAYERS["floor"] | (near ^ floor) * _LAYERS["walls"]
    return Tiling(len(lines), across).lines(numbers.to_bytes(len(blocks), "little"))
