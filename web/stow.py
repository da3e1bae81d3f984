"""Receive studies by STOW-RS (PS3.18 10.5), through the same ingestion as C-STORE."""

from collections import deque
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Annotated

from fastapi import APIRouter, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydicom import Dataset
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import MultipartParser, parse_options_header

from core.blob_store import PendingFile
from core.config.settings import Settings
from core.errors import UnsupportedImageError
from dicom_node.network.received_instance import ReceivedInstance
from dicom_node.network.scp import CANNOT_UNDERSTAND, create_pending_file
from services.ingestion import MAX_INSTANCES_PER_STUDY, IngestionService
from services.routing import STOW_SENDER_PREFIX
from web.access import ADMINISTRATORS, Caller, get_client_address, require_token

router = APIRouter(prefix="/api/dicom-web")
AdministratorCaller = Annotated[Caller, require_token(ADMINISTRATORS)]
MULTIPART_TYPE = "multipart/related"
OPENAPI_REQUEST_BODY = {
    "requestBody": {
        "required": True,
        "content": {f'{MULTIPART_TYPE}; type="application/dicom"': {}},
    }
}


@router.post("/studies", openapi_extra=OPENAPI_REQUEST_BODY)
async def store_instances(caller: AdministratorCaller) -> JSONResponse:
    """Store DICOM instances. Return 200 if all were stored, 202 if some were, and else 409."""
    return await store_instances_of_study(caller, "")


@router.post("/studies/{study}", openapi_extra=OPENAPI_REQUEST_BODY)
async def store_instances_of_study(caller: AdministratorCaller, study: str) -> JSONResponse:
    """Store DICOM instances, and reject those whose Study Instance UID is not `study`."""
    ingestion = IngestionService(caller.context, on_change=lambda: None)
    response = Dataset()
    response.ReferencedSOPSequence = []
    response.FailedSOPSequence = []
    sender = STOW_SENDER_PREFIX + caller.name
    is_complete = False
    try:
        await run_in_threadpool(ingestion.handle_association_start, ingestion, sender)
        async with aclosing(_receive_parts(caller.request, caller.context.settings)) as parts:
            async for part in parts:
                item = await run_in_threadpool(_store_part, ingestion, caller, part, study)
                is_stored = "FailureReason" not in item
                items = response.ReferencedSOPSequence if is_stored else response.FailedSOPSequence
                items.append(item)
        is_complete = not response.FailedSOPSequence
    finally:
        await run_in_threadpool(
            ingestion.handle_association_end, ingestion, is_complete=is_complete
        )
    status = (
        409 if not response.ReferencedSOPSequence else 202 if response.FailedSOPSequence else 200
    )
    non_empty = Dataset({element.tag: element for element in response if element.value})
    return JSONResponse(non_empty.to_json_dict(), status, media_type="application/dicom+json")


def _store_part(
    ingestion: IngestionService, caller: Caller, file: PendingFile, study_uid: str
) -> Dataset:
    """Store one instance, and return its item for the response, with any `FailureReason`."""
    sender = STOW_SENDER_PREFIX + caller.name
    address = get_client_address(caller.request)
    item = Dataset()
    try:
        instance = ReceivedInstance.read(file, sender, address)
        item.ReferencedSOPClassUID = instance.header.sop_class_uid
        item.ReferencedSOPInstanceUID = instance.header.sop_instance_uid
        if study_uid not in ("", instance.header.study.uid):
            raise UnsupportedImageError("the instance does not belong to the study in the URL")
        ingestion.store_instance(instance, ingestion)
    except UnsupportedImageError as reason:
        ingestion.record_refusal(sender, address, str(reason))
        item.FailureReason = CANNOT_UNDERSTAND
    return item


class _PartWriter:
    """Multipart callbacks that write each part to a file of its own."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.current_file = create_pending_file(settings)
        self.complete_files = deque[PendingFile]()
        self.has_ended = False
        self._part_count = 0

    def write_data(self, data: bytes, start: int, end: int) -> None:
        self.current_file.write(data[start:end])

    def end_part(self) -> None:
        self._part_count += 1
        if self._part_count > MAX_INSTANCES_PER_STUDY:
            raise HTTPException(413, f"The body has more than {MAX_INSTANCES_PER_STUDY:,} parts.")
        self.complete_files.append(self.current_file)
        self.current_file = create_pending_file(self._settings)

    def end_body(self) -> None:
        self.has_ended = True


async def _receive_parts(request: Request, settings: Settings) -> AsyncGenerator[PendingFile]:
    """Yield each part once it is complete on disk, and discard its file afterwards."""
    media_type, options = parse_options_header(request.headers.get("content-type"))
    if media_type.decode("latin-1").lower() != MULTIPART_TYPE or not options.get(b"boundary"):
        raise HTTPException(
            415, f'Send {MULTIPART_TYPE}; type="application/dicom" with a boundary.'
        )
    writer = _PartWriter(settings)
    try:
        parser = MultipartParser(
            options[b"boundary"],
            {
                "on_part_data": writer.write_data,
                "on_part_end": writer.end_part,
                "on_end": writer.end_body,
            },
        )
        async for chunk in request.stream():
            await run_in_threadpool(parser.write, chunk)
            while writer.complete_files:
                yield writer.complete_files[0]
                writer.complete_files.popleft().discard()
    except FormParserError as error:
        raise HTTPException(400, "The body is not valid multipart content.") from error
    finally:
        for file in (writer.current_file, *writer.complete_files):
            file.discard()
    if not writer.has_ended:
        raise HTTPException(400, "The body is truncated.")
