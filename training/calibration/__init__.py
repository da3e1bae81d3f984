"""Converts logits to calibrated probabilities and selects decision thresholds."""
