"""Draw the captures: an image with its heat map, beside a self-contained panel of findings."""
