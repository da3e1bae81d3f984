"""Select the best chest series among a study's CT instances, and compute its findings."""
