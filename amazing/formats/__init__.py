"""Between bytes and grids: one module a format, and telling them apart."""

READABLE = ("maze", "walls", "underscores", "blocks", "movingai", "picture", "json")
