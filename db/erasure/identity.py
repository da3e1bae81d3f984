"""Find a patient's identity in the events that belong to no study: searches, merges and uploads."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from db.erasure.redaction import ERASED_TEXT, Detail, build_erased_detail, parse_detail
from db.name_words import extract_name_words
from db.patients import PatientIdentifier
from db.search import MAX_NAME_WORD_COUNT, ResultSearch
from db.tables import EventRow, ResultRow

SEARCH_KEYS = ("patient", "name", "accession")
IDENTITY_KEYS = (*SEARCH_KEYS, "identifiers", "patient_id", "uid")
"""An event that has none of these keys, at any depth, is not parsed."""


@dataclass(frozen=True)
class Identity:
    """The values by which an event may refer to the patient."""

    identifiers: frozenset[PatientIdentifier]
    patient_ids: frozenset[str]
    """The IDs that no other issuer uses. Only these identify the patient without an issuer."""
    accessions: frozenset[str]
    names: frozenset[str]
    uids: frozenset[str]
    """Of the erased studies and result objects."""
    result_ids: frozenset[int]


def find_identity_edits(
    session: Session, identity: Identity, after_number: int = 0, numbers: Collection[int] = ()
) -> dict[int, Detail]:
    """Return the redacted detail, by number, of each event without a study that has `identity`.

    Only the events after `after_number`, and those in `numbers`, are examined.
    """
    has_key = or_(*(EventRow.detail.contains(f'"{key}": ') for key in IDENTITY_KEYS))
    query = select(EventRow.number, EventRow.detail).where(EventRow.study_id.is_(None), has_key)
    redactor = _IdentityRedactor(session, identity)
    edits = {}
    for condition in (EventRow.number.in_(numbers), EventRow.number > after_number):
        for number, text in session.execute(query.where(condition)).all():
            detail = parse_detail(text)
            if (redacted := redactor.redact_detail(detail)) != detail:
                edits[number] = redacted
    return edits


class _IdentityRedactor:
    def __init__(self, session: Session, identity: Identity) -> None:
        self._session = session
        self._identity = identity
        self._name_words = [words for name in identity.names if (words := extract_name_words(name))]
        values = "|".join(map(re.escape, identity.patient_ids | identity.accessions))
        self._value_pattern = (
            re.compile(rf"(?<![\w-])(?:{values})(?![\w-])", re.IGNORECASE) if values else None
        )

    def redact_detail(self, detail: Detail) -> Detail:
        if self._is_about_patient(detail):
            return build_erased_detail(detail)
        redacted = dict(detail)
        if isinstance(search := detail.get("search"), dict):
            redacted["search"] = search | dict.fromkeys(self._find_search_keys(search), ERASED_TEXT)
        if isinstance(merged := detail.get("merged"), list):
            redacted["merged"] = [
                ["", ERASED_TEXT] if self._is_own_identifier(pair) else pair for pair in merged
            ]
        return redacted

    def _is_about_patient(self, detail: Detail) -> bool:
        identity = self._identity
        match detail:
            case {"identifiers": list(pairs)}:
                return any(map(self._is_own_identifier, pairs))
            case {"outcome": {"patient_id": patient_id, "study_uid": study_uid}}:
                return str(patient_id) in identity.patient_ids or str(study_uid) in identity.uids
            case {"uid": str(uid)}:
                return uid in identity.uids
        return False

    def _is_own_identifier(self, pair: object) -> bool:
        return any(pair == list(identifier) for identifier in self._identity.identifiers)

    def _find_search_keys(self, search: dict[str, Any]) -> Iterator[str]:
        """A user may have typed any of the values into any of the fields."""
        for key in SEARCH_KEYS:
            term = search.get(key)
            if not isinstance(term, str) or term == ERASED_TEXT:
                continue
            has_value = self._value_pattern and self._value_pattern.search(term)
            if has_value or self._is_own_name(term, allow_prefixes=key == "name"):
                yield key

    def _is_own_name(self, term: str, *, allow_prefixes: bool) -> bool:
        """Return whether `term` finds the patient, or has a word of their name and finds nobody."""
        typed_words = extract_name_words(term)
        if allow_prefixes and any(
            typed_words
            and all(any(word.startswith(typed) for word in words) for typed in typed_words)
            for words in self._name_words
        ):
            return True
        common_words = {word for words in self._name_words for word in words & typed_words}
        if not any(len(word) > 1 or not word.isascii() for word in common_words):  # not initials
            return False
        return len(typed_words) > MAX_NAME_WORD_COUNT or not self._finds_other_patient(term)

    def _finds_other_patient(self, term: str) -> bool:
        is_other = ResultRow.id.not_in(self._identity.result_ids)
        for key in SEARCH_KEYS:
            conditions = ResultSearch.model_validate({key: term}).build_conditions(self._session)
            if self._session.scalar(select(ResultRow.id).where(is_other, *conditions).limit(1)):
                return True
        return False
