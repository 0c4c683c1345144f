"""One maze as other people draw it."""

# One maze of 2×3 cells, whose path from top left to bottom right is SENES.
WALLS = {
    "plus": "+  +--+--+\n|  |     |\n+  +  +  +\n|     |  |\n+--+--+  +",
    "posts": "o---o---o---o\n| S |       |\no   o   o   o\n|       | G |\no---o---o---o",
    "colons": ":-:-:-:\n  |   |\n: : : :\n|   |\n:-:-:-:",
    "arrows": "   +--+--+--+\n-> >  |     |\n   +  +  +  +\n   |     |  > ->\n   +--+--+--+",
    "few posts": "+   +-------+\n|   |       |\n+   +   +   +\n|       |   |\n+-------+   +",
    "tall": "+   +---+---+\n"
    + "|   |       |\n" * 2
    + "+   +   +   +\n"
    + "|       |   |\n" * 2
    + "+---+---+   +",
    "stubs": "╷ ┌───┐\n│ │   │\n│ ╵ ╷ │\n│   │ │\n└───┘ ╵",
    "no stubs": "│   ┌───────┐\n│   │       │\n│   │   │   │\n│       │   │\n└───────┘   │",
    "dashed": "┌╌╌╌┬╌╌╌╌╌╌╌┐\n╎ S ╎       ╎\n╎   ╵   ╷   ╎\n╎       ╎ E ╎\n└╌╌╌╌╌╌╌┴╌╌╌┘",
    "compact": "╷ ┌───┐\n│ ╵ ╷ │\n└───┘ ╵",
    "double": "╔═══╦═══════╗\n║ S ║       ║\n║   ║   ║   ║\n║       ║ E ║\n╚═══════╩═══╝",
    "underscores": "   _ _\n| |   |\n|_ _| |",
    "joined underscores": "_______\n  |   |\n|___|_ ",
}

BLOCKS = "# #####\n# #   #\n# # # #\n#   # #\n##### #"
