"""The commands, and what they share."""

import gc

# Importing leaves no garbage, and looking for some is a tenth of a start. A command restores this.
USUAL_THRESHOLD = gc.get_threshold()
gc.set_threshold(100_000)
