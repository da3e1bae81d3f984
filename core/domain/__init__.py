"""Findings, studies, patients and comparisons, and the text that describes them."""
