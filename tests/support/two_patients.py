"""Two synthetic patients and their studies, for the tests of erasure and expiry."""

from db import tables
from tests.support.radiographs import make_radiograph

ADA = {"PatientID": "MRN-ADA-71", "PatientName": "Quillfeather^Adelheid"}
BEN = {"PatientID": "MRN-BEN-82", "PatientName": "Zimmerquist^Benedikt"}


def make_study(patient, day=1, **attributes):
    dates = dict.fromkeys(("StudyDate", "AcquisitionDate"), f"202401{day:02}")
    return make_radiograph(**patient, **dates, **attributes)


def analyse_datasets(service, *datasets):
    for dataset in datasets:
        service.send(dataset)
        service.run_due_jobs()


def get_patient_ids(service):
    return [result.patient_id for result in service.get_rows(tables.ResultRow)]


def count_images(service):
    return len(list(service.context.spool.directory.rglob("*.dcm")))
