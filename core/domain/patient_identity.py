"""Decide whether studies that carry one patient ID belong to one person.

Hospitals reuse IDs such as `TRAUMA` or `999999`, and no list of them can be complete, so the
demographics must agree as well. In doubt the studies are not linked: a missing prior does less
harm than another patient's.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from core.domain.study import Patient

PLACEHOLDER_ID_PATTERN = re.compile(
    r"[\W_0]*|unknown|anon(ym\w*)?|none|null|nan|#?n/?a|no[ _]?id", re.IGNORECASE
)
PLACEHOLDER_NAME_PATTERN = re.compile(
    r"(unk|unknown|unidentified|trauma)( (unk|unknown|patient|male|female))*"
)
MIN_TYPO_SIMILARITY = 0.8


class _NameGroup(NamedTuple):
    """The normalised words of one script's representation of a DICOM person name."""

    words: tuple[str, ...]
    given_words: tuple[str, ...]


def is_placeholder_id(patient_id: str) -> bool:
    """Return whether `patient_id` is empty or a value that is typed when the ID is not known."""
    return bool(PLACEHOLDER_ID_PATTERN.fullmatch(patient_id))


def has_demographic_conflict(first: Patient, second: Patient) -> bool:
    """Return whether the demographics forbid treating `first` and `second` as one person.

    Under one ID, birth date, sex and name are compared; a value that either lacks is ignored.
    Different IDs are assumed to have been merged by an administrator, who has vouched for the
    names, so only birth date and sex are compared.
    """
    if not first.has_compatible_birth_date(second):
        return True
    if first.sex and second.sex and first.sex != second.sex:
        return True
    return first.has_same_id(second) and not _are_names_compatible(first, second)


def are_several_people(patients: Iterable[Patient]) -> bool:
    """Return whether the demographics of any two of `patients` conflict."""
    distinct_patients = {_get_key(patient): patient for patient in patients}.values()
    return any(has_demographic_conflict(*pair) for pair in combinations(distinct_patients, 2))


def match_candidates(patient: Patient, candidates: Sequence[Patient]) -> list[bool]:
    """Return, for each of `candidates`, whether it is the same person as `patient`.

    `candidates` are the demographics of all other studies under the patient's IDs. If they show
    that an ID is shared, the absence of a conflict is not enough. A match then needs the same
    exact birth date, or a name and conflicts with the same other people.
    """
    people = {_get_key(person): person for person in (patient, *candidates)}
    is_id_shared = are_several_people(people.values())

    def find_conflicts(person: Patient) -> list[bool]:
        return [has_demographic_conflict(person, other) for other in people.values()]

    def is_match(candidate: Patient) -> bool:
        if has_demographic_conflict(patient, candidate):
            return False
        if not is_id_shared or _have_same_exact_birth_date(patient, candidate):
            return True
        conflicts = find_conflicts(patient)
        are_named = bool(_parse_name(patient.name) and _parse_name(candidate.name))
        return are_named and any(conflicts) and conflicts == find_conflicts(candidate)

    matches = {key: is_match(person) for key, person in people.items()}
    return [matches[_get_key(candidate)] for candidate in candidates]


def _get_key(patient: Patient) -> tuple[object, ...]:
    """Return all the demographics; `Patient` equality ignores name and sex."""
    return patient.id, patient.issuer, patient.birth_date, patient.name, patient.sex


def _have_same_exact_birth_date(first: Patient, second: Patient) -> bool:
    """Compare birth dates, except 1 January, which is entered for an estimated or unknown date."""
    birth_date = first.birth_date
    if not birth_date or birth_date != second.birth_date:
        return False
    return (birth_date.month, birth_date.day) != (1, 1)


def _are_names_compatible(first: Patient, second: Patient) -> bool:
    """With the same exact birth date, a typo or a changed family name is tolerated."""
    has_birth_date = _have_same_exact_birth_date(first, second)
    first_groups = _parse_name(first.name)
    second_groups = _parse_name(second.name)
    if not has_birth_date and any(
        PLACEHOLDER_NAME_PATTERN.fullmatch(" ".join(group.words))
        for group in (*first_groups, *second_groups)
    ):
        return False
    if not (first_groups and second_groups):
        return True
    return any(
        _do_words_match(one.words, other.words, allow_typos=has_birth_date)
        or (has_birth_date and _do_words_match(one.given_words, other.given_words))
        for one, other in product(first_groups, second_groups)
    )


def _do_words_match(
    first: Sequence[str], second: Sequence[str], *, allow_typos: bool = False
) -> bool:
    """Return whether each word of the shorter name has a counterpart, in any order."""
    if not (first and second):
        return False
    if "".join(first) == "".join(second):
        return True
    shorter, longer = sorted((first, second), key=len)
    unmatched = list(longer)
    # Longest first, so that an initial cannot take the counterpart of a whole word.
    for word in sorted(shorter, key=len, reverse=True):
        counterparts = [other for other in unmatched if _is_same_word(word, other, allow_typos)]
        if not counterparts:
            return False
        unmatched.remove(word if word in counterparts else counterparts[0])
    return True


def _is_same_word(first: str, second: str, allow_typos: bool) -> bool:
    if first == second:
        return True
    if not (first + second).isalpha():
        return False
    if min(len(first), len(second)) == 1:
        return first[0] == second[0]
    return allow_typos and SequenceMatcher(None, first, second).ratio() >= MIN_TYPO_SIMILARITY


@lru_cache(maxsize=4096)
def _parse_name(name: str) -> tuple[_NameGroup, ...]:
    """Parse the non-empty groups of `name`, without its prefix and suffix (PS3.5 6.2.1)."""
    groups = []
    for group_text in name.split("="):
        family, given, middle, *_ = (*group_text.split("^"), "", "")
        given_words = _split_words(f"{given} {middle}")
        if words := _split_words(family) + given_words:
            groups.append(_NameGroup(words, given_words))
    return tuple(groups)


def _split_words(text: str) -> tuple[str, ...]:
    """Ignore case, accents, apostrophes and the transliteration of umlauts ("ue" for "ü")."""
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    unaccented = re.sub(r"[\u0300-\u036f'\u2019]", "", decomposed)
    return tuple(re.findall(r"[^\W_]+", re.sub(r"(?<=[aou])e", "", unaccented)))
