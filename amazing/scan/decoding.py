"""A picture's pixels, with paper behind them. This needs only Pillow."""

from ..errors import needing_extra

with needing_extra("pictures", "reading a picture"):
    from PIL import Image

_NEARLY_WHITE = 224


def on_paper(picture: Image.Image, paper: str = "white") -> Image.Image:
    """Return the picture with paper behind whatever is transparent."""
    if not picture.mode.endswith("A"):
        return picture
    flat = Image.new(picture.mode[:-1], picture.size, paper)
    flat.paste(picture, mask=picture.getchannel("A"))
    flat.info = picture.info
    return flat


def grey_on_paper(picture: Image.Image) -> Image.Image:
    """Make it grey first: the other order rounds some half-clear pixels differently."""
    return on_paper(picture.convert("LA" if picture.mode.endswith("A") else "L"))


def on_contrasting_paper(picture: Image.Image) -> Image.Image:
    """Put white behind the picture, unless nothing would show on that."""
    flat = on_paper(picture)
    is_blank = flat is not picture and not any(flat.convert("L").histogram()[:_NEARLY_WHITE])
    return on_paper(picture, "black") if is_blank else flat
