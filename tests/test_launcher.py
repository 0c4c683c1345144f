"""When the launchers set up. Stand-ins for venv and pip keep this quick; CI runs the real ones."""

import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from helpers import ROOT, run, write

from amazing.errors import needing_extra

PYTHON = f"""#!/bin/sh
case $2 in
venv) mkdir -p "$4/bin" && cp "$0" "$4/bin/python" ;;
pip)
    case $* in
    *--editable*) echo >> installs && sleep "${{PATIENCE:-0}}"
        ln -sf /bin/cat "${{0%/*}}/mazemaker" ;;
    *) cat >> packages ;;
    esac
    case $* in *$(cat failing 2>/dev/null || echo nothing)*) echo "no network" && exit 1 ;; esac ;;
compileall) ;;
*) exec "{sys.executable}" "$@" ;;
esac
"""
PROJECT = """[project]
name = "ours"
dependencies = ["click"]
optional-dependencies = {pictures = ["pillow"], play = ["ours[pictures]", "textual>=6"]}
"""


@pytest.fixture(autouse=True)
def checkout():
    shutil.copytree(ROOT / "bin", "a clone/bin")
    for name in ("setup.py", "amazing/a.py", "amazing/a.pxd"):
        write(f"a clone/{name}", "")
    write("a clone/pyproject.toml", PROJECT)
    write("a clone/amazing/one/two/three/four/b.pxd", "")
    write("a clone/amazing/one/two/three/four/b.py", "")
    write("tools/python3", PYTHON).chmod(0o755)


def launch(status=0):
    path = f"{Path('tools').resolve()}{os.pathsep}{os.environ['PATH']}"
    return run("'a clone/bin/mazemaker'", stdin="piped", env={"PATH": path}, status=status)


def installs():
    return Path("a clone/installs").read_text().count("\n")


def test_two_at_once_set_up_once_and_keep_their_input(monkeypatch):
    monkeypatch.setenv("PATIENCE", "0.3")  # So that the second comes while the first installs.
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(launch, (0, 0)))
    assert [each.out for each in runs] == ["piped", "piped"]
    assert sum("setting up" in each.err for each in runs) == 1
    assert (launch().err, installs()) == ("", 1)


def test_an_edit_to_a_compiled_module_rebuilds_whatever_its_date():
    launch()
    os.utime(write("a clone/amazing/one/two/three/four/b.py", "# edited"), (0, 0))
    launch()
    assert installs() == 2


@pytest.mark.parametrize("step", ["--editable", "/dev/stdin"])
def test_a_set_up_that_failed_is_done_again(step):
    write("a clone/failing", step)
    assert "could not install the project: no network" in launch(status=2).err
    os.remove("a clone/failing")
    assert launch().out == "piped"


def test_a_link_to_a_launcher_works_where_readlink_cannot_follow_it():
    write("tools/readlink", "#!/bin/sh\nexit 1").chmod(0o755)
    Path("tools/maze").symlink_to("../a clone/bin/mazemaker")
    path = f"{Path('tools').resolve()}{os.pathsep}{os.environ['PATH']}"
    assert run("tools/maze", stdin="piped", env={"PATH": path}).out == "piped"


def test_a_clone_installs_an_extra_once_when_it_is_first_needed(monkeypatch):
    launch()
    monkeypatch.setattr(sys, "prefix", os.path.abspath("a clone/.venv"))
    first, later = ["click", "pillow"], ["click", "textual>=6"]
    for extra, packages in (("pictures", first), ("play", first + later), ("play", first + later)):
        with needing_extra(extra, "this"):
            assert (Path("a clone/packages").read_text().split(), installs()) == (packages, 1)
