"""A Kombu transport that needs no server: a directory for each queue, a file for each message.

Kombu's own filesystem transport lets a reader take a file before it is written, which stops the
worker, and moves messages through the system's temporary directory.
"""

import os
import time
import uuid
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import virtual
from kombu.utils.json import dumps, loads

from core.files import make_private_directory

MAX_QUEUED_MESSAGES = 32
"""Further messages are dropped: all are identical, so no worker would be notified sooner."""


class Channel(virtual.Channel):  # type: ignore[misc]
    """Publishes a message by an atomic rename, and consumes it by an unlink."""

    def _put(self, queue: str, message: dict[str, Any], **_: Any) -> None:
        directory = self._get_directory(queue)
        make_private_directory(directory)
        if len(_list_messages(directory)) >= MAX_QUEUED_MESSAGES:
            return
        partial_path = directory / f"{time.time_ns()}-{uuid.uuid4()}.part"
        partial_path.write_text(dumps(message))
        partial_path.replace(partial_path.with_suffix(".json"))

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for path in _list_messages(self._get_directory(queue)):
            # The process that unlinks the file owns the message. A file that was truncated by a
            # power failure is dropped.
            with suppress(FileNotFoundError, ValueError):
                content = path.read_text()
                path.unlink()
                return loads(content)
        raise Empty

    def _get_directory(self, queue: str) -> Path:
        return Path(self.connection.client.transport_options["directory"], queue)


def _list_messages(directory: Path) -> list[Path]:
    """Return the message files in `directory`, oldest first. This costs less than a glob."""
    try:
        names = os.listdir(directory)  # noqa: PTH208
    except OSError:
        return []
    return [directory / name for name in sorted(names) if name.endswith(".json")]


class Transport(virtual.Transport):  # type: ignore[misc]
    """The embedded broker. Its `directory` option is the parent of the queue directories."""

    Channel = Channel
    driver_type = driver_name = "directory"
