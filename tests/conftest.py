import os
import shutil
import signal
from contextlib import chdir
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the commands do.
os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")  # With no core to spare, more only spin.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("helpers")
_EMPTY = []
pytest_plugins = ["browser", "tmux"]
# A shell starts background jobs ignoring Ctrl-C, which the commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """Return one more than there are cores, for the tests that mostly wait."""
    return (yield) + 1


def pytest_collection_modifyitems(items):
    """Give those tests to the first worker, while the others have work to fill the cores with."""

    def waits(item):
        is_watching = not {"terminal", "visit", "tab"}.isdisjoint(item.fixturenames)
        return is_watching or item.path.parent.name == "tui"

    items.sort(key=waits, reverse=True)


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path_factory, monkeypatch):
    """Run each test in an empty folder, with colour allowed.

    What it wrote goes at once: left to pytest, thousands of files would hold up a later run's end.
    Most tests write nothing, and hand their folder on, since removing one takes longer than they.
    """
    monkeypatch.delenv("NO_COLOR", raising=False)
    folder = _EMPTY.pop() if _EMPTY else mkdtemp(dir=tmp_path_factory.getbasetemp())
    with chdir(folder):
        yield
    if os.listdir(folder):
        shutil.rmtree(folder, ignore_errors=True)
    else:
        _EMPTY.append(folder)
