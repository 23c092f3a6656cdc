"""All that copes with terminals: key names, repeats, widths, ASCII and hang-up."""
