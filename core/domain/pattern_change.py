"""How the pattern of a CT's opacity differs from that of the prior. It is stored as JSON."""

from typing import Literal, Self

from core.config.validation import StrictModel
from core.domain.location import Side, Zone
from core.domain.opacity_pattern import FocalOpacity, OpacityPattern

# From `benchmarks.noise`: see docs/follow-up.md.
PER_LUNG_FRACTION_NOISE = 0.02
DENSITY_FRACTION_NOISE = 0.01
"""Of the ground-glass and the consolidation fraction."""
ZONE_FRACTION_NOISE = 0.05
PERIPHERAL_FRACTION_NOISE = 0.1
DIAMETER_NOISE_MM = 5
DIAMETER_NOISE_FRACTION = 0.1

type Distribution = Literal["bilateral", "unilateral", "multifocal", "unifocal"]


def compute_change(prior: float, current: float, noise: float) -> float:
    """Return `current - prior`, or 0 if its magnitude is at most `noise`."""
    return round(current - prior, 4) if abs(current - prior) > noise else 0


class PatternChange(StrictModel):
    """The change in each fraction of an `OpacityPattern`, or 0 if it is within the noise."""

    ground_glass_fraction: float
    consolidation_fraction: float
    peripheral_fraction: float | None
    """None unless both studies have enough opacity for a pattern."""
    zone_fractions: dict[Side, dict[Zone, float]]
    new_distribution: tuple[Distribution, ...]
    """The terms that apply to the current study and did not apply to the prior."""

    @classmethod
    def from_patterns(cls, prior: OpacityPattern, current: OpacityPattern) -> Self:
        """Compare `current` with `prior`."""
        zone_changes = {
            side: {
                zone: compute_change(before, after, ZONE_FRACTION_NOISE)
                for zone, before, after in zip(
                    Zone, prior.zone_fractions[side], fractions, strict=True
                )
            }
            for side, fractions in current.zone_fractions.items()
        }
        peripheral_change = None
        new_distribution: list[Distribution] = []
        if prior.has_enough_opacity and current.has_enough_opacity:
            peripheral_change = compute_change(
                prior.peripheral_fraction, current.peripheral_fraction, PERIPHERAL_FRACTION_NOISE
            )
            # Noise alone can carry a small focus across the limits of these terms.
            if any(change for changes in zone_changes.values() for change in changes.values()):
                new_distribution = [
                    term
                    for term in list_distribution(current)
                    if term not in list_distribution(prior)
                ]
        return cls(
            ground_glass_fraction=compute_change(
                prior.ground_glass_fraction, current.ground_glass_fraction, DENSITY_FRACTION_NOISE
            ),
            consolidation_fraction=compute_change(
                prior.consolidation_fraction,
                current.consolidation_fraction,
                DENSITY_FRACTION_NOISE,
            ),
            peripheral_fraction=peripheral_change,
            zone_fractions=zone_changes,
            new_distribution=tuple(new_distribution),
        )


def list_distribution(pattern: OpacityPattern) -> list[Distribution]:
    """Return the radiological terms for the sides and the foci of `pattern`."""
    return [
        "bilateral" if pattern.is_bilateral else "unilateral",
        "multifocal" if pattern.is_multifocal else "unifocal",
    ]


class FocalOpacityChange(StrictModel):
    """The diameter of the focal opacity on each study, which is None if the study has none."""

    prior_mm: int | None
    current_mm: int | None
    change_mm: int | None
    """0 if it is within the noise. None unless both studies have one in about the same location."""

    @classmethod
    def from_opacities(cls, prior: FocalOpacity | None, current: FocalOpacity | None) -> Self:
        """Compare `current` with `prior`."""
        change_mm = None
        # Inspiration can move an opacity into the adjacent zone.
        if (
            prior
            and current
            and prior.side is current.side
            and {prior.zone, current.zone} != {Zone.UPPER, Zone.LOWER}
        ):
            noise_mm = max(DIAMETER_NOISE_MM, DIAMETER_NOISE_FRACTION * prior.diameter_mm)
            change_mm = round(compute_change(prior.diameter_mm, current.diameter_mm, noise_mm))
        return cls(
            prior_mm=prior.diameter_mm if prior else None,
            current_mm=current.diameter_mm if current else None,
            change_mm=change_mm,
        )
