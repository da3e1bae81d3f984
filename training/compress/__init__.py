"""Prunes and quantises a bundle, and verifies that its predictions are preserved."""
