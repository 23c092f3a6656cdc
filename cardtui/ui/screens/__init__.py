"""One module, or package, for each screen."""
