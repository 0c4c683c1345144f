"""The advice for a missing extra."""

import json
import sys
from importlib import metadata, util
from types import SimpleNamespace

import pytest
from helpers import write

from amazing import MissingExtraError
from amazing.errors import needing_extra

GIT = {"url": "https://example.org/a", "vcs_info": {"vcs": "git", "requested_revision": "v2"}}
CLONE = {"url": "file:///my%20clone", "dir_info": {"editable": True}}
FROM_GIT = "'amazing-mazes[pictures,play] @ git+https://example.org/a@v2'"


@pytest.mark.parametrize(
    ("receipt", "origin", "advice"),
    [
        ("uv-receipt.toml", GIT, f"run uv tool install --force {FROM_GIT}"),
        ("pipx_metadata.json", GIT, f"run pipx install --force {FROM_GIT}"),
        ("none", CLONE, "-m pip install --editable '/my clone[pictures,play]'"),
    ],
)
def test_it_is_to_install_again_keeping_the_other_extras(monkeypatch, receipt, origin, advice):
    monkeypatch.setattr(sys, "prefix", str(write(receipt, "").parent))
    installed = SimpleNamespace(read_text=lambda _: json.dumps(origin))
    monkeypatch.setattr(metadata, "distribution", lambda _: installed)
    monkeypatch.setattr(util, "find_spec", lambda name: name in ("reportlab", "pip") or None)
    with pytest.raises(MissingExtraError) as caught, needing_extra("play", "this"):
        raise ModuleNotFoundError
    assert str(caught.value).endswith(advice)
