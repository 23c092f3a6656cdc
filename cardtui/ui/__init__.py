"""The full-screen app, on Textual."""

import os

# Textual reads this on import. At its default of 60, a key can wait 16 ms behind the previous paint.
os.environ.setdefault("TEXTUAL_FPS", "240")
