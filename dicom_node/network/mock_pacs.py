"""A mock PACS on the loopback interface, for the demo, the benchmarks and the tests."""

import socket
from queue import SimpleQueue
from typing import Self

from pydicom import Dataset
from pynetdicom import AllStoragePresentationContexts, build_context, evt
from pynetdicom.events import Event, EventHandlerType
from pynetdicom.sop_class import Verification  # type: ignore[attr-defined]

from core.config.settings import Peer
from dicom_node.network import scu
from dicom_node.network.application_entity import create_application_entity, tune_socket
from dicom_node.objects.encoding import COMPRESSED_SYNTAXES

LOOPBACK = "127.0.0.1"


def find_free_port() -> int:
    """Return a TCP port that is currently unused on the loopback interface."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


class MockPacs:
    """A Storage and Verification SCP that listens inside a `with` block, and can also send.

    Attributes:
        peer: Its AE title, host and port. The port defaults to a free one.
        received: The data sets that it has received, in order.
        entity: The pynetdicom application entity.
    """

    def __init__(self, ae_title: str = "PACS", port: int | None = None) -> None:
        self.peer = Peer(ae_title=ae_title, host=LOOPBACK, port=port or find_free_port())
        self.received: SimpleQueue[Dataset] = SimpleQueue()
        self.entity = create_application_entity(ae_title)
        self.entity.supported_contexts = AllStoragePresentationContexts
        self.entity.add_supported_context(Verification)
        for sop_class, syntax in COMPRESSED_SYNTAXES.items():
            self.entity.add_supported_context(sop_class, syntax)

    def __enter__(self) -> Self:
        address = (LOOPBACK, self.peer.port or 0)
        handlers: list[EventHandlerType] = [
            (evt.EVT_CONN_OPEN, tune_socket),
            (evt.EVT_REQUESTED, self._select_contexts),
            (evt.EVT_C_STORE, self.handle_store),
        ]
        contexts = [build_context(Verification)]
        self.entity.start_server(address, block=False, evt_handlers=handlers, contexts=contexts)
        return self

    def __exit__(self, *_: object) -> None:
        self.entity.shutdown()

    def send(self, destination: Peer, *datasets: Dataset) -> None:
        """C-STORE `datasets` to `destination` on one association, or raise TransientError."""
        sop_classes = [dataset.SOPClassUID for dataset in datasets]
        client = scu.DicomClient(self.peer.ae_title, destination)
        with client.open_association(
            sop_classes, compressed_syntaxes=COMPRESSED_SYNTAXES
        ) as association:
            for dataset in datasets:
                scu.store_dataset(association, dataset)

    def handle_store(self, event: Event) -> int:
        """Handle `EVT_C_STORE`: add the data set to `received` and return the success status."""
        dataset = event.dataset
        dataset.file_meta = event.file_meta
        self.received.put(dataset)
        return 0

    def _select_contexts(self, event: Event) -> None:
        """Support the contexts of `entity` without the deep copy that pynetdicom would make."""
        event.assoc.acceptor.supported_contexts = self.entity.supported_contexts
