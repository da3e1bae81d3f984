"""DICOM network services: storage, verification, query, retrieval and commitment."""
