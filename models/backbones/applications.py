"""Builds the backbones that `keras.applications` provides."""

import re
from collections import defaultdict

import keras
from keras import applications

from models.architecture import Backbone
from models.backbones import layer_patches
from models.backbones.layers import Shape

APPLICATIONS = {
    "densenet121": applications.DenseNet121,
    "efficientnet-b0": applications.EfficientNetB0,
    "efficientnet-b7": applications.EfficientNetB7,
    "efficientnet-v2-b0": applications.EfficientNetV2B0,
    "inception-v3": applications.InceptionV3,
    "mobilenet": applications.MobileNet,
    "mobilenet-v2": applications.MobileNetV2,
    "nasnet-mobile": applications.NASNetMobile,
    "resnet50": applications.ResNet50,
    "vgg16": applications.VGG16,
    "vgg19": applications.VGG19,
    "xception": applications.Xception,
}
LAYER_PATCHES: dict[Backbone, list[layer_patches.LayerPatch]] = {
    "efficientnet-b0": [
        layer_patches.remove_input_scaling,
        layer_patches.use_symmetric_padding,
        layer_patches.use_torch_batch_norm,
    ],
    "efficientnet-b7": [layer_patches.remove_input_scaling],
    "efficientnet-v2-b0": [layer_patches.remove_input_scaling],
    "inception-v3": [layer_patches.use_torch_inception],
    "mobilenet-v2": [layer_patches.use_symmetric_padding, layer_patches.use_torch_batch_norm],
    "resnet50": [
        layer_patches.use_resnet_v1_5,
        layer_patches.use_symmetric_padding,
        layer_patches.use_torch_batch_norm,
    ],
}


def build_application(name: Backbone, shape: Shape) -> keras.Model:
    """Build backbone `name` with random weights, and apply its `LAYER_PATCHES`."""
    model = build_unpatched_application(name, shape, weights=None)
    return (
        layer_patches.apply_patches(model, LAYER_PATCHES[name]) if name in LAYER_PATCHES else model
    )


def build_unpatched_application(name: Backbone, shape: Shape, weights: str | None) -> keras.Model:
    """Build Keras's network without its top. `weights` is None, "imagenet" or an .h5 path."""
    model = APPLICATIONS[name](include_top=False, weights=weights, input_shape=shape)
    _renumber_layers(model)
    return model


def _renumber_layers(model: keras.Model) -> None:
    """Number auto-named layers per model. Keras's own counter is global to the process."""
    unnamed: dict[str, dict[int, keras.Layer]] = defaultdict(dict)
    for layer in model.layers:
        stem = re.sub(r"_\d+$", "", layer.name)
        if stem.replace("_", "") == type(layer).__name__.lower():
            unnamed[stem][int(layer.name[len(stem) + 1 :] or 0)] = layer
    for stem, by_number in unnamed.items():
        for count, number in enumerate(sorted(by_number)):
            by_number[number].name = f"{stem}_{count}" if count else stem
