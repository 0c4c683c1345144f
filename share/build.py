"""Remake the man pages and shell completions, from the commands themselves.

.venv/bin/python share/build.py
"""

import inspect
from pathlib import Path

import click
from click.shell_completion import get_completion_class
from click_man.core import generate_man_page

from amazing import __version__
from amazing.__main__ import all_commands

SHARE = Path(__file__).parent
SCRIPTS = {"bash": "{}", "zsh": "_{}", "fish": "{}.fish"}


def man_page(name: str, command: click.Command) -> str:
    command.short_help = command.get_short_help_str(200)  # Or click-man would cut it short.
    ctx = click.Context(command, info_name=name, **command.context_settings)
    page = generate_man_page(ctx, __version__, date=" ").replace("\\n", "\\en")
    examples = inspect.cleandoc(command.epilog or "").replace("-", "\\-").replace("'", "\\(aq")
    return f"{page}.SH EXAMPLES\n.nf\n{examples}\n.fi\n"


def files() -> dict[Path, str]:
    made = {}
    for name, command in all_commands().items():
        made[SHARE / f"man/{name}.1"] = man_page(name, command)
        for shell, pattern in SCRIPTS.items():
            script = get_completion_class(shell)(command, {}, name, command.completion_variable)
            made[SHARE / shell / pattern.format(name)] = script.source()
            if shell == "zsh":  # When it is autoloaded, click's script would miss the second Tab.
                made[SHARE / shell / f"_{name}"] += f"compdef {script.func_name} {name}\n"
    return made


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, "utf-8")
