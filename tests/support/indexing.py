"""Drives the indexing of received instances one batch at a time, and checks its outcome."""

from sqlalchemy import select

from db.tables import EventRow, InstanceRow
from dicom_node.network.received_instance import ReceivedInstance
from dicom_node.network.scp import create_pending_file
from services.audit_verification import verify_audit_trail
from services.incoming import IncomingDirectory
from services.ingestion import IngestionService
from tests.support.radiographs import encode_dataset


class ManualListener:
    """The ingestion of one listener process, without a network and without periodic batches."""

    def __init__(self, context):
        self._settings = context.settings
        self.service = IngestionService(context, lambda: None)
        self.service._is_batching = True
        self.service.handle_association_start(self, "PACS")

    def store(self, dataset):
        file = create_pending_file(self._settings)
        try:
            file.write(encode_dataset(dataset))
            self.service.store_instance(ReceivedInstance.read(file, "PACS", "::1"), self)
        finally:
            file.discard()

    def index_batch(self):
        self.service._indexer.index_batch()


def get_rows(context, table, **filters):
    with context.database.read() as session:
        query = select(table).filter_by(**filters).order_by(*table.__table__.primary_key)
        return session.scalars(query).all()


def assert_indexed_once(context, images):
    rows = get_rows(context, InstanceRow)
    assert [row.sop_instance_uid for row in rows] == [image.SOPInstanceUID for image in images]
    assert all(context.spool.get_verified_path(row.sha256) for row in rows)
    assert len(get_rows(context, EventRow, kind="instance.received")) == len(images)
    assert get_rows(context, EventRow, kind="instance.repeated") == []
    assert IncomingDirectory(context.settings).list_receipts() == []
    assert verify_audit_trail(context).problems == []
