"""The man pages and completions: current, and working in their shells."""

import runpy
import shutil
import sys

import pytest
from helpers import ROOT, SCRIPTS, run

FILES = runpy.run_path(str(ROOT / "share/build.py"))["files"]()


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"no {program} is installed")


def test_every_command_has_them_and_its_man_page_is_current():
    kept = {path: path.read_text("utf-8") for path in (ROOT / "share").glob("[!_]*/*")}
    assert kept.keys() == FILES.keys()
    # The scripts only ask the command, and their text differs between releases of click.
    pages = [path for path in FILES if path.suffix == ".1"]
    assert {path.stem for path in pages} == set(SCRIPTS)
    assert [path.name for path in pages if kept[path] != FILES[path]] == []


def test_the_package_lists_its_commands():
    listed = run("", sys.executable, "-m", "amazing").out.split("\n\n")[0].splitlines()
    assert {line.split()[0] for line in listed} == set(SCRIPTS)


@pytest.mark.parametrize(
    ("before", "word", "found"), [("-a", "wi", "wilson"), ("", "--un", "--unique")]
)
def test_bash_completes(before, word, found):
    script = (
        f". {ROOT}/share/bash/mazemaker; COMP_WORDS=(mazemaker {before} {word});"
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _mazemaker_completion mazemaker; echo $COMPREPLY"
    )
    assert run("bash -c", script).out == f"{found}\n"


@needs("fish")
def test_fish_completes():
    script = f"source {ROOT}/share/fish/maze-convert.fish; complete -C 'maze-convert --to as'"
    assert run("fish --no-config -c", script).out.split()[0] == "ascii"


@needs("zsh")
def test_zsh_completes(terminal):
    terminal.enter("zsh -f")
    terminal.enter(f"fpath=({ROOT}/share/zsh $fpath); autoload compinit; compinit -uD; echo o''k")
    terminal.wait_for("ok")
    terminal.press("mazemaker --uni", "Tab")
    terminal.wait_for("mazemaker --unique")
    terminal.press("Space", "-a", "Space", "wi", "Tab")
    terminal.wait_for("-a wilson")


@needs("man")
def test_man_shows_a_page_without_complaint():
    page = run("man --warnings -l", ROOT / "share/man/mazemaker.1", env={"MANWIDTH": "120"})
    assert page.err == ""
    assert all(words in page.out for words in ("--unique", r"\n parts lines", "mazemaker -b 10 -e"))
