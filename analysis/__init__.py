"""Analyse the files of a study: select, decode and classify its images, and render the result."""
