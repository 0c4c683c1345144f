"""`python -m amazing` lists the commands."""

import pkgutil
from importlib import import_module

from .cli import commands, console
from .cli.command import Command, command


def all_commands() -> dict[str, Command]:
    modules = pkgutil.iter_modules(commands.__path__, f"{commands.__name__}.")
    members = (each for module in modules for each in vars(import_module(module.name)).values())
    found = {str(each.name): each for each in members if isinstance(each, Command)}
    return dict(sorted(found.items(), key=lambda item: ("-" in item[0], item[0])))


@command("python -m amazing", "mazemaker -e | maze-solver-spa --show")
def main() -> None:
    """List the commands of amazing."""
    for name, each in all_commands().items():
        console.stdout.write(f"{name:21}{each.get_short_help_str(200)}\n")
    console.stdout.write("\nEach has --help, and a man page.\n")


if __name__ == "__main__":
    main()
