"""Builds a backbone by name, and validates its input size."""

import keras

from core.errors import SettingsError
from models.architecture import Backbone
from models.backbones.applications import build_application
from models.backbones.convnext import build_convnext
from models.backbones.layers import Shape
from models.backbones.small_cnn import build_small_cnn
from models.backbones.transformer import build_transformer

DEFAULT_MIN_SIZE = 32
MIN_SIZE_BY_BACKBONE: dict[Backbone, int] = {"inception-v3": 75, "xception": 71}
PATCH_SIZES: dict[Backbone, int] = {"dinov2-small": 14, "vit-small": 16}


def build_backbone(name: Backbone, shape: Shape) -> keras.Model:
    """Build backbone `name` with random weights, under the current dtype policy.

    `shape` is (rows, columns, channels). Raises SettingsError if that size is unsupported.
    """
    for size in shape[:2]:
        _check_size(name, size)
    match name:
        case "small-cnn":
            return build_small_cnn(shape)
        case "convnext-tiny":
            return build_convnext(shape)
        case "vit-small" | "dinov2-small":
            return build_transformer(shape, PATCH_SIZES[name], layer_scale=name == "dinov2-small")
        case _:
            return build_application(name, shape)


def _check_size(name: Backbone, size: int) -> None:
    min_size = MIN_SIZE_BY_BACKBONE.get(name, DEFAULT_MIN_SIZE)
    if size < min_size:
        raise SettingsError(f"{name} needs an image size of at least {min_size}, not {size}")
    # Pixels beyond the last whole patch would be dropped, which misaligns the heat map.
    patch_size = PATCH_SIZES.get(name, 1)
    if size % patch_size:
        raise SettingsError(
            f"{name} needs an image size that is a multiple of {patch_size}, not {size}"
        )
