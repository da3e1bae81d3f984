"""Serve the images of stored results. No image is sent without an audit event that covers it."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import cached_property
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Path, Response
from PIL.Image import Image

from core.config.options import OutputKind
from core.errors import NotFoundError, PermanentError
from core.logging import describe_error, log
from db import history
from db.tables import ResultRow
from db.view_events import RESULT_VIEWED_EVENT, has_viewed_since
from services import viewer_images
from services.context import AppContext
from web.access import ALL_ROLES, Caller, RowId, require_login
from web.rendering import encode_image
from web.viewer.scenes import ResultImages, split_into_strips

router = APIRouter(prefix="/results/{number}")
Index = Annotated[int, Path(ge=0)]
VIEW_EVENT_LIFETIME = timedelta(minutes=15)
"""How long one `result.viewed` event covers a user's requests for that result's images."""
MAX_RENDER_THREADS = 2

_executor = ThreadPoolExecutor(MAX_RENDER_THREADS, "viewer")


class StoredImages:
    """The `ImageUrls` of a stored result. Create it while the session of `result` is open."""

    def __init__(self, context: AppContext, result: ResultRow) -> None:
        self.context = context
        self.result_id = result.id
        self.views: Sequence[Mapping[str, Any]] = result.views or []
        self.slices: Sequence[Mapping[str, Any]] = (
            self.views[0].get("slices", []) if self.views else []
        )
        self.segmentation_sha256 = next(
            (row.sha256 for row in result.objects if row.kind is OutputKind.SEGMENTATION), None
        )

    def get_view_url(self, view_index: int, layer: str) -> str | None:
        """See `ImageUrls`. A full-resolution radiograph exists while the spool has its file."""
        view = self.views[view_index]
        if layer == "marked" and view["marked"] == view["plain"]:
            return None
        if layer == "full" and not self._is_in_spool(view):
            return None
        return f"/results/{self.result_id}/views/{view_index}/{layer}"

    def get_strip_url(self, strip_index: int, layer: str) -> str | None:
        """See `ImageUrls`. Strips exist while the spool has any of their files."""
        if not self._has_slice_files or (layer != "image" and not self.segmentation_sha256):
            return None
        return f"/results/{self.result_id}/strips/{strip_index}/{layer}"

    @cached_property
    def _has_slice_files(self) -> bool:
        return any(map(self._is_in_spool, self.slices))

    def _is_in_spool(self, record: Mapping[str, Any]) -> bool:
        return "file" in record and self.context.spool.get_path(record["file"]).is_file()


def load_result_images(context: AppContext, result: ResultRow) -> ResultImages:
    """Return the viewer's input for the analysed `result`, without reading any image."""
    urls = StoredImages(context, result)
    return ResultImages(result.modality, urls.views, result.finding_titles, urls)


def open_audited_images(
    caller: Annotated[Caller, require_login(ALL_ROLES)], result_id: RowId
) -> StoredImages:
    """Return a result's images, after recording a view unless a recent event covers it."""
    since = caller.database.clock() - VIEW_EVENT_LIFETIME
    with caller.database.read() as session:
        result = history.get_result(session, result_id)
        images = StoredImages(caller.context, result)
        is_audited = has_viewed_since(session, caller.name, result, since)
    if not is_audited:
        caller.record_event(RESULT_VIEWED_EVENT, result.study_id, result=result_id)
    return images


AuditedImages = Annotated[StoredImages, Depends(open_audited_images)]


@router.get("/views/{index}/full")
async def get_full_radiograph(images: AuditedImages, index: Index) -> Response:
    """Return a radiograph at its own resolution, from the spool."""
    view = _get_item(images.views, index)
    if "file" not in view:
        raise NotFoundError("this view has no full-resolution image")
    return await _render_in_thread(
        images, lambda: viewer_images.draw_full_radiograph(images.context, view)
    )


@router.get("/views/{index}/{layer}")
def get_view_layer(
    images: AuditedImages, index: Index, layer: Literal["plain", "marked"]
) -> Response:
    """Return a stored JPEG."""
    sha256 = _get_item(images.views, index)[layer]
    try:
        path = images.context.view_store.get_verified_path(sha256)
    except PermanentError as error:
        raise _report_missing_image(images, error) from error
    return Response(path.read_bytes(), media_type="image/jpeg")


@router.get("/strips/{index}/{layer}")
async def get_strip_layer(
    images: AuditedImages, index: Index, layer: Literal["image", "lungs", "opacity"]
) -> Response:
    """Return consecutive CT slices, or one of their masks, as one tall image."""
    indices = _get_item(split_into_strips(len(images.slices)), index)
    slice_records = images.slices[indices.start : indices.stop]

    def draw_strip() -> Image:
        if layer == "image":
            return viewer_images.draw_image_strip(images.context, slice_records)
        if not (sha256 := images.segmentation_sha256):
            raise NotFoundError("this result has no Segmentation")
        return viewer_images.draw_mask_strip(images.context, slice_records, sha256, layer)

    return await _render_in_thread(images, draw_strip)


async def _render_in_thread(images: StoredImages, draw_image: Callable[[], Image]) -> Response:
    """Beyond `MAX_RENDER_THREADS`, requests wait without a thread, so pages stay responsive."""
    try:
        content, media_type = await asyncio.wrap_future(
            _executor.submit(lambda: encode_image(draw_image()))
        )
    except PermanentError as error:
        raise _report_missing_image(images, error) from error
    return Response(content, media_type=media_type)


def _get_item[T](items: Sequence[T], index: int) -> T:
    if index >= len(items):
        raise NotFoundError("this result has no such image")
    return items[index]


def _report_missing_image(images: StoredImages, error: PermanentError) -> NotFoundError:
    """Log `error`, which names a path on the server, and return the error for the user."""
    log.warning("image not available", result=images.result_id, cause=describe_error(error))
    return NotFoundError("this image is no longer available")
