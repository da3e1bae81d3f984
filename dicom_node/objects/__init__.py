"""Build the DICOM objects that are sent back into a study."""
