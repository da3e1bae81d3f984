"""The audit trail: a chain in which each event's HMAC also covers the previous event's HMAC.

The key is stored outside the database, so someone who can edit rows cannot sign them again. The
checkpoint file is outside it too. It records the head of the chain after each commit, which reveals
truncation.

An erasure replaces the `detail` of events and keeps their `mac`, so the links of the chain and all
checkpoints stay valid. It signs the new content with `redaction_mac`, which needs the same key.
"""

import hmac
import json
import os
import re
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import batched
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from core.errors import SettingsError
from core.files import write_durably
from core.logging import log
from db.tables import EventRow

KEY_BYTES = 32
BATCH_SIZE = 1000
SIGNED_COLUMNS = ("number", "at", "kind", "study_id", "user_name", "detail")
# Fixed widths let the parser skip a partial line that a power failure left.
CHECKPOINT_PATTERN = re.compile(rb"(\d{12}) ([0-9a-f]{64})$")
CHECKPOINT_LINE_BYTES = 78
SELECT_HEAD = select(EventRow.number, EventRow.mac).order_by(EventRow.number.desc()).limit(1)
INSERT_EVENT = insert(EventRow)


class Checkpoint(NamedTuple):
    """The number and HMAC of an event, which together identify it in any copy of the database."""

    number: int
    mac: str

    def encode_line(self) -> bytes:
        """Return its line of the checkpoint file."""
        return f"{self.number:012d} {self.mac}\n".encode()


class NewEvent(NamedTuple):
    """An event that is yet to be numbered and signed. `at` is when it happened, in UTC."""

    at: datetime
    kind: str
    study_id: int | None
    detail: Mapping[str, object]


def format_event_time(at: datetime) -> str:
    """Return `at` as the column `audit_events.at` stores it."""
    return at.isoformat(timespec="microseconds")


def compare_checkpoints(
    session: Session, checkpoints: Iterable[Checkpoint]
) -> Iterator[tuple[Checkpoint, str | None]]:
    """Yield each checkpoint with the HMAC of the stored event of its number, or with None."""
    for batch in batched(checkpoints, BATCH_SIZE, strict=False):
        is_in_batch = EventRow.number.in_([number for number, _ in batch])
        macs = dict(session.execute(select(EventRow.number, EventRow.mac).where(is_in_batch)).all())
        for checkpoint in sorted(batch):
            yield checkpoint, macs.get(checkpoint.number)


@dataclass(frozen=True)
class VerificationResult:
    """The number of valid events, and a description of each problem by event number, in order."""

    event_count: int
    problems: dict[int, str]


class AuditTrail:
    """Signs and verifies events, with the key and checkpoint files in `directory`."""

    def __init__(self, directory: Path) -> None:
        self.key_file = directory / "key"
        self.checkpoint_file = directory / "checkpoints"
        self.journal_file = directory / "changes"  # see `db.change_journal`
        self.files = self.key_file, self.checkpoint_file, self.journal_file

    def append(self, session: Session, new_events: Sequence[NewEvent]) -> list[EventRow]:
        """Sign and insert `new_events`, and return them. The caller must hold the write lock.

        The key file is created together with the first event.
        """
        connection = session.connection()  # the ORM would double the cost of a write
        head = connection.execute(SELECT_HEAD).first()
        if not head and not self.key_file.exists():
            write_durably(self.key_file, secrets.token_hex(KEY_BYTES).encode())
        head_number, mac = head or (0, "")
        events = []
        for number, (at, kind, study_id, detail) in enumerate(new_events, head_number + 1):
            event = EventRow(
                number=number,
                at=format_event_time(at),
                kind=kind,
                study_id=study_id,
                user_name=detail.get("user"),
                detail=json.dumps(detail, sort_keys=True, default=str),
            )
            event.mac = mac = self._sign(event, mac)
            events.append(event)
        columns = (*SIGNED_COLUMNS, "mac")
        connection.execute(
            INSERT_EVENT, [{name: getattr(event, name) for name in columns} for event in events]
        )
        return events

    def redact(self, event: EventRow, previous_mac: str, detail: Mapping[str, object]) -> None:
        """Replace the detail of `event`. The caller must have suspended the append-only triggers.

        The new content is signed only if the old was authentic, so that a redaction cannot conceal
        an earlier edit.
        """
        is_valid = self.is_authentic(event, previous_mac)
        event.detail = json.dumps(detail, sort_keys=True)
        event.redaction_mac = self._sign_redaction(event, previous_mac) if is_valid else ""

    def is_authentic(self, event: EventRow, previous_mac: str) -> bool:
        """Return whether `event`, as written or as redacted, is signed to follow `previous_mac`."""
        if event.redaction_mac is None:
            return event.mac == self._sign(event, previous_mac)
        return event.redaction_mac == self._sign_redaction(event, previous_mac)

    def write_checkpoint(self, head: EventRow) -> None:
        """Append the number and HMAC of the committed event `head` to the checkpoint file.

        A failure is only logged, because the caller's transaction has already succeeded.
        """
        try:
            descriptor = os.open(
                self.checkpoint_file, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600
            )
            with os.fdopen(descriptor, "wb") as file:
                file.write(Checkpoint(head.number, head.mac).encode_line())
        except OSError as error:
            log.error("audit checkpoint not written", cause=error.strerror)

    def check_key(self, session: Session) -> None:
        """Raise `SettingsError` unless the key file matches the first event's signature.

        A process with the wrong key would write events that cannot be verified.
        """
        first_event = session.get(EventRow, 1)
        if first_event and not self.is_authentic(first_event, ""):
            raise SettingsError(
                f"{self.key_file} does not match this database: every role needs the same audit_dir"
            )

    def verify(self, session: Session) -> VerificationResult:
        """Check every signature and checkpoint. Consecutive missing events are one problem."""
        event_count, last_number, problems = self._verify_chain(session)
        for (number, mac), stored_mac in compare_checkpoints(session, self.read_checkpoints()):
            if stored_mac == mac:
                continue
            if stored_mac is not None:
                problems.setdefault(number, "it is not the event that a checkpoint recorded")
            elif number > last_number:
                problems[last_number + 1] = "it is missing: the trail was truncated"
        if last_number and not self.checkpoint_file.exists():
            problems[last_number + 1] = (
                f"{self.checkpoint_file} is missing, so the tail may have been truncated"
            )
        return VerificationResult(event_count, dict(sorted(problems.items())))

    def read_checkpoints(self, max_count: int | None = None) -> Iterator[Checkpoint]:
        """Yield the checkpoints in the order of the file: all, or only the last `max_count`."""
        if not self.checkpoint_file.exists():
            return
        with self.checkpoint_file.open("rb") as file:
            if max_count:
                file.seek(max(file.seek(0, os.SEEK_END) - max_count * CHECKPOINT_LINE_BYTES, 0))
            for match in filter(None, map(CHECKPOINT_PATTERN.search, file)):
                yield Checkpoint(int(match[1]), match[2].decode())

    def make_pseudonym(self, *parts: str) -> str:
        """Return a keyed hash of `parts`, as 24 hexadecimal digits.

        It is the same in every export of this installation, and cannot be computed without the key.
        """
        pseudonym_key = hmac.digest(self._key, b"pseudonyms", "sha256")
        return hmac.new(pseudonym_key, json.dumps(parts).encode(), "sha256").hexdigest()[:24]

    def _verify_chain(self, session: Session) -> tuple[int, int, dict[int, str]]:
        """Return the number of valid events, the last event's number, and the problems."""
        event_count = last_number = 0
        previous_mac = ""
        problems = {}
        query = select(EventRow).order_by(EventRow.number).execution_options(yield_per=BATCH_SIZE)
        with session.scalars(query) as events:
            for event in events:
                if event.number <= last_number:
                    problems[event.number] = "it is out of order"
                    continue
                if event.number > last_number + 1:  # its signature covers the missing HMAC
                    problems[last_number + 1] = f"it is missing; the next event is {event.number}"
                elif self.is_authentic(event, previous_mac):
                    event_count += 1
                else:
                    problems[event.number] = "it does not match its signature"
                last_number = event.number
                previous_mac = event.mac
        return event_count, last_number, problems

    def _sign_redaction(self, event: EventRow, previous_mac: str) -> str:
        # It covers `mac` too, which can no longer be recomputed from the content.
        return self._sign(event, previous_mac, "redacted", event.mac)

    def _sign(self, event: EventRow, previous_mac: str, *extra_fields: str) -> str:
        columns = (getattr(event, column) for column in SIGNED_COLUMNS)
        fields = [previous_mac, *columns, *extra_fields]
        return hmac.new(self._key, json.dumps(fields, default=repr).encode(), "sha256").hexdigest()

    @cached_property
    def _key(self) -> bytes:
        try:
            return self.key_file.read_bytes().strip()
        except OSError as error:
            raise SettingsError(
                f"{self.key_file}: {error.strerror}; the audit trail needs the key that signed it"
            ) from error
