"""The active classifier for each modality, loaded on first use."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Self

from core.config.options import Device
from core.config.settings import RoutingRule, Settings
from core.domain.findings import ModelProvenance
from core.errors import BundleError
from models.bundle import Bundle
from models.classifier import INPUT_CHECK_BUNDLE, Classifier
from models.manifest import Manifest


@dataclass(frozen=True)
class ClassifierSet:
    """The X-ray and CT bundles to use, each as a shipped name or a path."""

    xray_bundle: str
    ct_bundle: str
    device: Device
    _loaded: dict[str, Classifier] = field(default_factory=dict, compare=False)
    """Cache by bundle name, shared with the copies derived from this instance."""
    on_load: Callable[[Bundle], object] | None = field(default=None, compare=False)
    """Called with each bundle before its first use. If it raises, the bundle is not used."""
    _load_lock: Lock = field(default_factory=Lock, compare=False)

    @classmethod
    def from_settings(
        cls,
        settings: Settings,
        device: Device | None = None,
        on_load: Callable[[Bundle], object] | None = None,
    ) -> Self:
        """Use the bundles in `settings`. `device` overrides `settings.device`."""
        return cls(settings.model, settings.ct_model, device or settings.device, on_load=on_load)

    @classmethod
    def from_ct_classifier(cls, classifier: Classifier) -> Self:
        """Use the loaded CT model `classifier`, and the shipped X-ray model."""
        name = classifier.stamp.name
        return cls(str(INPUT_CHECK_BUNDLE), name, Device.CPU, {name: classifier})

    def with_bundle(self, bundle: str) -> Self:
        """Return a copy that uses `bundle` for that bundle's modality."""
        if not (manifest := Bundle.open(bundle).manifest).is_ct:
            return replace(self, xray_bundle=bundle)
        _check_supports_ct_series(bundle, manifest)
        return replace(self, ct_bundle=bundle)

    def with_overrides(self, xray_bundle: str | None, ct_bundle: str | None) -> Self:
        """Return a copy with the given bundles. None keeps the current one."""
        return replace(
            self, xray_bundle=xray_bundle or self.xray_bundle, ct_bundle=ct_bundle or self.ct_bundle
        )

    @property
    def xray(self) -> Classifier:
        classifier = self._get_or_load(self.xray_bundle)
        if classifier.manifest.is_ct:
            raise BundleError(f"{self.xray_bundle}: a model of CT slices, not of X-rays")
        return classifier

    @property
    def ct(self) -> Classifier:
        classifier = self._get_or_load(self.ct_bundle)
        _check_supports_ct_series(self.ct_bundle, classifier.manifest)
        return classifier

    def preload(self, rules: Sequence[RoutingRule]) -> list[ModelProvenance]:
        """Load the default models and those of `rules`, and return their distinct stamps.

        A service calls this at startup, so an invalid bundle fails before the first study.
        """
        return [classifier.stamp for classifier in self.load_classifiers(rules)]

    def load_classifiers(self, rules: Sequence[RoutingRule]) -> list[Classifier]:
        """Load the default models and those of `rules`, and return one classifier per stamp."""
        classifier_sets = [
            self,
            *(self.with_overrides(rule.model, rule.ct_model) for rule in rules),
        ]
        classifiers_by_stamp = {
            classifier.stamp: classifier
            for classifier_set in classifier_sets
            for classifier in (classifier_set.xray, classifier_set.ct)
        }
        return [*classifiers_by_stamp.values()]

    def _get_or_load(self, bundle: str) -> Classifier:
        with self._load_lock:
            if bundle not in self._loaded:
                classifier = Classifier.open(bundle, self.device)
                if self.on_load:
                    self.on_load(classifier.bundle)
                self._loaded[bundle] = classifier
            return self._loaded[bundle]


def _check_supports_ct_series(bundle: str, manifest: Manifest) -> None:
    if not manifest.is_ct:
        raise BundleError(f"{bundle}: a model of X-rays, not of CT")
    if not manifest.head.outlines:
        raise BundleError(
            f"{bundle}: a model of CT slices without head.outlines, so it cannot find the lungs; "
            "only `lungward evaluate` runs it"
        )
