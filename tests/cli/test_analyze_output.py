"""The text that `lungward analyze` prints for several findings."""

from analysis.study_pool import submit_studies
from cli.analyze_output import write_and_print_study
from tests.support.phantoms import (
    make_phantom_classifiers,
    make_phantom_radiograph,
    make_windowed_radiograph,
)
from tests.support.radiographs import save_dataset


def test_present_findings_come_first_and_others_share_lines(tmp_path, capsys):
    pixels = make_phantom_radiograph((0.25, 0.68), (0.75, 0.68))
    path = save_dataset(make_windowed_radiograph(pixels), tmp_path)
    classifiers = make_phantom_classifiers(pneumonia=0.0051, mass=0.4)
    [future] = submit_studies([[path]], classifiers)
    assert write_and_print_study([path], future, None, as_json=False)
    assert (
        "Nodule or mass: present, bilateral lower zones, probability 40% at 2.5% prevalence "
        "(present from 30%). Found: signs of nodule or mass. "
        "Pneumonia: undetermined, probability 0.51% at 2.5% prevalence "
        "(absent below 0.4%, present from 23%). Neither found nor ruled out: signs of pneumonia. "
        "Absent: Pleural effusion, Pulmonary oedema, Atelectasis, Cardiomegaly. "
        "Not validated, so cannot tell: COVID-19, Pneumothorax."
    ) in " ".join(capsys.readouterr().out.split())
