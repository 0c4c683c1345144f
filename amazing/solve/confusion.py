from ..model import Model
from .measures import Confusion, Rating


def confusion(model: Model) -> Confusion | None:
    return Rating(model).confusion()
