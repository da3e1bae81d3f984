"""The default head: pools the feature maps into a vector and applies dense layers."""

import keras
from keras import layers, ops

from models.backbones import build_attention_map
from models.backbones.layers import Tensor
from models.manifest import ModelSpec
from models.readout import Readout

ATTENTION_FILTERS = 64


class PoolingHead:
    outlines: Tensor = None

    def __init__(self, identity: ModelSpec, backbone: keras.Model) -> None:
        self._identity = identity
        self._backbone = backbone
        spec = identity.head
        self.inputs = [backbone.output]
        self.features = ops.cast(backbone.output, "float32")
        if spec.attention:
            self.features = _apply_spatial_attention(self.features)

        self._norm: layers.BatchNormalization | None = None
        self._dense: layers.Dense | None = None
        pooling = layers.Flatten if spec.pooling == "flatten" else layers.GlobalAveragePooling2D
        head_layers = [pooling(dtype="float32")]
        if spec.batch_norm:
            self._norm = layers.BatchNormalization(dtype="float32", name="head_norm")
            head_layers.append(self._norm)
        if spec.dropout_before:
            head_layers.append(layers.Dropout(spec.dropout_before, dtype="float32"))
        if spec.dense:
            self._dense = layers.Dense(
                spec.dense,
                "relu",
                kernel_initializer="he_normal",
                kernel_regularizer=keras.regularizers.L2(spec.l2) if spec.l2 else None,
                dtype="float32",
                name="head_dense",
            )
            head_layers.append(self._dense)
        if spec.dropout_after:
            head_layers.append(layers.Dropout(spec.dropout_after, dtype="float32"))
        self._hidden = self.features
        for layer in head_layers:
            self._hidden = layer(self._hidden)

        # Zeros keep an untrained head from disturbing pretrained features.
        self._output_layer = layers.Dense(
            identity.head_units, kernel_initializer="zeros", dtype="float32", name="head"
        )
        self.logits = self._output_layer(self._hidden)

    def compute_detached_logits(self) -> Tensor:
        """Return logits whose gradient reaches only the output layer."""
        return self._output_layer(ops.stop_gradient(self._hidden))

    def get_serving_outputs(self) -> list[Tensor]:
        """Return the logits and heat maps."""
        readout = Readout(self._identity, self._norm, self._dense, self._output_layer)
        logits, heat_maps = readout(self.features, self._hidden, self.logits)
        if self._identity.head.heat_map == "attention":
            shared_map = ops.expand_dims(
                ops.cast(build_attention_map(self._backbone), "float32"), -1
            )
            heat_maps = ops.repeat(shared_map, logits.shape[-1], axis=-1)
        return [logits, heat_maps]


def _apply_spatial_attention(features: Tensor) -> Tensor:
    """Multiply each position of `features` by a learnt weight between 0 and 1."""
    projection = layers.Conv2D(
        ATTENTION_FILTERS, 1, activation="relu", dtype="float32", name="gate_in"
    )
    gate = layers.Conv2D(1, 1, activation="sigmoid", dtype="float32", name="gate_out")
    return features * gate(projection(features))
