"""Structured logging to standard error, one line per event, with row IDs and no patient data."""

import logging
import sys
import traceback
from pathlib import Path

import structlog
from structlog import processors

from core.errors import LungwardError

log: structlog.typing.FilteringBoundLogger = structlog.get_logger()


def start_logging(role: str) -> None:
    """Configure logfmt output for this process, and add `role` to every event."""

    def add_role(
        _: object, __: str, event: structlog.typing.EventDict
    ) -> structlog.typing.EventDict:
        return {**event, "role": role}

    processor_chain: list[structlog.typing.Processor] = [
        processors.add_log_level,
        processors.TimeStamper(fmt="iso", key="time"),
        add_role,
        processors.LogfmtRenderer(key_order=["time", "level", "role", "event"]),
    ]
    structlog.configure(processor_chain, logger_factory=structlog.WriteLoggerFactory(sys.stderr))
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(processors=[_keep_message_only, *processor_chain])
    )
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    # These libraries log header values, which may identify a patient.
    for library_name in ("pydicom", "pynetdicom", "highdicom"):
        logging.getLogger(library_name).setLevel(logging.CRITICAL + 1)


def _keep_message_only(
    _: object, __: str, event: structlog.typing.EventDict
) -> structlog.typing.EventDict:
    return {"event": event["event"]}


def describe_error(error: BaseException) -> str:
    """Return a description of `error` that is safe to log.

    An unexpected error's message may hold patient data, so only its type and location are used.
    """
    if isinstance(error, LungwardError):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)[-5:]
    locations = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return f"internal error: {type(error).__name__} at {locations}"
