"""Numbers from other libraries, such as NumPy, whose narrow types would overflow in our sums."""

from operator import index
from typing import Any


def plain_number(value: Any) -> Any:
    """Return any kind of integer as an int, and any other number as a float."""
    if hasattr(value, "__index__"):
        return index(value)
    return float(value) if hasattr(value, "__float__") else value
