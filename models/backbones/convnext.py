"""ConvNeXt-T (Liu et al. 2022), with timm's layer names.

Keras's implementation nests models and uses grouped convolutions, which are slow to train on a CPU
and do not export. The depthwise convolutions here are equivalent.
"""

import keras
from keras import layers

from models.backbones.layers import LayerScale, Shape, Tensor, apply_layer_norm, apply_mlp

WIDTHS_AND_DEPTHS = ((96, 3), (192, 3), (384, 9), (768, 3))


def build_convnext(shape: Shape) -> keras.Model:
    """Build ConvNeXt-T with random weights for input `shape`."""
    x = images = keras.Input(shape, name="images")
    for stage, (width, depth) in enumerate(WIDTHS_AND_DEPTHS):
        if stage == 0:
            x = layers.Conv2D(width, 4, strides=4, name="stem.0")(x)
            x = apply_layer_norm(x, "stem.1")
        else:
            x = apply_layer_norm(x, f"stages.{stage}.downsample.0")
            x = layers.Conv2D(width, 2, strides=2, name=f"stages.{stage}.downsample.1")(x)
        for block in range(depth):
            x = _apply_block(x, f"stages.{stage}.blocks.{block}")
    # As in Keras, the final normalisation precedes pooling, which the head performs.
    return keras.Model(images, apply_layer_norm(x, "head.norm"), name="convnext_tiny")


def _apply_block(x: Tensor, name: str) -> Tensor:
    residual = layers.DepthwiseConv2D(7, padding="same", name=f"{name}.conv_dw")(x)
    residual = apply_mlp(apply_layer_norm(residual, f"{name}.norm"), f"{name}.mlp")
    residual = LayerScale(name=f"{name}.ls")(residual)
    return layers.Add(name=f"{name}.add")([x, residual])
