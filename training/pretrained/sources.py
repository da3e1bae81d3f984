"""Resolves a recipe's `pretrained` value: a file, a directory, "keras" or a hub model name."""

from pathlib import Path

from huggingface_hub import hf_hub_download

from core.errors import SettingsError, get_first_line
from models.architecture import Backbone
from training.pretrained import keras_files, timm_files
from training.pretrained.keras_files import KERAS_DOWNLOAD_SOURCE
from training.pretrained.timm_files import CONFIG_FILE, WEIGHTS_FILE
from training.pretrained.timm_layouts import LAYOUTS
from training.pretrained.weights import PretrainedWeights

DEFAULT_WEIGHTS: dict[Backbone, str] = {
    **dict.fromkeys(keras_files.SCALINGS, KERAS_DOWNLOAD_SOURCE),
    **{backbone: layout.hub_name for backbone, layout in LAYOUTS.items()},
}


def find_weights(backbone: Backbone, source: str) -> PretrainedWeights:
    """Return the weights that `source` names. Raises SettingsError if they are unavailable."""
    if backbone not in DEFAULT_WEIGHTS:
        raise SettingsError(f"{backbone} has no pretrained weights: it is trained from scratch")
    if source == KERAS_DOWNLOAD_SOURCE:
        return keras_files.open_weights(backbone, KERAS_DOWNLOAD_SOURCE)
    path = Path(source).expanduser()
    if path.is_dir():
        path = _find_weights_file(path)
    if path.suffix not in (".h5", ".safetensors"):
        timm_files.get_layout(backbone)  # raises for an unsupported backbone before downloading
        path = _download_from_hub(source)
    if not path.is_file():
        raise SettingsError(f"{path}: no such file of pretrained weights")
    if path.suffix == ".h5":
        return keras_files.open_weights(backbone, str(path))
    return timm_files.open_weights(backbone, path)


def _find_weights_file(directory: Path) -> Path:
    candidates = [*directory.glob(WEIGHTS_FILE)] or [*directory.glob("*.h5")]
    if len(candidates) != 1:
        raise SettingsError(f"{directory}: must hold a {WEIGHTS_FILE} or exactly one .h5 file")
    return candidates[0]


def _download_from_hub(hub_name: str) -> Path:
    try:
        hf_hub_download(hub_name, CONFIG_FILE)  # cached in the same directory as the weights
        return Path(hf_hub_download(hub_name, WEIGHTS_FILE))
    except (OSError, ValueError) as error:
        raise SettingsError(
            f"{hub_name} is not a directory of pretrained weights, and the hub download failed: "
            f"{get_first_line(error)}"
        ) from error
