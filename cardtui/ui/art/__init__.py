"""Functions that draw cards, chips and lettering on a canvas."""
