"""One module or package for each wire."""
