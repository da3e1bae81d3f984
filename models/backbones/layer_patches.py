"""Patches to the layers of Keras's networks, mostly for exact compatibility with PyTorch."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import keras
from keras import layers

from models.backbones.layers import Tensor


@dataclass
class LayerSpec:
    """The mutable description from which one layer is rebuilt."""

    layer_class: type[keras.Layer]
    config: dict[str, Any]
    is_removed: bool = False
    zero_padding: int = 0

    def pad_with_zeros(self, kernel_size: int) -> None:
        """Replace the layer's own padding with explicit, symmetric zero padding."""
        self.config["padding"] = "valid"
        self.zero_padding = kernel_size // 2


LayerPatch = Callable[[LayerSpec], None]


def apply_patches(model: keras.Model, patches: Sequence[LayerPatch]) -> keras.Model:
    """Return a copy of `model` with each of `patches` applied to every layer."""

    def call_patched_layer(layer: keras.Layer, x: Tensor, **_: object) -> Tensor:
        spec = LayerSpec(type(layer), layer.get_config())
        for patch in patches:
            patch(spec)
        if spec.is_removed:
            return x
        if spec.zero_padding:
            x = layers.ZeroPadding2D(spec.zero_padding, name=f"{layer.name}_pad")(x)
        return spec.layer_class.from_config(spec.config)(x)

    images = keras.Input(model.input.shape[1:], name="images")
    return keras.models.clone_model(
        model, images, clone_function=lambda layer: layer, call_function=call_patched_layer
    )


def remove_input_scaling(spec: LayerSpec) -> None:
    """Remove built-in input scaling, which preprocessing performs instead."""
    if spec.layer_class in (layers.Rescaling, layers.Normalization):
        spec.is_removed = True


def use_symmetric_padding(spec: LayerSpec) -> None:
    """Pad strided layers equally on all sides, as PyTorch does. TensorFlow pads asymmetrically."""
    if spec.layer_class is layers.ZeroPadding2D:
        spec.config["padding"] = max(spec.config["padding"][0])
    elif spec.config.get("padding") == "same" and spec.config["strides"] == (2, 2):
        spec.pad_with_zeros(spec.config["kernel_size"][0])


def use_torch_batch_norm(spec: LayerSpec) -> None:
    """Use PyTorch's default epsilon."""
    if spec.layer_class is layers.BatchNormalization:
        spec.config["epsilon"] = 1e-5


def use_torch_inception(spec: LayerSpec) -> None:
    """Give batch normalisation a scale, and include zero padding in average pooling."""
    if spec.layer_class is layers.BatchNormalization:
        spec.config["scale"] = True
    elif spec.layer_class is layers.AveragePooling2D:
        spec.pad_with_zeros(spec.config["pool_size"][0])


def use_resnet_v1_5(spec: LayerSpec) -> None:
    """Remove biases, and move each stage's stride from its first convolution to its second."""
    if spec.layer_class is layers.Conv2D:
        spec.config["use_bias"] = False
        if match := re.fullmatch(r"conv[345]_block1_([12])_conv", spec.config["name"]):
            spec.config["strides"] = (2, 2) if match[1] == "2" else (1, 1)
