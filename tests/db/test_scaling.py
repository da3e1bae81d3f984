"""The work of lists, exports and counts does not grow faster than their output. None is timed."""

from contextlib import contextmanager
from itertools import batched
from unittest.mock import patch

import pytest
from sqlalchemy import event

from benchmarks.synthetic_results import (
    FREQUENT_PATIENT_ID,
    build_result_rows,
    generate_results,
    insert_rows,
)
from core.config.settings import Settings
from core.domain.findings import parse_findings
from core.domain.patient_identity import match_candidates
from db import history
from db.backlog import CallCounter, ResultCounter
from db.database import Database
from db.erasure.selection import select_patient_rows
from db.events import EventSearch, PatientEvents
from db.search import ResultSearch
from db.tables import MergeRow
from services.context import AppContext
from services.result_export import export_results
from services.result_views import iterate_orphaned_result_files
from tests.db.test_search import explain_queries

RESULT_COUNT = 120
MAX_QUERY_COUNT = 30


@pytest.fixture
def context(tmp_path):
    """An installation on SQLite whose results all belong to the frequent patient."""
    settings = Settings(data_dir=tmp_path)
    database = Database(settings)
    store_results(database)
    yield AppContext(settings, database)
    database.engine.dispose()


def store_results(database, batch_size=RESULT_COUNT, after_batch=lambda: None):
    row_ids = range(1, RESULT_COUNT + 1)
    results = generate_results(RESULT_COUNT, 100, database.clock(), None, row_ids)
    for batch in batched(results, batch_size, strict=True):
        with database.write() as transaction:
            insert_rows(transaction.session, build_result_rows(batch))
        after_batch()


@contextmanager
def record_statements(database):
    statements = []

    def record_statement(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(database.engine, "before_cursor_execute", record_statement)
    yield statements
    event.remove(database.engine, "before_cursor_execute", record_statement)


@pytest.mark.parametrize("is_merged", [False, True])
def test_export_of_one_patient_does_constant_work_per_result(context, is_merged):
    database = context.database
    if is_merged:
        with database.write() as transaction:
            transaction.session.add(
                MergeRow(old_issuer="", old_id="OLD", new_issuer="", new_id=FREQUENT_PATIENT_ID)
            )
    search = ResultSearch(since="2000-01-01")
    with (
        record_statements(database) as statements,
        patch("db.patient_timeline.match_candidates", wraps=match_candidates) as match,
        patch("db.tables.results.parse_findings", wraps=parse_findings) as parse,
    ):
        records = [*export_results(database, search, "ann", pseudonymise=True)]

    analysed = [record for record in records if record["model"]]
    assert len(records) == RESULT_COUNT
    assert [record["prior"]["id"] for record in analysed[1:]] == [
        record["id"] for record in analysed[:-1]
    ]
    assert len({record["patient_id"] for record in records}) == 1
    assert len(statements) < MAX_QUERY_COUNT
    assert {len(call.args[1]) for call in match.call_args_list} == {1}
    assert parse.call_count == RESULT_COUNT
    assert not [sql for sql in statements if "results.remarks" in sql]


def test_result_is_read_without_its_priors(context):
    with record_statements(context.database) as statements, context.database.read() as session:
        assert history.get_result(session, RESULT_COUNT).id == RESULT_COUNT
    assert len(statements) == 1


def test_erasure_selects_all_studies_in_a_few_queries(context):
    with record_statements(context.database) as statements, context.database.read() as session:
        studies = select_patient_rows(session, {("", FREQUENT_PATIENT_ID)})
    assert [study.result_ids for study in studies] == [{n + 1} for n in range(RESULT_COUNT)]
    assert len(statements) < MAX_QUERY_COUNT


def test_search_for_orphaned_objects_reads_no_result_row(context):
    object_path = context.object_store.get_path(context.object_store.write_blob(b"object"))
    view_path = context.view_store.get_path(context.view_store.write_blob(b"view"))
    with record_statements(context.database) as statements:
        assert [*iterate_orphaned_result_files(context, include_views=False)] == [object_path]
    assert not [sql for sql in statements if "FROM results" in sql]
    assert {*iterate_orphaned_result_files(context)} == {object_path, view_path}


@pytest.mark.parametrize("counter_class", [ResultCounter, CallCounter])
def test_first_count_on_sqlite_reads_only_an_index(context, counter_class):
    plan = explain_queries(context.database, counter_class().get_counts)[-1]
    assert "COVERING INDEX" in plan
    assert "TEMP B-TREE" not in plan


def test_audit_search_finds_the_studies_of_a_patient_in_an_index(context):
    plans = explain_queries(context.database, lambda session: PatientEvents(session, "frequent"))
    assert "ix_studies_lower_patient_id" in plans[-1]
    assert "SCAN studies" not in plans[-1]


def test_audit_search_reads_the_lists_from_a_covering_index(context):
    plans = explain_queries(context.database, EventSearch(patient=FREQUENT_PATIENT_ID).build_query)
    assert sum("COVERING INDEX ix_audit_events_disclosures" in plan for plan in plans) == 2


def test_incremental_counts_equal_a_first_count(database):
    counters = ResultCounter(), CallCounter()

    def compare_counts():
        with database.read() as session:
            for counter in counters:
                assert counter.get_counts(session) == type(counter)().get_counts(session)

    store_results(database, RESULT_COUNT // 3, compare_counts)
    with database.read() as session:
        statuses, calls = (counter.get_counts(session) for counter in counters)
    assert sum(statuses.values()) == RESULT_COUNT
    assert calls["chest-xray:2", "covid19", "undetermined"] == statuses["analysed"]
