"""The HL7 v2 destination: sends each result as an ORU^R01 message over MLLP."""

from collections.abc import Callable, Sequence

from core.config.settings import Hl7DestinationSettings, Settings
from services.destinations import mllp
from services.destinations.health_record import HealthRecord, HealthRecordDestination


class Hl7Destination(HealthRecordDestination):
    """A `[[destinations]]` entry with `kind = "hl7"`."""

    def __init__(self, destination: Hl7DestinationSettings, settings: Settings) -> None:
        self._destination = destination
        self._tls = settings.get_tls_settings(destination)

    def send_records(
        self, records: Sequence[HealthRecord], before_message: Callable[[], None]
    ) -> str:
        """Send one message per record, and return the acknowledgement codes."""
        return mllp.send_records(self._destination, self._tls, records, before_message)

    def probe(self) -> None:
        """Open and close a connection."""
        mllp.probe_receiver(self._destination, self._tls)
