"""Exports and other bulk reads, which must not starve ordinary requests."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator, Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from tempfile import TemporaryFile
from typing import IO

from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from core.config.settings import Settings
from db.timeouts import BULK_READ_TIMEOUT_SECONDS, use_call_timeout
from services.health import check_free_disk_space

MAX_BULK_READS = 4
READ_SIZE_BYTES = 1 << 18
POLL_INTERVAL_SECONDS = 0.05

_executor = ThreadPoolExecutor(MAX_BULK_READS, "bulk-read")


def start_bulk_read[T](function: Callable[[], T]) -> asyncio.Future[T]:
    """Run `function` in a thread, with the long database timeout.

    Beyond `MAX_BULK_READS`, calls are queued, and hold neither a thread nor a connection.
    """
    with_bulk_timeout = use_call_timeout(BULK_READ_TIMEOUT_SECONDS)
    return asyncio.wrap_future(_executor.submit(with_bulk_timeout(function)))


class DownloadResponse(StreamingResponse):
    """Sends `chunks` as the attachment `lungward-{name}`, through an unlinked temporary file.

    `chunks` is consumed at the database's speed, so a slow client holds no connection, snapshot
    or thread. The headers wait for the first chunk, and so for an audit event written before it.
    """

    def __init__(
        self, settings: Settings, chunks: Generator[bytes], name: str, media_type: str
    ) -> None:
        headers = {"Content-Disposition": f'attachment; filename="lungward-{name}"'}
        super().__init__((), headers=headers, media_type=media_type)
        self._settings = settings
        self._chunks = chunks
        self._written_bytes = 0
        self._cancelled = threading.Event()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with TemporaryFile(dir=self._settings.data_dir) as file:
            producer = start_bulk_read(lambda: self._write_chunks(file))
            try:
                await self._wait_for_data(producer, 0)
                self.body_iterator = self._read_chunks(file, producer)
                await super().__call__(scope, receive, send)
            finally:
                self._cancelled.set()
                await asyncio.gather(producer, return_exceptions=True)

    def _write_chunks(self, file: IO[bytes]) -> None:
        with closing(self._chunks):
            for chunk in self._chunks:
                if self._cancelled.is_set():
                    return
                if self._written_bytes > READ_SIZE_BYTES:  # a small export works on a full disk
                    check_free_disk_space(self._settings)
                file.write(chunk)
                file.flush()
                self._written_bytes += len(chunk)

    async def _read_chunks(
        self, file: IO[bytes], producer: asyncio.Future[None]
    ) -> AsyncIterator[bytes]:
        offset = 0
        while await self._wait_for_data(producer, offset):
            chunk = await asyncio.to_thread(os.pread, file.fileno(), READ_SIZE_BYTES, offset)
            offset += len(chunk)
            yield chunk

    async def _wait_for_data(self, producer: asyncio.Future[None], offset: int) -> bool:
        """Return whether there is data at `offset`, or raise the error that ended `producer`."""
        while self._written_bytes <= offset and not producer.done():
            await asyncio.wait([producer], timeout=POLL_INTERVAL_SECONDS)
        if producer.done():
            producer.result()
        return self._written_bytes > offset
