"""A small Vision Transformer (Dosovitskiy et al. 2021), with timm's layer names."""

import math

import keras
from keras import layers, ops

from core.errors import SettingsError
from models.backbones.layers import LayerScale, Shape, Tensor, apply_layer_norm, apply_mlp

EMBEDDING_WIDTH = 384
BLOCK_COUNT = 12
HEAD_COUNT = 6
HEAD_WIDTH = EMBEDDING_WIDTH // HEAD_COUNT


def build_transformer(shape: Shape, patch_size: int, *, layer_scale: bool) -> keras.Model:
    """Build the transformer. Its output is the patch tokens, reshaped to their spatial grid."""
    images = keras.Input(shape, name="images")
    patches = layers.Conv2D(
        EMBEDDING_WIDTH, patch_size, strides=patch_size, name="patch_embed.proj"
    )(images)
    x = TokenEmbedding(name="tokens")(patches)
    for block in range(BLOCK_COUNT):
        name = f"blocks.{block}"
        residual = _apply_self_attention(apply_layer_norm(x, f"{name}.norm1"), f"{name}.attn")
        if layer_scale:
            residual = LayerScale(name=f"{name}.ls1")(residual)
        x = layers.Add(name=f"{name}.add1")([x, residual])
        residual = apply_mlp(apply_layer_norm(x, f"{name}.norm2"), f"{name}.mlp")
        if layer_scale:
            residual = LayerScale(name=f"{name}.ls2")(residual)
        x = layers.Add(name=f"{name}.add2")([x, residual])
    x = layers.Cropping1D((1, 0), name="patch_tokens")(apply_layer_norm(x, "norm"))
    grid = layers.Reshape(patches.shape[1:], name="grid")(x)
    return keras.Model(images, grid, name="transformer")


def build_attention_map(backbone: keras.Model) -> Tensor:
    """Return each patch's contribution to the mean patch token, as (image, row, column)."""
    attentions = [layer.output for layer in backbone.layers if isinstance(layer, AttentionWeights)]
    if not attentions:
        raise SettingsError("only a transformer backbone, such as vit-small, has an attention map")
    attribution = AttentionRollout(dtype="float32", name="rollout")(attentions)
    return layers.Reshape(backbone.output.shape[1:3], dtype="float32", name="attention_map")(
        attribution
    )


def _apply_self_attention(x: Tensor, name: str) -> Tensor:
    """Apply self-attention as separate layers, so `build_attention_map` can read the weights."""
    qkv = layers.Dense(3 * EMBEDDING_WIDTH, name=f"{name}.qkv")(x)
    weights = AttentionWeights(name=f"{name}.weights")(qkv)
    attended = AttentionOutput(name=f"{name}.mix")(weights, qkv)
    return layers.Dense(EMBEDDING_WIDTH, name=f"{name}.proj")(attended)


def _split_heads(qkv: Tensor, part: int) -> Tensor:
    """Return the queries (`part` 0), keys (1) or values (2) as (image, head, token, channel)."""
    projection = qkv[:, :, part * EMBEDDING_WIDTH : (part + 1) * EMBEDDING_WIDTH]
    return ops.transpose(
        ops.reshape(projection, (-1, qkv.shape[1], HEAD_COUNT, HEAD_WIDTH)), (0, 2, 1, 3)
    )


class TokenEmbedding(keras.Layer):  # type: ignore[misc]
    """Flattens the patches, prepends a class token and adds position embeddings."""

    def build(self, shape: tuple[int, ...]) -> None:
        self.grid = shape[1:3]
        initializer = keras.initializers.TruncatedNormal(stddev=0.02)
        self.class_token = self.add_weight(
            name="cls_token", shape=(1, 1, EMBEDDING_WIDTH), initializer="zeros"
        )
        self.positions = self.add_weight(
            name="pos_embed",
            shape=(1, 1 + math.prod(self.grid), EMBEDDING_WIDTH),
            initializer=initializer,
        )

    def call(self, patches: Tensor) -> Tensor:
        tokens = ops.reshape(patches, (-1, math.prod(self.grid), EMBEDDING_WIDTH))
        class_tokens = ops.zeros_like(tokens[:, :1]) + self.class_token
        return ops.concatenate([class_tokens, tokens], axis=1) + self.positions


class AttentionWeights(keras.Layer):  # type: ignore[misc]
    """Computes softmax attention weights with axes (image, head, query token, key token)."""

    def call(self, qkv: Tensor) -> Tensor:
        queries, keys = _split_heads(qkv, 0) / math.sqrt(HEAD_WIDTH), _split_heads(qkv, 1)
        return ops.softmax(ops.matmul(queries, ops.swapaxes(keys, 2, 3)))


class AttentionOutput(keras.Layer):  # type: ignore[misc]
    """Multiplies the values by the attention weights, and concatenates the heads."""

    def call(self, weights: Tensor, qkv: Tensor) -> Tensor:
        attended = ops.matmul(weights, _split_heads(qkv, 2))
        return ops.reshape(ops.swapaxes(attended, 1, 2), (-1, qkv.shape[1], EMBEDDING_WIDTH))


class AttentionRollout(keras.Layer):  # type: ignore[misc]
    """Attention rollout (Abnar and Zuidema 2020), from the pooled patch tokens to the input.

    In each block, half of a token's attribution follows the residual connection, and half is
    distributed by its attention weights.
    """

    def call(self, attentions: list[Tensor]) -> Tensor:
        patch_count = attentions[0].shape[-1] - 1
        attribution = ops.convert_to_tensor([[[0.0] + [1 / patch_count] * patch_count]])
        for weights in reversed(attentions):
            attribution = (attribution + ops.matmul(attribution, ops.mean(weights, axis=1))) / 2
        return attribution[:, 0, 1:]
