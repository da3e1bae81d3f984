"""The coded concepts of the reports (PS3.16). A finding's code comes from its model bundle."""

from pydicom.sr.coding import Code

from core.domain.findings import Call, Concept
from core.domain.location import Side, Site, Zone

PRIVATE_SCHEME = "99LUNGWARD"

ABNORMAL_OPACITY = Code("112033", "DCM", "Abnormal opacity")
ABSENT = Code("272519000", "SCT", "Absent")
ABSENT_BELOW = Code("ABSENT_BELOW", PRIVATE_SCHEME, "Threshold: absent below")
ALGORITHM_NAME = Code("111001", "DCM", "Algorithm Name")
ALGORITHM_PARAMETERS = Code("111002", "DCM", "Algorithm Parameters")
ALGORITHM_VERSION = Code("111003", "DCM", "Algorithm Version")
BILATERAL = Code("51440002", "SCT", "Bilateral")
COMMENT = Code("121106", "DCM", "Comment")
COMPARISON = Code("111424", "DCM", "Comparison to previous studies")
COMPUTED_TOMOGRAPHY = Code("25045-6", "LN", "CT unspecified body region")
CONSOLIDATION_FRACTION = Code(
    "CONSOLIDATION", PRIVATE_SCHEME, "Share of both lungs that is consolidation"
)
DEVICE = Code("121007", "DCM", "Device")
DEVICE_MANUFACTURER = Code("121014", "DCM", "Device Observer Manufacturer")
DEVICE_MODEL_NAME = Code("121015", "DCM", "Device Observer Model Name")
DEVICE_OBSERVER_UID = Code("121012", "DCM", "Device Observer UID")
DIAGNOSTIC_IMAGING_REPORT = Code("18748-4", "LN", "Diagnostic Imaging Report")
ENGLISH = Code("en-US", "RFC5646", "English (United States)")
FINDING = Code("121071", "DCM", "Finding")
FINDING_SITE = Code("363698007", "SCT", "Finding Site")
FINDINGS = Code("121070", "DCM", "Findings")
FOCAL = Code("87017008", "SCT", "Focal")
GROUND_GLASS_FRACTION = Code(
    "GROUND_GLASS", PRIVATE_SCHEME, "Share of both lungs that is ground glass"
)
IMAGE_REGION = Code("111030", "DCM", "Image Region")
IMAGING_MEASUREMENTS = Code("126010", "DCM", "Imaging Measurements")
IMAGING_MEASUREMENT_REPORT = Code("126000", "DCM", "Imaging Measurement Report")
IMAGING_PROCEDURE = Code("363679005", "SCT", "Imaging procedure")
"""For radiographs. Validators with an older CID 100 reject its code for radiography."""
INTERPRETATION = Code("363713009", "SCT", "Has interpretation")
LANGUAGE = Code("121049", "DCM", "Language of Content Item and Descendants")
LATERALITY = Code("272741003", "SCT", "Laterality")
LONG_AXIS = Code("103339001", "SCT", "Long axis")
LUNG = Code("39607008", "SCT", "Lung")
MEASUREMENT_GROUP = Code("125007", "DCM", "Measurement Group")
MILLILITRE = Code("ml", "UCUM", "milliliter")
MILLIMETRE = Code("mm", "UCUM", "mm")
MULTIFOCAL = Code("524008", "SCT", "Multifocal")
NO_UNITS = Code("1", "UCUM", "no units")
OBSERVER_TYPE = Code("121005", "DCM", "Observer Type")
OPACIFIED_FRACTION = Code("OPACIFIED_SHARE", PRIVATE_SCHEME, "Share of the lung that is opacified")
OPACITY = Code("112001", "DCM", "Opacity")
OPACITY_DESCRIPTOR = Code("112027", "DCM", "Opacity Descriptor")
PERCENT = Code("%", "UCUM", "Percent")
PERIPHERAL_FRACTION = Code("PERIPHERAL", PRIVATE_SCHEME, "Share of the opacity that is peripheral")
PRESENT = Code("52101004", "SCT", "Present")
PRESENT_FROM = Code("PRESENT_FROM", PRIVATE_SCHEME, "Threshold: present from")
PREVALENCE = Code("PREVALENCE", PRIVATE_SCHEME, "Assumed prevalence")
PROBABILITY = Code("122157", "DCM", "Probability")
PROCEDURE_REPORTED = Code("121058", "DCM", "Procedure reported")
QUALITATIVE_EVALUATIONS = Code("C0034375", "UMLS", "Qualitative Evaluations")
SOURCE = Code("260753009", "SCT", "Source")
SOURCE_FOR_PROCESSING = Code("121322", "DCM", "Source image for image processing operation")
SOURCE_IMAGE = Code("121324", "DCM", "Source image")
SOURCE_OF_MEASUREMENT = Code("121112", "DCM", "Source of Measurement")
STUDY = Code("113014", "DCM", "Study")
TRACKING_IDENTIFIER = Code("112039", "DCM", "Tracking Identifier")
TRACKING_UID = Code("112040", "DCM", "Tracking Unique Identifier")
UNDETERMINED = Code("373068000", "SCT", "Undetermined")
VOLUME = Code("118565006", "SCT", "Volume")

CALL_CODES = {Call.PRESENT: PRESENT, Call.ABSENT: ABSENT, Call.UNDETERMINED: UNDETERMINED}
SIDES: dict[str, Code] = {
    Side.RIGHT: Code("24028007", "SCT", "Right"),
    Side.LEFT: Code("7771000", "SCT", "Left"),
    Side.BILATERAL: BILATERAL,
}
SITES = {
    Site.LUNG: LUNG,
    Site.PLEURA: Code("3120008", "SCT", "Pleura"),
    Site.HEART: Code("80891009", "SCT", "Heart"),
    Site.CHEST: Code("816094009", "SCT", "Chest"),
}
ZONES = {
    Zone.UPPER: Code("281392002", "SCT", "Upper zone of lung"),
    Zone.MIDDLE: Code("281393007", "SCT", "Middle zone of lung"),
    Zone.LOWER: Code("281394001", "SCT", "Lower zone of lung"),
}
ZONE_FRACTIONS = {
    (side, zone): Code(
        f"{side}_{zone}".upper(),
        PRIVATE_SCHEME,
        f"Share of the {side} {zone} zone that is opacified",
    )
    for side in (Side.RIGHT, Side.LEFT)
    for zone in Zone
}


def build_finding_probability_code(concept: Concept) -> Code:
    """Return the private code for the probability of `concept`: "P" and the finding's code."""
    return Code(f"P{concept.code.value}", PRIVATE_SCHEME, f"{concept.title[:50]} probability")
