"""Read the attributes, geometry and pixels of DICOM data sets."""
