"""Read labelled images, curate them, and split them without patient or duplicate leakage."""
