"""Locates external test prerequisites. Each function skips the test if its own is missing."""

import os
import shutil
from pathlib import Path

import pytest

from core.errors import SettingsError

REPOSITORY = Path(__file__).parents[2]


def require_program(name, *extra_directories):
    """Return the path of `name`, searching PATH, /usr/sbin and `extra_directories`."""
    search_paths = [None, "/usr/sbin", *map(str, extra_directories)]
    program = next(filter(None, (shutil.which(name, path=path) for path in search_paths)), None)
    return program or pytest.skip(f"{name} is not installed")


def require_orthanc_plugin(name):
    """Return the path of the Orthanc plug-in `name`."""
    path = Path(f"/usr/share/orthanc/plugins/libOrthanc{name}.so")
    return str(path) if path.exists() else pytest.skip(f"Orthanc's {name} plug-in is not installed")


def require_node_modules(package):
    """Return the `node_modules` directory in which `.ci/run` installed `package`."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    path = cache / "lungward-node/node_modules"
    return path if (path / package).exists() else pytest.skip(f"{package} is not installed")


def require_shared_data(name):
    """Return the directory of the data set `name`."""
    path = REPOSITORY.parent / "shared" / "data" / name
    return path if path.exists() else pytest.skip(f"the data set ../shared/data/{name} is missing")


def require_hub_weights(backbone):
    """Return the default pretrained weights of `backbone`, from the cache or the model hub."""
    from training.pretrained import DEFAULT_WEIGHTS, find_weights  # slow to import

    try:
        return find_weights(backbone, DEFAULT_WEIGHTS[backbone])
    except SettingsError as error:
        if "the hub did not supply" not in str(error):
            raise
        pytest.skip(str(error))
