"""Applies the routing rules. For each key, the first matching rule that sets it takes effect."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

from pydicom import Dataset
from pydicom.datadict import dictionary_VR, keyword_dict

from core.config.options import Priority
from core.config.settings import RoutingRule, Settings
from core.errors import SettingsError, UnsupportedImageError
from db.database import Session
from dicom_node.dataset.attributes import get_values, read_dicom
from services.context import AppContext
from services.study_snapshot import StudySnapshot

STOW_SENDER_PREFIX = "STOW-RS, token of "
"""Prefixed to a user's name. The sender is then too long to collide with an AE title."""
NON_TEXT_VRS = {"SQ", "OB", "OW", "OB or OW", "OD", "OF", "OL", "OV", "UN"}


@dataclass(frozen=True)
class Route:
    """The models and destinations for a study. A model of None means the default model."""

    model: str | None
    ct_model: str | None
    destinations: set[str]
    lacks_headers: bool = False
    """Whether rules were matched without the header of an instance whose file is gone."""


def check_rules(rules: Sequence[RoutingRule]) -> None:
    """Raise `SettingsError` if a rule matches on an unknown or non-text DICOM attribute."""
    for rule_number, rule in enumerate(rules, start=1):
        for keyword in rule.match:
            location = f"rules[{rule_number}].match: {keyword}"
            if not keyword or keyword not in keyword_dict:
                advice = "".join(
                    f"; is it {suggestion}?"
                    for suggestion in get_close_matches(keyword, keyword_dict, 1)
                )
                raise SettingsError(f"{location} is not a DICOM keyword{advice}")
            if dictionary_VR(keyword) in NON_TEXT_VRS:
                raise SettingsError(f"{location} holds no text")


def get_priority(settings: Settings, sender: str, header: Dataset) -> Priority:
    """Return the priority of an instance with `header` from `sender`; by default, normal."""
    priorities = (rule.priority for rule in settings.rules if _matches_rule(rule, sender, header))
    return next(filter(None, priorities), Priority.NORMAL)


def compute_route(settings: Settings, receipts: Iterable[tuple[str, Dataset]]) -> Route:
    """Return a study's route from the `(sender, header)` of each of its instances.

    A rule applies if it matches any instance. Destinations are selected per sender, and joined.
    """
    rule_indexes_by_sender: dict[str, set[int]] = defaultdict(set)
    for sender, header in receipts:
        rule_indexes_by_sender[sender] |= {
            index
            for index, rule in enumerate(settings.rules)
            if _matches_rule(rule, sender, header)
        }

    def get_rules(indexes: set[int]) -> list[RoutingRule]:
        return [settings.rules[index] for index in sorted(indexes)]

    destinations: set[str] = set()
    for sender, indexes in rule_indexes_by_sender.items():
        names = next(filter(None, (rule.destinations for rule in get_rules(indexes))), None)
        destinations.update(names or filter(None, [_get_default_destination(settings, sender)]))
    matching_rules = get_rules(set().union(*rule_indexes_by_sender.values()))
    return Route(
        next(filter(None, (rule.model for rule in matching_rules)), None),
        next(filter(None, (rule.ct_model for rule in matching_rules)), None),
        destinations,
    )


def get_study_route(context: AppContext, session: Session, study_id: int) -> Route:
    """Return a stored study's route under the settings of `context`."""
    snapshot = StudySnapshot.load(session, study_id)
    return compute_snapshot_route(context, snapshot, partial(read_dicom, include_pixels=False))


def compute_snapshot_route(
    context: AppContext, snapshot: StudySnapshot, read_header: Callable[[Path], Dataset | None]
) -> Route:
    """Return the route of `snapshot`. `read_header` is called only if a rule needs headers.

    Rules see the last copy of each instance, so that a corrected header counts.
    """
    senders = defaultdict(set)
    for receipt in snapshot.receipts:
        senders[receipt.sop_instance_uid].add(receipt.sender)
    needs_headers = any(
        rule.match and (rule.destinations or rule.model or rule.ct_model)
        for rule in context.settings.rules
    )
    lacks_headers = False

    def read_receipts() -> Iterator[tuple[str, Dataset]]:
        nonlocal lacks_headers
        for instance in snapshot.instances:
            header = Dataset()
            try:
                if needs_headers:
                    header = read_header(context.spool.get_path(instance.sha256)) or header
            except UnsupportedImageError:
                lacks_headers = True
            for sender in senders[instance.sop_instance_uid]:
                yield sender, header

    route = compute_route(context.settings, read_receipts())
    return replace(route, lacks_headers=lacks_headers)


def _get_default_destination(settings: Settings, sender: str) -> str | None:
    if peer := settings.get_peer(sender):
        return peer.destination
    # A sender that this worker's settings lack is its own destination, so its delivery waits.
    return settings.stow_destination if sender.startswith(STOW_SENDER_PREFIX) else sender


def _matches_rule(rule: RoutingRule, sender: str, header: Dataset) -> bool:
    return sender in (rule.sender or [sender]) and all(
        any(
            _matches_pattern(str(value), pattern)
            for value in get_values(header, key) or [""]
            for pattern in patterns
        )
        for key, patterns in rule.match.items()
    )


def _matches_pattern(value: str, pattern: str) -> bool:
    """Match case-insensitively. Only `*` and `?` are wildcards."""
    return fnmatchcase(value.strip("\0 ").casefold(), pattern.casefold().replace("[", "[[]"))
