"""The DICOM layer: network services, data set parsing, and the objects that Lungward creates."""

import warnings

from pydicom import config

# Real headers are often nonconformant, and the libraries' warnings quote patient data.
config.settings.reading_validation_mode = config.IGNORE
config.settings.writing_validation_mode = config.IGNORE
warnings.filterwarnings("ignore", module=r"(pydicom|highdicom|pynetdicom)(\.|$)")
