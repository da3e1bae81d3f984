"""Maps destination settings to `Destination` classes. No other module depends on the kind."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from core.config.settings import DestinationSettings, Peer, Settings
from db import deliveries
from db.database import Transaction
from db.tables import ObjectRow, ResultRow
from services.destinations.base import Destination
from services.destinations.dimse import DimseDestination
from services.destinations.fhir import FhirDestination
from services.destinations.hl7v2 import Hl7Destination
from services.destinations.stow_rs import StowRsDestination

DESTINATION_TYPES: dict[str, Callable[[Any, Settings], Destination]] = {
    "dimse": DimseDestination,
    "stow-rs": StowRsDestination,
    "fhir": FhirDestination,
    "hl7": Hl7Destination,
}
"""By the `kind` of a `[[destinations]]` entry. A `[[peers]]` entry has the kind `dimse`."""


def create_destination(entry: Peer | DestinationSettings, settings: Settings) -> Destination:
    """Return the `Destination` for an entry of `settings.peers` or `settings.destinations`."""
    kind = "dimse" if isinstance(entry, Peer) else entry.kind
    return DESTINATION_TYPES[kind](entry, settings)


def find_destination(settings: Settings, name: str) -> Destination | None:
    """Return the destination `name`, or None if it is not listed or is a peer without a port."""
    entry = settings.get_destination(name)
    if not entry or (isinstance(entry, Peer) and not entry.port):
        return None
    return create_destination(entry, settings)


def probe_destination(destination: Peer | DestinationSettings, settings: Settings) -> None:
    """Test the address and credentials of a settings entry, or raise `LungwardError`."""
    create_destination(destination, settings).probe()


def schedule_result(
    transaction: Transaction,
    settings: Settings,
    result_id: int,
    destination_names: Iterable[str],
    priority: int,
) -> list[str]:
    """Schedule for each destination those objects of a stored result that it accepts.

    A name that `settings` does not list gets all objects. Returns the names for which a job was
    added, which excludes destinations that already have deliveries of the result.
    """
    result = transaction.session.get_one(ResultRow, result_id)
    objects_by_destination = {
        name: _select_objects(find_destination(settings, name), result.objects)
        for name in destination_names
    }
    return deliveries.schedule_deliveries(transaction, result, objects_by_destination, priority)


def _select_objects(
    destination: Destination | None, objects: Sequence[ObjectRow]
) -> Sequence[ObjectRow]:
    if not destination:
        return objects
    accepted_objects = [row for row in objects if row.kind in destination.accepted_kinds]
    return accepted_objects[: destination.max_objects_per_result]
