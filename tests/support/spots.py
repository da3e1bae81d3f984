"""A synthetic data set, and a recipe whose small network learns it in seconds."""

import cv2
import numpy as np
from PIL import Image

from tests.support.radiographs import get_chest_pixels, make_radiograph

RECIPE = """
name = "spots"
version = "7"
population = "Test images"
licence = "None"
backbone = "small-cnn"
preprocessing.size = 32
classes = ["plain", "spot"]
head.pooling = "flatten"
augment.rotation = 2

[findings.spot]
positive = ["spot"]
negative = ["plain"]
concept.title = "Spot"
concept.meaning = "a white patch"
concept.code = { value = "SPOT", scheme = "99TEST", meaning = "Spot" }

[fit]
stages = [{ epochs = 6, learning_rate = 3e-3 }]
batch_size = 8

[search]
"fit.stages.1.learning_rate" = [1e-9, 1e-3, 1e38]
"""
SPLITS = ["train"] * 3 + ["val"] * 2 + ["test"]


def write_spot_dataset(directory):
    """Write 144 images, `data.csv` and `spots.toml` to `directory`, and return the CSV's path.

    All images show one chest with different low-frequency noise, so none is a near-duplicate.
    Odd-numbered images have a white patch. The first four files are DICOM, and the rest are PNG.
    The last manifest row names a missing file, `lost.png`.
    """
    rng = np.random.default_rng(0)
    rows = ["path,label,split,patient_id"]
    for index in range(144):
        image = get_chest_pixels().astype(float)
        noise = rng.normal(0, 9, (24, 24))
        image += cv2.resize(noise, image.shape[::-1], interpolation=cv2.INTER_CUBIC)
        image[150:220, 70:130] += index % 2 * 120
        image = image.clip(0, 255).astype(np.uint8)
        if index < 4:
            make_radiograph(image).save_as(directory / f"{index}.img")
        else:
            Image.fromarray(image).save(directory / f"{index}.img", "PNG")
        label = "spot" if index % 2 else "plain"
        split = SPLITS[index // 2 % len(SPLITS)]
        rows.append(f"{index}.img,{label},{split},P{index}")
    (directory / "data.csv").write_text("\n".join([*rows, "lost.png,spot,train,"]))
    (directory / "spots.toml").write_text(RECIPE)
    return directory / "data.csv"
