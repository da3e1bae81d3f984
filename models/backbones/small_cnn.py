"""Three convolutional blocks, small enough to train from scratch."""

import keras
from keras import layers

from models.backbones.layers import Shape


def build_small_cnn(shape: Shape) -> keras.Model:
    """Build the network with random weights for input `shape`."""
    x = images = keras.Input(shape, name="images")
    for block_number, filters in enumerate((32, 64, 128), start=1):
        block = f"block{block_number}"
        x = layers.Conv2D(filters, 3, padding="same", activation="relu", name=f"{block}_conv")(x)
        x = layers.BatchNormalization(name=f"{block}_bn")(x)
        x = layers.MaxPooling2D(2, name=f"{block}_pool")(x)
        x = layers.Dropout(0.25, name=f"{block}_dropout")(x)
    return keras.Model(images, x, name="small_cnn")
