"""The generated tables of the conformance statement."""

from tools.conformance import STATEMENT_PATH, TABLE_PATTERN, build_tables, update_tables


def test_generated_tables_are_complete_and_current():
    page = STATEMENT_PATH.read_text()
    assert {match[2] for match in TABLE_PATTERN.finditer(page)} == build_tables().keys()
    assert update_tables(page) == page, "run python -m tools.conformance"
