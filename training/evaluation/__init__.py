"""Computes metrics from predictions and labels, and writes the evaluation report."""
