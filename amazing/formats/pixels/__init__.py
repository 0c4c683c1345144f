"""Pictures in which a pixel, or a square of them, is a block of wall or of floor."""

from ...errors import option

# A PNG text chunk, "ROW,COL ROW,COL…", for ends that two gaps cannot tell.
ENDS_KEY = "amazing-ends"
PIXELS = f"{option('style')} pixels"
