"""What every command does alike: Raku's option spelling, errors, statuses and quiet ends."""

import gc
import io
import os
import signal
import sys
import warnings
from collections.abc import Callable
from itertools import islice
from typing import Any, NoReturn

import click

from .. import __version__
from ..errors import MazeError, MazeWarning, describe, printable
from ..solve import breadth_first
from ..support import progress, signals
from . import USUAL_THRESHOLD, console, windows

Function = Callable[..., Any]

ERROR = 2
_CLOSED_PIPE = getattr(signal, "SIGPIPE", 13)
_ELSEWHERE = "The options for reading, pictures and tiles are those in maze-convert --help."


class Command(click.Command):
    """A command whose function returns its exit status, or None for 0."""

    usage = ""

    @property
    def completion_variable(self) -> str:
        return f"_{self.name}_COMPLETE".replace("-", "_").upper()

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # On solvers -h means --html, unless it stands alone.
        return super().parse_args(ctx, ["--help"] if args == ["-h"] else self._usual(args))

    def _usual(self, args: list[str]) -> list[str]:
        """Respell Raku's `-b=20`, `--b=20` and `-box=20`, leaving values and file names alone."""
        options = {
            spelling.lstrip("-"): (spelling, param)
            for param in self.params
            if isinstance(param, click.Option)
            for spelling in param.opts
        }
        usual, rest, earlier = [], iter(args), dict[click.Option, list[str]]()
        for arg in rest:
            name, equals, value = arg.lstrip("-").partition("=")
            spelling, param = options.get(name, ("", None))
            if arg == "--":
                usual += [arg, *rest]
            elif not arg.startswith("-") or param is None or (param.is_flag and equals):
                usual.append(arg)
            else:
                values = [value] if equals else [*islice(rest, not param.is_flag)]
                if earlier.setdefault(param, values) != values and not _may_repeat(param):
                    raise click.UsageError(f"{spelling} can be given only once")
                usual += [spelling, *values]
        return usual

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str | None, list[tuple[str, str]]] = {"Options": []}
        for param in self.get_params(ctx):
            if record := isinstance(param, click.Option) and param.get_help_record(ctx):
                sections.setdefault(getattr(param, "heading", "Options"), []).append(record)
        for title in filter(None, sections):
            with formatter.section(title):
                formatter.write_dl(sections[title])
        if None in sections:
            formatter.write_paragraph()
            formatter.write_text(_ELSEWHERE)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return ["[OPTIONS]", self.usage] if self.usage else super().collect_usage_pieces(ctx)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples"):
            for line in (self.epilog or "").strip().splitlines():
                formatter.write(f"  {line.strip()}\n")

    def __call__(self, *_: Any, **__: Any) -> NoReturn:
        gc.freeze()  # What was imported is no garbage, and looking through it would slow the end.
        gc.set_threshold(*USUAL_THRESHOLD)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        windows.turn_on_ansi()
        if console.has_screen():
            progress.listeners.append(console.bar.update)
        try:
            signals.listen()
            sys.exit(self.run(sys.argv[1:]))
        except KeyboardInterrupt as stop:
            _die_of(getattr(stop, "number", signal.SIGINT))

    def run(self, args: list[str]) -> int:
        """Run without click's own `main`, which reports Ctrl-C and a closed pipe as status 1."""
        name = self.name or ""
        # NumPy's threads only spin on a scan's small matrices, and starve it on a busy machine.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        if instruction := os.environ.get(self.completion_variable):
            from click.shell_completion import shell_complete

            return shell_complete(self, {}, name, self.completion_variable, instruction)
        try:
            with warnings.catch_warnings(), self.make_context(name, args) as ctx:
                warnings.simplefilter("always", MazeWarning)
                warnings.showwarning = _show_warning
                status: int = self.invoke(ctx) or 0
            console.flush()
            return status
        except click.exceptions.Exit as stop:
            return stop.exit_code
        except click.ClickException as error:
            cause = printable(error.format_message())
        except (MazeError, OSError) as error:
            if isinstance(error, OSError) and windows.is_closed_pipe(error):
                raise signals.Stopped(_CLOSED_PIPE) from None
            cause = _explained(error)
        except MemoryError:
            cause = "there is not enough memory for this maze"
        except Exception:  # Python's own status for a fault of ours would mean "no path".
            import traceback

            cause = f"this is a bug in amazing\n{traceback.format_exc().rstrip()}"
        finally:
            console.bar.rest()
        console.say(f"{name}: {cause}")
        console.discard(1)
        return ERROR


def _die_of(number: int) -> NoReturn:
    """End by the signal itself: only then does a shell's loop stop too."""
    if not windows.IS_HERE:  # Where that would give the signal's number as the status.
        signal.signal(number, signal.SIG_DFL)
        os.kill(os.getpid(), number)
    os._exit(128 + number)


def _may_repeat(param: click.Option) -> bool:
    """A later number or choice overrides, as after an alias. A file or a place would be lost."""
    is_setting = isinstance(param.type, click.Choice) or param.metavar in ("N", "X", "P")
    return param.multiple or is_setting


def _show_warning(message: Warning | str, *_: Any, **__: Any) -> None:
    tell(f"warning: {describe(message) if isinstance(message, MazeWarning) else message}")


def command(name: str, examples: str, usage: str = "") -> Callable[[Function], Command]:
    kind = "interpreted" if breadth_first.__file__.endswith(".py") else "compiled"
    version = click.version_option(__version__, message=f"{name} %(version)s ({kind})")
    settings = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
    build = click.command(name, Command, epilog=examples, context_settings=settings)

    def decorate(function: Function) -> Command:
        built = version(build(function))
        built.usage = usage
        return built

    return decorate


def heading(title: str) -> Callable[[Function], Function]:
    """In --help, put this over the options that follow it, up to the next heading."""

    def decorate(function: Function) -> Function:
        for param in getattr(function, "__click_params__", ()):
            vars(param).setdefault("heading", title)
        return function

    return decorate


def elsewhere(function: Function) -> Function:
    """Leave all the options that follow this out of --help, since maze-convert explains them."""
    for param in getattr(function, "__click_params__", ()):
        param.heading = None
    return function


def tell(message: str) -> None:
    """Say something on standard error, in the running command's name."""
    console.say(f"{click.get_current_context().info_name}: {printable(message)}")


def report(error: MazeError | OSError, consequence: str = "") -> None:
    """Tell of an error that does not end the run."""
    console.say(f"{click.get_current_context().info_name}: {_explained(error, consequence)}")


def _explained(error: MazeError | OSError, consequence: str = "") -> str:
    """Return an error's line, and then one for each of its offers, ready to paste."""
    lines = describe(error) + consequence, *getattr(error, "offers", ())
    return "\n    ".join(map(printable, lines))


def given(*names: str) -> list[str]:
    """Return the long spelling of each of these options that the user gave."""
    ctx = click.get_current_context()
    return [
        max(param.opts, key=len)
        for param in ctx.command.params
        if param.name in names
        and ctx.get_parameter_source(param.name) is click.core.ParameterSource.COMMANDLINE
    ]


def refuse_together(*groups: str) -> None:
    """Refuse options from more than one group. A group is names with spaces between."""
    found = [names[0] for group in groups if (names := given(*group.split()))]
    if len(found) > 1:
        raise click.UsageError(f"{found[0]} cannot be used with {found[1]}")


def refuse_without(needed: str, *names: str) -> None:
    """Refuse some options unless one of another group, named likewise, was given too."""
    if (found := given(*names)) and not given(*needed.split()):
        raise click.UsageError(f"{found[0]} needs --{needed.split()[0].replace('_', '-')}")
