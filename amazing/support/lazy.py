"""Functions for the rows of a table, which cost nothing at start-up."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def lazy(address: str) -> Callable[..., Any]:
    """Stand in for a function of this package, given as `module:name`, until it is called."""
    function = None

    def call(*arguments: Any, **options: Any) -> Any:
        nonlocal function
        if function is None:
            module, name = address.split(":")
            function = getattr(import_module(f"amazing.{module}"), name)
        return function(*arguments, **options)

    return call
