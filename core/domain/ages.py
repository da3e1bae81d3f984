"""Parse ages from free text and DICOM, and represent the age ranges that a model supports."""

import re
from typing import Self

from pydantic import NonNegativeInt, model_validator

from core.config.validation import StrictModel

AGE_PATTERN = re.compile(r"[>≥]?=?\s*(?P<count>\d*[.,]?\d+)\s*\+?\s*(?P<unit>[a-z]*)\.?(?: old)?")
DAYS_PER_YEAR = 365.25
UNITS_PER_YEAR = {
    **dict.fromkeys(["", "y", "yo", "yr", "yrs", "year", "years"], 1.0),
    **dict.fromkeys(["mo", "mos", "month", "months"], 12.0),
    **dict.fromkeys(["w", "wk", "wks", "week", "weeks"], DAYS_PER_YEAR / 7),
    **dict.fromkeys(["d", "day", "days"], DAYS_PER_YEAR),
}
MAX_AGE_YEARS = 125


def parse_age_years(text: str) -> float | None:
    """Return the age in years in `text`, such as "045Y" or "6 months", or None if it is invalid."""
    # DICOM's 006M is six months, but a typed 45M may well be a man of 45.
    match = AGE_PATTERN.fullmatch(re.sub(r"^(\d{3})m$", r"\1 months", text.casefold()))
    if not match or match["unit"] not in UNITS_PER_YEAR:
        return None
    years = float(match["count"].replace(",", ".")) / UNITS_PER_YEAR[match["unit"]]
    return years if years <= MAX_AGE_YEARS else None


class AgeRange(StrictModel):
    """An inclusive range of ages in completed years. `last` is None for no upper limit."""

    first: NonNegativeInt = 0
    last: NonNegativeInt | None = None

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if self.last is not None and self.last < self.first:
            raise ValueError("first must not exceed last")
        return self

    def __contains__(self, years: float) -> bool:
        return self.first <= years and (self.last is None or int(years) <= self.last)

    def __str__(self) -> str:
        return f"{self.first} and over" if self.last is None else f"{self.first} to {self.last}"
