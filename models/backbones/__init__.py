"""Backbones by name, which map normalised images to a feature map.

Each is a flat functional model whose layers are called once and have the same names in every build,
so that it can be split at any layer and its weights stored by name.
"""

from models.backbones.factory import build_backbone
from models.backbones.transformer import build_attention_map

__all__ = ["build_attention_map", "build_backbone"]
