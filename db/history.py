"""Stored results with their current state: supersession, withdrawal, delivery and priors."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from sqlalchemy import Select, exists, func, select
from sqlalchemy.orm import Session, defer

from core.domain.comparison import Comparison, EarlierResult, compare_with_priors
from core.domain.findings import FindingRecord, sort_for_display
from core.domain.study import Outcome
from core.errors import NotFoundError
from db.patients import IS_MISFILED, IS_SUPERSEDED, find_other_results, find_prior_results_batch
from db.result_state import IS_WITHDRAWN
from db.search import NEWEST_FIRST, ResultSearch
from db.tables import DeliveryRow, ObjectRow, ResultRow
from db.verdict_queries import FindingVerdicts, load_verdicts

BATCH_SIZE = 500
# These columns are most of a row, and only the page of a single result shows them.
_WITHOUT_DISPLAY_COLUMNS = defer(ResultRow.remarks), defer(ResultRow.views)
_OUTCOME_COLUMNS_ONLY = (
    *_WITHOUT_DISPLAY_COLUMNS,
    *map(defer, (ResultRow.comparison, ResultRow.current_name, ResultRow.current_sex)),
)
IS_UNDELIVERED = exists().where(
    ObjectRow.result_id == ResultRow.id,
    DeliveryRow.object_id == ObjectRow.id,
    DeliveryRow.stored_at.is_(None),
)


@dataclass(frozen=True)
class HistoryEntry:
    """A result and its current state.

    `earlier_results` are its priors, from the oldest. A superseded or withdrawn result has none.
    """

    result: ResultRow
    superseded: bool
    awaiting_delivery: bool
    withdrawn: bool
    earlier_results: list[ResultRow]
    verdicts: dict[str, FindingVerdicts]
    """By finding name, for the findings that have any."""
    get_outcome: Callable[[ResultRow], Outcome]
    """Returns `ResultRow.outcome`, from a cache that the entries of one batch share."""

    @property
    def is_current(self) -> bool:
        """Whether the result is neither superseded nor withdrawn."""
        return not (self.superseded or self.withdrawn)

    @property
    def outcome(self) -> Outcome:
        """The outcome of `result`."""
        return self.get_outcome(self.result)

    @cached_property
    def flagged_findings(self) -> list[FindingRecord]:
        """The findings that need a verdict: present, then undetermined, each in triage order."""
        findings = sort_for_display(self.outcome.findings.values())
        return [finding for finding in findings if finding.group.needs_attention]

    @property
    def prior(self) -> ResultRow | None:
        """The most recent of `earlier_results`, or None."""
        return self.earlier_results[-1] if self.earlier_results else None

    @cached_property
    def comparison(self) -> Comparison | None:
        """The comparison with the current prior, which may have arrived after this result."""
        if not self.prior:
            return None
        if self.result.comparison and self.result.comparison.get("is_reanalysed"):
            stored = Comparison.model_validate(self.result.comparison)
            if stored.prior.result == self.prior.id:
                return stored
        return compare_with_priors(
            self.outcome,
            [EarlierResult(other.id, self.get_outcome(other)) for other in self.earlier_results],
        )


def iterate_history(
    session: Session,
    search: ResultSearch,
    max_result_id: int | None = None,
    *,
    newest_first: bool = False,
    defer_display_columns: bool = False,
) -> Iterator[HistoryEntry]:
    """Yield the results that match `search`, in order of acquisition.

    Results with an ID above `max_result_id` are excluded. With `newest_first`, the order is that
    of `get_search_page`. With `defer_display_columns`, `remarks` and `views` load on access.
    """
    query = select(ResultRow).where(*search.build_conditions(session))
    query = query if max_result_id is None else query.where(ResultRow.id <= max_result_id)
    query = query.options(*_WITHOUT_DISPLAY_COLUMNS) if defer_display_columns else query
    order = NEWEST_FIRST if newest_first else (ResultRow.acquired_at.nulls_first(), ResultRow.id)
    return iterate_entries(session, query.order_by(*order).execution_options(yield_per=BATCH_SIZE))


def find_result_ids(session: Session, search: ResultSearch) -> Sequence[int]:
    """Return the IDs of all results that match `search`, in ascending order."""
    return sorted(session.scalars(select(ResultRow.id).where(*search.build_conditions(session))))


def get_search_page(
    session: Session, search: ResultSearch, limit: int, offset: int
) -> list[HistoryEntry]:
    """Return `limit` results that match `search` after the first `offset`, newest study first."""
    result_ids = session.scalars(search.build_page_query(session, limit, offset)).all()
    return load_entries(session, result_ids)


def load_entries(session: Session, result_ids: Sequence[int]) -> list[HistoryEntry]:
    """Return the entries of the existing results `result_ids`, in that order."""
    query = select(ResultRow).where(ResultRow.id.in_(result_ids))
    entries = {entry.result.id: entry for entry in iterate_entries(session, query)}
    return [entries[result_id] for result_id in result_ids if result_id in entries]


def get_max_result_id(session: Session) -> int:
    """Return the ID of the newest result, or 0 if there is none."""
    return session.scalar(select(func.max(ResultRow.id))) or 0


def get_result(session: Session, result_id: int) -> ResultRow:
    """Return one result without looking for its priors, or raise `NotFoundError`."""
    if result := session.scalar(select(ResultRow).filter_by(id=result_id)):
        return result
    raise NotFoundError(f"there is no result {result_id}")


def get_entry(session: Session, result_id: int) -> HistoryEntry:
    """Return the entry of one result with whole prior rows, or raise `NotFoundError`."""
    query = select(ResultRow).filter_by(id=result_id)
    for entry in iterate_entries(session, query, defer_prior_columns=False):
        return entry
    raise NotFoundError(f"there is no result {result_id}")


def get_patient_entries(session: Session, result: ResultRow, limit: int) -> list[HistoryEntry]:
    """Return up to `limit` current results of the patient of `result`, from the newest."""
    # Its study may have been corrected to another patient's since.
    is_same_study = (ResultRow.study_id == result.study_id) & ~IS_SUPERSEDED & ~IS_MISFILED
    is_same_study &= ResultRow.patient_id == result.patient_id
    other_results = find_other_results(session, result.current_study)
    result_ids = [
        *session.scalars(select(ResultRow.id).where(is_same_study)),
        *(other.id for other in other_results[-limit:]),
    ]
    order = ResultRow.acquired_at.desc().nulls_last(), ResultRow.id.desc()
    query = select(ResultRow).where(ResultRow.id.in_(result_ids)).order_by(*order)
    return [*iterate_entries(session, query.limit(limit))]


def iterate_entries(
    session: Session, query: Select[ResultRow], *, defer_prior_columns: bool = True
) -> Iterator[HistoryEntry]:
    """Yield an entry for each row of `query`, loading priors and verdicts in batches.

    With `defer_prior_columns`, the columns of a prior that `outcome` does not need load on access.
    """
    query_result = session.execute(query.add_columns(IS_SUPERSEDED, IS_UNDELIVERED, IS_WITHDRAWN))
    for rows in query_result.partitions(BATCH_SIZE):
        priors_by_row = find_prior_results_batch(
            session,
            [(result.current_study, result.modality) for result, *_ in rows],
            _OUTCOME_COLUMNS_ONLY if defer_prior_columns else (),
        )
        get_outcome = cache(lambda result: result.outcome)
        verdicts = load_verdicts(session, [result for result, *_ in rows])
        for (result, superseded, undelivered, withdrawn), priors in zip(
            rows, priors_by_row, strict=True
        ):
            is_current = not (superseded or withdrawn)  # otherwise its patient may be wrong
            yield HistoryEntry(
                result,
                superseded,
                undelivered,
                withdrawn,
                priors if is_current else [],
                verdicts[result.id],
                get_outcome,
            )
