"""The man pages and completions: current, and working in their shells."""

import runpy
import shutil
import sys
import tomllib

import pytest
from helpers import ROOT, run

FILES = runpy.run_path(str(ROOT / "share/build.py"))["files"]()
SCRIPTS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"no {program} is installed")


def test_they_are_current_and_every_command_has_them():
    assert {path: path.read_text("utf-8") for path in (ROOT / "share").glob("[!_]*/*")} == FILES
    assert {path.stem for path in FILES if path.suffix == ".1"} == set(SCRIPTS)


def test_the_package_lists_its_commands():
    listed = run("", sys.executable, "-m", "amazing").out.split("\n\n")[0].splitlines()
    assert {line.split()[0] for line in listed} == set(SCRIPTS)


@pytest.mark.parametrize(
    ("before", "word", "found"), [("-a", "wi", "wilson"), ("", "--un", "--unique")]
)
def test_bash_completes(before, word, found):
    script = f". {ROOT}/share/bash/mazemaker; _mazemaker m '{word}' '{before}'; echo $COMPREPLY"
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
    terminal.press("mazemaker --uni", "Tab", "-a wi", "Tab")
    terminal.wait_for("mazemaker --unique -a wilson")


@needs("man")
def test_man_shows_a_page_without_complaint():
    page = run("man --warnings -l", ROOT / "share/man/mazemaker.1", env={"MANWIDTH": "120"})
    assert page.err == ""
    assert all(words in page.out for words in ("Batches", "--unique", "mazemaker -b 10 -e"))
