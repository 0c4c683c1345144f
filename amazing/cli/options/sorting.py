"""--sort and --reverse, for the summary and the book."""

import click

from ...ratings import KEYS, Sorting, parse_key
from . import Parsed, bundled

options = bundled(
    "sorting",
    Sorting,
    click.option("--sort", type=Parsed("key", parse_key, KEYS), help=f"Sort by {', '.join(KEYS)}."),
    click.option("--reverse", is_flag=True, help="Put the largest first."),
)
