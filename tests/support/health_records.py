"""The studies and scripted scores that the HL7 and FHIR tests share."""

from tests.support.phantoms import (
    SOLID_MARK_HU,
    make_phantom_classifiers,
    make_phantom_radiograph,
    make_windowed_radiograph,
)

DELIMITER_TEXT = "A|B^C~D&E"


CT_OBSERVATIONS = [
    (-320, "pneumonia", "Share of the opacity that is peripheral", 0, "%", "Distribution: unilat"),
    (SOLID_MARK_HU, "focal_opacity", "Long axis", 36, "mm", "Focal opacity: 3"),
]


def make_phantom_study(**attributes):
    pixels = make_phantom_radiograph((0.25, 0.68), (0.75, 0.25))
    return make_windowed_radiograph(pixels, **attributes)


def make_scripted_classifiers():
    scores = {"effusion": 0.6, "cardiomegaly": 0.4, "pneumonia": 0.02}
    return make_phantom_classifiers(is_localised=False, accepts_any_image=True, **scores)
