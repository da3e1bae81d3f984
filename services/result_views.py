"""Store a result's views as JPEG, for the console and for the capture of the next study."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from db.study_results import iterate_result_file_hashes
from db.tables import ResultRow
from dicom_node.dataset.attributes import get_string
from dicom_node.objects.common_modules import REFERENCED_UIDS
from services.context import AppContext
from services.staging import StagingArea

if TYPE_CHECKING:
    from PIL.Image import Image

    from analysis.render.views import View

JPEG_QUALITY = 90
VIEW_LAYERS = ("plain", "marked")


def encode_jpeg(image: Image) -> bytes:
    """Return `image` encoded as JPEG."""
    encoded = BytesIO()
    image.save(encoded, "JPEG", quality=JPEG_QUALITY)
    return encoded.getvalue()


def stage_views(
    context: AppContext, staging: StagingArea, views: Sequence[View]
) -> list[dict[str, Any]]:
    """Write the layers of `views` to `staging`, and return the value for `ResultRow.views`."""
    # Imported here, as `audit verify` uses this module without the image libraries.
    from analysis.render.view_details import describe_view

    view_records = []
    for view in views:
        assert view.source
        plain_sha256 = staging.add_file(context.view_store, encode_jpeg(view.plain))
        marked_sha256 = plain_sha256
        if view.marked is not view.plain:
            marked_sha256 = staging.add_file(context.view_store, encode_jpeg(view.marked))
        view_records.append(
            {
                "plain": plain_sha256,
                "marked": marked_sha256,
                "uids": {
                    keyword: get_string(view.source.header, keyword) for keyword in REFERENCED_UIDS
                },
                "frame": view.source.frame_index,
                **describe_view(view),
            }
        )
    return view_records


def iterate_orphaned_result_files(
    context: AppContext, *, include_views: bool = True
) -> Iterator[Path]:
    """Yield the files in the result store to which no result referred at the start of the call.

    Without `include_views`, no view is yielded, and no row of `results` is read.
    """
    # Prefixes by shard directory take 8 bytes a file, where a set of hashes takes 150.
    referenced: dict[str, array[int]] = defaultdict(lambda: array("Q"))
    with context.database.read() as session:
        for sha256 in iterate_result_file_hashes(session, VIEW_LAYERS if include_views else ()):
            referenced[sha256[:2]].append(int(sha256[:16], 16))
    for shard in context.object_store.list_shard_directories():
        prefixes = {f"{prefix:016x}" for prefix in referenced[shard.name]}
        yield from [
            path
            for path in shard.iterdir()
            if path.name[:16] not in prefixes
            if include_views or path.suffix != context.view_store.suffix
        ]


def check_result_files(context: AppContext, result: ResultRow) -> None:
    """Raise `PermanentError` if an object or view file of `result` is missing or has changed."""
    for result_object in result.objects:
        if not result_object.erased_at:
            context.object_store.get_verified_path(result_object.sha256)
    for sha256 in {view[layer] for view in result.views or () for layer in VIEW_LAYERS}:
        context.view_store.get_verified_path(sha256)
