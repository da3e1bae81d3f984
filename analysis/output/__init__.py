"""Turn an analysis into DICOM objects and files."""
