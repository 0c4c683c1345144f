import os
import signal
import tempfile

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the commands do.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("helpers")
pytest_plugins = ["browser", "tmux"]
# A shell starts background jobs ignoring Ctrl-C, which the commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path_factory, monkeypatch):
    """Run each test in an empty folder, with colour allowed."""
    monkeypatch.chdir(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))
    monkeypatch.delenv("NO_COLOR", raising=False)
