"""Locates pretrained backbone weights. Unavailable weights raise an error."""

from training.pretrained.sources import DEFAULT_WEIGHTS, find_weights
from training.pretrained.weights import PretrainedWeights

__all__ = ["DEFAULT_WEIGHTS", "PretrainedWeights", "find_weights"]
