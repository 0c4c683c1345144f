"""Many mazes from one seed: ramps, making them on every core, and a folder or a stream of them."""
