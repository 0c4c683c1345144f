"""`python -m amazing` lists the commands."""

from .cli.listing import main

main()
