"""Archives that answer each object by its modality, over DIMSE or STOW-RS."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from io import BytesIO

from pydicom import Dataset, dcmread

from core.config.settings import HttpDestinationSettings
from dicom_node.network.mock_pacs import LOOPBACK, MockPacs
from tests.support.scripted_server import serve_connections

ABORT = "abort"


def get_response(responses, dataset, default):
    """Return the entry of `responses` for the modality or else the transfer syntax of `dataset`."""
    return responses.get(
        dataset.Modality, responses.get(dataset.file_meta.TransferSyntaxUID, default)
    )


class ScriptedPacs(MockPacs):
    """Answers with the entry of `statuses` for the modality or transfer syntax, or with success.

    It lists every request in `requests`.
    """

    def __init__(self, statuses=(), **peer_settings):
        super().__init__("ARCHIVE")
        self.peer = self.peer.model_copy(update=peer_settings)
        self.statuses = dict(statuses)
        self.requests = []

    def handle_store(self, event):
        event.dataset.file_meta = event.file_meta
        self.requests.append(event.dataset)
        status = get_response(self.statuses, event.dataset, 0)
        if status == ABORT:
            event.assoc.abort()
            return 0xC000
        return status or super().handle_store(event)


@contextmanager
def run_stow_server(responses, **destination_settings):
    """Yield the destination "ARCHIVE" and the list of data sets that it is sent.

    `responses` maps a modality or a transfer syntax to `(http_status, failure_reason)`. Other
    objects are stored.
    """
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            dataset = dcmread(BytesIO(body.partition(b"\r\n\r\n")[2].rpartition(b"\r\n--")[0]))
            requests.append(dataset)
            status, failure_reason = get_response(responses, dataset, (200, None))
            item = Dataset()
            item.ReferencedSOPInstanceUID = dataset.SOPInstanceUID
            item.FailureReason = failure_reason
            report = Dataset()
            report.add_new(
                "FailedSOPSequence" if failure_reason else "ReferencedSOPSequence", "SQ", [item]
            )
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(report.to_json_dict()).encode())

        def log_message(self, *_):
            pass

    with serve_connections(lambda connection: Handler(connection, (LOOPBACK, 0), None)) as port:
        url = f"http://{LOOPBACK}:{port}"
        yield (
            HttpDestinationSettings(
                name="ARCHIVE", kind="stow-rs", url=url, **destination_settings
            ),
            requests,
        )
