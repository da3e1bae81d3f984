"""A U-Net-style decoder that upsamples a backbone's feature maps for segmentation."""

import keras
from keras import layers

from core.errors import SettingsError
from models.backbones.layers import Tensor

MAX_STRIDE = 16
"""Stride of the coarsest feature map used. Including stride 32 would triple the weights."""
FILTERS_BY_STRIDE = {16: 96, 8: 48, 4: 32, 2: 16}


def get_feature_maps_by_stride(backbone: keras.Model, min_stride: int) -> dict[int, Tensor]:
    """Return the backbone's last feature map at each stride, from `MAX_STRIDE` to `min_stride`."""
    input_size = backbone.input.shape[1]
    outputs = keras.tree.flatten([layer.output for layer in backbone.layers])
    last_by_stride = {
        input_size / output.shape[1]: output for output in outputs if len(output.shape) == 4
    }
    if (
        input_size / backbone.output.shape[1] != 2 * MAX_STRIDE
        or not last_by_stride.keys() >= FILTERS_BY_STRIDE.keys()
    ):
        raise SettingsError(
            "to outline the lungs, a backbone must halve the image five times, "
            f"and its size be a multiple of {2 * MAX_STRIDE}"
        )
    return {stride: last_by_stride[stride] for stride in FILTERS_BY_STRIDE if stride >= min_stride}


def build_decoder(skip_connections: dict[int, Tensor]) -> Tensor:
    """Merge feature maps, given from coarse to fine, into one at the finest stride."""
    maps = None
    for stride, skip in skip_connections.items():
        name, filters = f"decoder{stride}", FILTERS_BY_STRIDE[stride]
        # Reduce channels with a 1x1 convolution first: a 3x3 over all of them is expensive.
        merged = _apply_conv_block(skip, filters, 1, f"{name}_detail")
        if maps is not None:
            context = _apply_conv_block(maps, filters, 1, f"{name}_context")
            merged += layers.UpSampling2D(name=f"{name}_larger")(context)
        maps = _apply_conv_block(merged, filters, 3, f"{name}_mixed")
    return maps


def _apply_conv_block(maps: Tensor, filters: int, kernel_size: int, name: str) -> Tensor:
    maps = layers.Conv2D(filters, kernel_size, padding="same", use_bias=False, name=name)(maps)
    return layers.ReLU(name=f"{name}_relu")(layers.BatchNormalization(name=f"{name}_norm")(maps))
