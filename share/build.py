"""Remake the man pages and shell completions, from the commands themselves.

.venv/bin/python share/build.py
"""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from amazing.cli.command import Command
from amazing.cli.listing import all_commands

SHARE = Path(__file__).parent
MADE = "Made by share/build.py."


class Option(NamedTuple):
    spellings: list[str]
    summary: str
    takes_value: bool
    takes_file: bool
    words: list[str]


def context_of(command: Command) -> click.Context:
    return click.Context(command, info_name=command.name, **command.context_settings)


def options_of(command: Command) -> Iterator[Option]:
    ctx = context_of(command)
    for param in command.get_params(ctx):
        if isinstance(param, click.Option):
            takes_file = isinstance(param.type, click.Path)
            words = (
                [] if takes_file else [str(each.value) for each in param.shell_complete(ctx, "")]
            )
            summary = re.split(r"\.(?: |$)", param.help or "")[0]
            yield Option(sorted(param.opts, key=len), summary, not param.is_flag, takes_file, words)


def roff(text: str) -> str:
    plain = text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")
    plain = "".join(each if each.isascii() else f"\\[u{ord(each):04X}]" for each in plain)
    return re.sub(r"(?m)^\.", r"\\&.", plain)


def man_page(name: str, command: Command) -> Iterator[str]:
    ctx = context_of(command)
    summary = command.get_short_help_str(200).rstrip(".")
    yield f'.\\" {MADE}\n.TH {name.upper()} 1 "" amazing "User Commands"'
    yield f".SH NAME\n{roff(name)} \\- {roff(summary[0].lower() + summary[1:])}"
    yield f".SH SYNOPSIS\n.B {roff(name)}\n{roff(' '.join(command.collect_usage_pieces(ctx)))}"
    yield ".SH DESCRIPTION\n" + roff(inspect.cleandoc(command.help or "")).replace(
        "\n\n", "\n.PP\n"
    )
    yield ".SH OPTIONS"
    for title, records in command.sections(ctx).items():
        if title != "Options":
            yield f".SS {roff(title)}"
        yield from (f".TP\n\\fB{roff(flags)}\\fR\n{roff(help)}" for flags, help in records)
    yield ".SH EXAMPLES\n.nf\n" + roff(inspect.cleandoc(command.epilog or "")) + "\n.fi"
    others = (f".BR {roff(other)} (1)" for other in all_commands() if other != name)
    yield ".SH SEE ALSO\n" + ",\n".join(others)


def bash(name: str, command: Command) -> Iterator[str]:
    options, function = list(options_of(command)), "_" + name.replace("-", "_")
    yield f"# {MADE}\n{function}() {{\n    local words=\n    case $3 in"
    for option in options:
        if option.words:
            yield f"    {' | '.join(option.spellings)}) words='{' '.join(option.words)}' ;;"
    spellings = " ".join(each for option in options for each in option.spellings)
    yield f"    *) [[ $2 == -* ]] && words='{spellings}' ;;\n    esac"
    yield '    COMPREPLY=($(compgen -W "$words" -- "$2"))\n}'
    yield f"complete -o default -F {function} {name}"


def zsh(name: str, command: Command) -> Iterator[str]:
    yield f"#compdef {name}\n# {MADE}\n_arguments -s \\"
    for option in options_of(command):
        summary = re.sub(r"[][:\\]", r"\\\g<0>", option.summary).replace("'", "'\\''")
        action = "_files" if option.takes_file else f"({' '.join(option.words)})"
        value = f":value:{action}" if option.takes_value else ""
        yield from (f"  '*{spelling}[{summary}]{value}' \\" for spelling in option.spellings)
    yield "  '*:file:_files'"


def fish(name: str, command: Command) -> Iterator[str]:
    yield f"# {MADE}"
    for option in options_of(command):
        flags = (
            f"-l {each[2:]}" if each[1] == "-" else f"-s {each[1]}" for each in option.spellings
        )
        value = " -r" if option.takes_file else " -x" if option.takes_value else ""
        words = f" -a '{' '.join(option.words)}'" if option.words else ""
        summary = option.summary.replace("'", "\\'")
        yield f"complete -c {name} {' '.join(flags)}{value}{words} -d '{summary}'"


def files() -> dict[Path, str]:
    kinds = {"man/{}.1": man_page, "bash/{}": bash, "zsh/_{}": zsh, "fish/{}.fish": fish}
    return {
        SHARE / pattern.format(name): "\n".join(write(name, command)) + "\n"
        for name, command in all_commands().items()
        for pattern, write in kinds.items()
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
