"""Maps Keras layer names to timm's parameter names, for each backbone."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from core.domain.findings import Float32Array
from models.architecture import Backbone, Scaling
from training.pretrained.weights import IMAGENET, PLUS_MINUS_ONE

Tensors = dict[str, Float32Array]


@dataclass(frozen=True)
class Layout:
    hub_name: str
    scaling: Scaling
    """The input scaling of `hub_name`, and the default for weights without a config.json."""
    map_layer_name: Callable[[str], str] = lambda name: name
    to_timm: Callable[[Tensors], Tensors] = lambda tensors: tensors

    @property
    def architecture(self) -> str:
        return self.hub_name.partition("/")[2].partition(".")[0]


def _map_densenet_layer(name: str) -> str:
    if match := re.fullmatch(r"conv(\d)_block(\d+)_(\d)_(bn|conv)", name):
        block, layer, part, kind = match.groups()
        inner = f"norm{int(part) + 1}" if kind == "bn" else f"conv{part}"
        return f"features.denseblock{int(block) - 1}.denselayer{layer}.{inner}"
    if match := re.fullmatch(r"pool(\d)_(bn|conv)", name):
        return f"features.transition{int(match[1]) - 1}.{'norm' if match[2] == 'bn' else 'conv'}"
    return "features." + {"conv1_conv": "conv0", "conv1_bn": "norm0", "bn": "norm5"}[name]


def _map_resnet_layer(name: str) -> str:
    if match := re.fullmatch(r"conv(\d)_block(\d)_(\d)_(bn|conv)", name):
        stage, block, part, kind = match.groups()
        inner = f"downsample.{int(kind == 'bn')}" if part == "0" else f"{kind}{part}"
        return f"layer{int(stage) - 1}.{int(block) - 1}.{inner}"
    return {"conv1_conv": "conv1", "conv1_bn": "bn1"}[name]


def _map_vgg16_layer(name: str) -> str:
    """timm numbers every layer in one sequence, activations and pools included."""
    block, convolution = map(int, re.findall(r"\d", name))
    return f"features.{(0, 5, 10, 17, 24)[block - 1] + 2 * (convolution - 1)}"


# The parts of each kind of block in MobileNetV2 and the EfficientNets, each before its batch norm.
PLAIN = {"project": "conv"}
FUSED = {"expand": "conv_exp", "project": "conv_pwl"}
SEPARABLE = {"depthwise": "conv_dw", "project": "conv_pw"}
INVERTED = {"expand": "conv_pw", "depthwise": "conv_dw", "project": "conv_pwl"}


def _map_mobile_block_layer(
    first_stages: list[dict[str, str]], stage: int, block: int, part: str
) -> str:
    convolutions = first_stages[stage] if stage < len(first_stages) else INVERTED
    norms = {
        f"{convolution}_bn": f"bn{number}"
        for number, convolution in enumerate(convolutions, start=1)
    }
    parts = convolutions | norms | {"se_reduce": "se.conv_reduce", "se_expand": "se.conv_expand"}
    return f"blocks.{stage}.{block}.{parts[part]}"


def _map_efficientnet_layer(first_stages: list[dict[str, str]], name: str) -> str:
    if match := re.fullmatch(r"block(\d)([a-z])_(.+?)(_conv)?", name):
        stage, block = int(match[1]) - 1, ord(match[2]) - ord("a")
        aliases = {"dwconv": "depthwise", "dwconv2": "depthwise", "bn": "depthwise_bn"}
        return _map_mobile_block_layer(first_stages, stage, block, aliases.get(match[3], match[3]))
    outer_layers = {
        "stem_conv": "conv_stem",
        "stem_bn": "bn1",
        "top_conv": "conv_head",
        "top_bn": "bn2",
    }
    return outer_layers[name]


MOBILENET_BLOCKS = [
    (stage, block) for stage, depth in enumerate((1, 2, 3, 4, 3, 3, 1)) for block in range(depth)
]


def _map_mobilenet_v2_layer(name: str) -> str:
    if match := re.fullmatch(r"(?:expanded_conv|block_(\d+))_(.+)", name):
        return _map_mobile_block_layer(
            [SEPARABLE], *MOBILENET_BLOCKS[int(match[1] or 0)], match[2].lower()
        )
    return {"Conv1": "conv_stem", "bn_Conv1": "bn1", "Conv_1": "conv_head", "Conv_1_bn": "bn2"}[
        name
    ]


INCEPTION_STEM = "1a_3x3 2a_3x3 2b_3x3 3b_1x1 4a_3x3"
INCEPTION_BRANCHES = {
    "5b 5c 5d": "1x1 5x5_1 5x5_2 3x3dbl_1 3x3dbl_2 3x3dbl_3 _pool",
    "6a": "3x3 3x3dbl_1 3x3dbl_2 3x3dbl_3",
    "6b 6c 6d 6e": "1x1 7x7_1 7x7_2 7x7_3 7x7dbl_1 7x7dbl_2 7x7dbl_3 7x7dbl_4 7x7dbl_5 _pool",
    "7a": "3x3_1 3x3_2 7x7x3_1 7x7x3_2 7x7x3_3 7x7x3_4",
    "7b 7c": "1x1 3x3_1 3x3_2a 3x3_2b 3x3dbl_1 3x3dbl_2 3x3dbl_3a 3x3dbl_3b _pool",
}
INCEPTION_UNITS = [f"Conv2d_{unit}" for unit in INCEPTION_STEM.split()] + [
    f"Mixed_{block}.branch{branch}"
    for blocks, branches in INCEPTION_BRANCHES.items()
    for block in blocks.split()
    for branch in branches.split()
]


def _map_inception_layer(name: str) -> str:
    """Keras only numbers these layers, in the order of `INCEPTION_UNITS`."""
    number = name.rpartition("_")[2]
    unit = INCEPTION_UNITS[int(number) if number.isdigit() else 0]
    return f"{unit}.{'conv' if name.startswith('conv') else 'bn'}"


def _map_convnext_layer(name: str) -> str:
    return name.removesuffix(".ls")


DINOV2_RENAMES = {
    "embeddings.patch_embeddings.projection": "patch_embed.proj",
    "embeddings.position_embeddings": "pos_embed",
    "embeddings.": "",
    "encoder.layer": "blocks",
    "attention.output.dense": "attn.proj",
    "attention.attention": "attn",
    "layer_scale": "ls",
    "lambda1": "gamma",
    "layernorm": "norm",
}


def _convert_dinov2_to_timm(published: Tensors) -> Tensors:
    """Rename `transformers` keys to timm's, and concatenate query, key and value tensors."""
    tensors = {}
    for key, value in published.items():
        for transformers_name, timm_name in DINOV2_RENAMES.items():
            key = key.replace(transformers_name, timm_name)
        tensors[key] = value
    for query in [key for key in tensors if ".query." in key]:
        parts = [tensors.pop(query.replace("query", part)) for part in ("query", "key", "value")]
        tensors[query.replace("query", "qkv")] = np.concatenate(parts)
    return tensors


LAYOUTS: dict[Backbone, Layout] = {
    "convnext-tiny": Layout("timm/convnext_tiny.fb_in1k", IMAGENET, _map_convnext_layer),
    "densenet121": Layout("timm/densenet121.tv_in1k", IMAGENET, _map_densenet_layer),
    "dinov2-small": Layout("facebook/dinov2-small", IMAGENET, to_timm=_convert_dinov2_to_timm),
    "efficientnet-b0": Layout(
        "timm/efficientnet_b0.ra_in1k", IMAGENET, partial(_map_efficientnet_layer, [SEPARABLE])
    ),
    "efficientnet-v2-b0": Layout(
        "timm/tf_efficientnetv2_b0.in1k",
        IMAGENET,
        partial(_map_efficientnet_layer, [PLAIN, FUSED, FUSED]),
    ),
    "inception-v3": Layout("timm/inception_v3.tv_in1k", PLUS_MINUS_ONE, _map_inception_layer),
    "mobilenet-v2": Layout("timm/mobilenetv2_100.ra_in1k", IMAGENET, _map_mobilenet_v2_layer),
    "resnet50": Layout("timm/resnet50.a1_in1k", IMAGENET, _map_resnet_layer),
    "vgg16": Layout("timm/vgg16.tv_in1k", IMAGENET, _map_vgg16_layer),
    "vit-small": Layout("timm/vit_small_patch16_224.augreg_in21k_ft_in1k", PLUS_MINUS_ONE),
}
