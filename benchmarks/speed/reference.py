"""The reference build: a baseline from library examples, with no queue, database or fsync.

python -m benchmarks.speed.reference serve PORT PACS_PORT
python -m benchmarks.speed.reference predict DIRECTORY
"""

import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import cv2
import highdicom as hd
import numpy as np
from pydicom import Dataset
from pydicom.pixels import apply_modality_lut, apply_voi_lut
from pydicom.sr.codedict import codes
from pynetdicom import AE, ALL_TRANSFER_SYNTAXES, AllStoragePresentationContexts, evt

from benchmarks.gradient_tape import build_reference_grad_cams, load_shipped_network
from core.domain.findings import Call, Float32Array, GrayscaleImage
from models.bundle import Bundle
from models.preprocess import preprocess_image

xray_network, xray_preprocessing = load_shipped_network("chest-xray")
FINDING_SPECS = {
    column: spec
    for column, spec in enumerate(Bundle.open("chest-xray").manifest.findings.values())
    if spec.thresholds
}
compute_grad_cams = build_reference_grad_cams(xray_network, [*FINDING_SPECS])
CONTOUR_GRID_SIZE = 128


class Finding(NamedTuple):
    """One output of the network for one image."""

    title: str
    score: float
    call: Call
    heat_map: Float32Array


def apply_window(values: Float32Array, black: float, white: float) -> GrayscaleImage:
    """Map `values` linearly to 8 bits, with `black` at 0 and `white` at 255."""
    return (np.clip((values - black) / (white - black), 0, 1) * 255).astype(np.uint8)


def analyse_xray(image: Dataset) -> tuple[GrayscaleImage, list[Finding]]:
    """Return the displayed image, and each validated finding with its Grad-CAM heat map."""
    display_values = apply_voi_lut(apply_modality_lut(image.pixel_array, image), image)
    grayscale = apply_window(display_values, display_values.min(), display_values.max())
    if image.PhotometricInterpretation == "MONOCHROME1":
        grayscale = 255 - grayscale
    inputs = preprocess_image(grayscale, xray_preprocessing)[np.newaxis]
    findings = []
    for spec, (logits, heat_maps) in zip(
        FINDING_SPECS.values(), compute_grad_cams(inputs), strict=True
    ):
        score = spec.calibration.compute_probability(float(logits[0]))
        call = spec.thresholds.classify(score)
        findings.append(Finding(spec.concept.title, score, call, heat_maps[0].numpy()))
    return grayscale, findings


def find_contour(finding: Finding, image: Dataset) -> Float32Array:
    """Return the closed outline of the heat map's largest region, in the pixels of `image`."""
    heat_map = cv2.resize(finding.heat_map, (CONTOUR_GRID_SIZE, CONTOUR_GRID_SIZE))
    mask = (heat_map >= heat_map.max() / 2).astype(np.uint8)
    contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    points = max(contours, key=cv2.contourArea)[:, 0]
    return np.vstack([points, points[:1]]) * [image.Columns, image.Rows] / CONTOUR_GRID_SIZE


def generate_series_attributes() -> dict[str, object]:
    """Return highdicom's arguments for the only instance of a new series."""
    uids = {"series_instance_uid": hd.UID(), "sop_instance_uid": hd.UID()}
    return uids | {"series_number": 900, "instance_number": 1, "manufacturer": "Reference"}


def build_report(image: Dataset, findings: list[Finding], *, has_regions: bool) -> Dataset:
    """Build a Structured Report with a group for each of `findings`."""
    groups = []
    for finding in findings:
        certainty = codes.DCM.CertaintyOfFinding, finding.score, codes.UCUM.NoUnits
        arguments = {
            "tracking_identifier": hd.sr.TrackingIdentifier(hd.UID(), finding.title),
            "measurements": [hd.sr.Measurement(*certainty)],
        }
        if has_regions:
            source = hd.sr.SourceImageForRegion.from_source_image(image)
            region = hd.sr.ImageRegion("POLYLINE", find_contour(finding, image), source)
            group = hd.sr.PlanarROIMeasurementsAndQualitativeEvaluations(
                referenced_region=region, **arguments
            )
        else:
            group = hd.sr.MeasurementsAndQualitativeEvaluations(**arguments)
        groups.append(group)
    device = hd.sr.DeviceObserverIdentifyingAttributes(uid=hd.UID())
    observer = hd.sr.ObserverContext(codes.DCM.Device, device)
    content = hd.sr.MeasurementReport(
        observation_context=hd.sr.ObservationContext(observer_device_context=observer),
        procedure_reported=codes.SCT.ImagingProcedure,
        imaging_measurements=groups,
    )
    return hd.sr.Comprehensive3DSR([image], content[0], **generate_series_attributes())


def build_capture(image: Dataset, grayscale: GrayscaleImage, findings: list[Finding]) -> Dataset:
    """Build a Secondary Capture with an overlay of each present finding, and a line for each."""
    size = 960, 960 * grayscale.shape[0] // grayscale.shape[1]
    background = cv2.cvtColor(cv2.resize(grayscale, size), cv2.COLOR_GRAY2BGR)
    panel = np.zeros((size[1], 480, 3), np.uint8)
    tiles = []
    for row, finding in enumerate(findings, 1):
        text = f"{finding.title}: {finding.call.value}, {finding.score:.0%}"
        cv2.putText(panel, text, (10, 40 * row), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (255, 255, 255))
        if finding.call is Call.PRESENT:
            heat_map = apply_window(cv2.resize(finding.heat_map, size), 0, finding.heat_map.max())
            colours = cv2.applyColorMap(heat_map, cv2.COLORMAP_JET)
            tiles.append(cv2.addWeighted(background, 0.6, colours, 0.4, 0))
    rgb = cv2.cvtColor(np.hstack([*(tiles or [background]), panel]), cv2.COLOR_BGR2RGB)
    return hd.sc.SCImage.from_ref_dataset(
        image,
        rgb,
        "RGB",
        "PATIENT",
        patient_orientation=("L", "F"),
        **generate_series_attributes(),
    )


def build_presentation_state(image: Dataset, findings: list[Finding]) -> Dataset:
    """Build a Presentation State that outlines each of `findings`."""
    layer = hd.pr.GraphicLayer("FINDINGS", 1)
    outlines = [
        hd.pr.GraphicObject("POLYLINE", find_contour(finding, image), "PIXEL")
        for finding in findings
    ]
    return hd.pr.GrayscaleSoftcopyPresentationState(
        [image],
        manufacturer_model_name="Reference",
        software_versions="1",
        device_serial_number="1",
        content_label="FINDINGS",
        graphic_layers=[layer],
        graphic_annotations=[hd.pr.GraphicAnnotation([image], layer, graphic_objects=outlines)],
        **generate_series_attributes(),
    )


def build_result_objects(image: Dataset) -> list[Dataset]:
    """Analyse `image`, and build the kinds of object that Lungward sends for it."""
    grayscale, findings = analyse_xray(image)
    objects = [
        build_report(image, findings, has_regions=False),
        build_capture(image, grayscale, findings),
    ]
    if present := [finding for finding in findings if finding.call is Call.PRESENT]:
        objects.append(build_report(image, present, has_regions=True))
        objects.append(build_presentation_state(image, present))
    return objects


def run_server(port: int, pacs_port: int) -> None:
    """Listen on `port`; analyse each association's X-ray and send results to `pacs_port`."""
    received = defaultdict(list)
    pool = ThreadPoolExecutor(2)

    def handle_store(event: evt.Event) -> int:
        event.dataset.file_meta = event.file_meta
        received[event.assoc].append(event.dataset)
        return 0

    def analyse_and_send(study: list[Dataset]) -> None:
        objects = build_result_objects(study[0])
        client = AE("LUNGWARD")
        for dataset in objects:
            client.add_requested_context(dataset.SOPClassUID)
        association = client.associate("127.0.0.1", pacs_port, ae_title="PACS")
        for dataset in objects:
            association.send_c_store(dataset)
        association.release()

    def handle_release(event: evt.Event) -> None:
        pool.submit(analyse_and_send, received.pop(event.assoc)).add_done_callback(
            lambda job: job.result()
        )

    listener = AE("LUNGWARD")
    for context in AllStoragePresentationContexts:
        listener.add_supported_context(context.abstract_syntax, ALL_TRANSFER_SYNTAXES)
    handlers = [(evt.EVT_C_STORE, handle_store), (evt.EVT_RELEASED, handle_release)]
    listener.start_server(("127.0.0.1", port), evt_handlers=handlers)


def predict_directory(directory: Path) -> None:
    """Print each finding's logit and heat map maximum for each image in `directory`."""
    for path in sorted(directory.iterdir()):
        image = preprocess_image(cv2.imread(path, cv2.IMREAD_GRAYSCALE), xray_preprocessing)[
            np.newaxis
        ]
        outputs = compute_grad_cams(image)
        print(path.name, [(float(logits[0]), heat.numpy().max()) for logits, heat in outputs])


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["serve", port, pacs_port]:
            run_server(int(port), int(pacs_port))
        case ["predict", directory]:
            predict_directory(Path(directory))
