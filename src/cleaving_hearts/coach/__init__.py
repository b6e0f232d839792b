"""Teaching: lessons, hints and reviews."""
