"""The schema of the settings file."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, IPvAnyAddress, SecretStr, model_validator

from core.config.field_types import (
    AeTitle,
    BrokerUrl,
    ConfiguredPath,
    DatabaseUrl,
    HeaderSecret,
    Host,
    Name,
    Names,
    Port,
    Uri,
    WebUrl,
)
from core.config.oidc import OidcSettings
from core.config.options import Device, NoticePolicy, Priority, ReconcileMode, ReportForm
from core.config.validation import StrictModel

QuietSeconds = Annotated[float, Field(ge=0, le=3600)]


class Peer(StrictModel):
    """A `[[peers]]` entry: a DICOM node that may send instances or receive results."""

    ae_title: AeTitle
    host: Host
    port: Port | None = None
    results_to: Name | None = None
    tls: bool | None = None
    """Whether outgoing associations use TLS. The default is that of the listener."""
    commitment: bool = True
    compression: bool = True
    """Whether results are offered in lossless compressed transfer syntaxes."""
    rejection_notes: bool = False
    """Whether the peer gets an IOCM rejection note for a withdrawn or superseded result."""
    reconcile: ReconcileMode | None = None
    """The default is as `report`, except that a peer without C-FIND is not a concern."""
    reconcile_days: int = Field(default=3, ge=1, le=90)
    reconcile_descriptions: Names | None = None
    """Words of which a reconciled study's description has at least one."""

    @model_validator(mode="after")
    def _check_reconcile_port(self) -> Self:
        if self.reconcile not in (None, ReconcileMode.OFF) and not self.port:
            raise ValueError(f"reconcile = '{self.reconcile}' requires a port")
        return self

    @property
    def destination(self) -> str:
        """The name of the destination for results of this peer's studies."""
        return self.results_to or self.ae_title

    @property
    def address(self) -> str:
        """`host:port`, or the host alone if the peer has no port."""
        return f"{self.host}:{self.port}" if self.port else self.host


class HttpDestinationSettings(StrictModel):
    """A `[[destinations]]` entry for a STOW-RS or FHIR server."""

    name: Name
    kind: Literal["stow-rs", "fhir"]
    url: WebUrl
    user: str | None = None
    password: SecretStr | None = None
    token: HeaderSecret | None = None
    patient_system: Uri | None = None
    rejection_notes: bool = False
    """As `Peer.rejection_notes`."""
    compression: bool = True
    """As `Peer.compression`, for `kind = "stow-rs"`."""

    @property
    def address(self) -> str:
        """The URL, for display."""
        return self.url

    @model_validator(mode="after")
    def _check_credentials(self) -> Self:
        if bool(self.user) != bool(self.password) or (self.user and self.token):
            raise ValueError("give user and password, or token, or none of them")
        return self

    @model_validator(mode="after")
    def _check_rejection_notes(self) -> Self:
        if self.rejection_notes and self.kind != "stow-rs":
            raise ValueError("rejection_notes requires kind = 'stow-rs'")
        return self


class Hl7DestinationSettings(StrictModel):
    """A `[[destinations]]` entry for an HL7 v2 receiver."""

    name: Name
    kind: Literal["hl7"]
    host: Host
    port: Port
    tls: bool | None = None
    application: str = ""
    facility: str = ""

    @property
    def address(self) -> str:
        """`host:port`, for display."""
        return f"{self.host}:{self.port}"


def _parse_destination(value: object) -> object:
    """Select the model by `kind`. A discriminated union would add the kind to error locations."""
    if not isinstance(value, dict):
        return value
    kind = str(value.get("kind", "")).strip()
    if kind not in ("stow-rs", "fhir", "hl7"):
        raise ValueError("kind must be 'stow-rs', 'fhir' or 'hl7'")
    return (Hl7DestinationSettings if kind == "hl7" else HttpDestinationSettings).model_validate(
        value
    )


DestinationSettings = Annotated[
    HttpDestinationSettings | Hl7DestinationSettings, BeforeValidator(_parse_destination)
]


class RoutingRule(StrictModel):
    """A `[[rules]]` entry: the models, destinations and priority for matching studies."""

    sender: Names | None = None
    match: dict[str, Names] = Field(default_factory=dict)
    """Patterns by DICOM keyword. For each keyword, at least one pattern must match."""
    model: Name | None = None
    ct_model: Name | None = None
    destinations: Names | None = None
    priority: Priority | None = None


class TlsSettings(StrictModel):
    """The `[tls]` section: PEM files of our certificate, its key, and the trusted certificates."""

    certificate: ConfiguredPath
    key: ConfiguredPath
    trusted: ConfiguredPath


class ListenerSettings(StrictModel):
    """The `[listener]` section: the DICOM storage SCP."""

    ae_title: AeTitle = "LUNGWARD"
    host: Host = "127.0.0.1"
    port: Port = 11112
    tls: bool | None = None
    """Whether TLS is required. By default it is, if there is a `[tls]` section."""
    xray_quiet_seconds: QuietSeconds = 1
    ct_quiet_seconds: QuietSeconds = 15
    notice_delay_seconds: QuietSeconds = 300
    """How long after a study's last instance a "not analysed" notice waits for a usable image."""
    most_associations: int = Field(default=64, ge=1, le=256)
    processes: int | None = Field(default=None, ge=1, le=64)
    """The number of listener processes. The default depends on the usable cores."""
    largest_pdu: int = Field(default=1 << 20, ge=4096, le=1 << 24)

    def to_peer(self) -> Peer:
        """Return the listener as a peer reachable from this machine, for the health check."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return Peer(ae_title=self.ae_title, host=host, port=self.port)


class WebSettings(StrictModel):
    """The `[web]` section: the console and the HTTP API."""

    host: Host = "127.0.0.1"
    port: Port = 8080
    certificate: ConfiguredPath | None = None
    key: ConfiguredPath | None = None
    proxy: IPvAnyAddress | None = None
    results_to: Name | None = None
    """For studies that come by STOW-RS. See `Settings.stow_destination` for the default."""

    @model_validator(mode="after")
    def _check_certificate_and_key(self) -> Self:
        if bool(self.certificate) != bool(self.key):
            raise ValueError("give certificate and key, or neither")
        return self


class Settings(StrictModel):
    """The whole settings file. docs/settings.md describes each key."""

    data_dir: ConfiguredPath = Path("lungward-data")
    audit_dir: ConfiguredPath = Field(default_factory=lambda values: values["data_dir"] / "audit")
    database_url: DatabaseUrl | None = None
    broker_url: BrokerUrl | None = None
    model: str = "chest-xray"
    ct_model: str = "chest-ct"
    device: Device = Device.AUTO
    report: ReportForm = ReportForm.READABLE
    overlay_objects: bool = True
    notices: NoticePolicy = NoticePolicy.CHEST
    priors_from: Name | None = None
    keep_images_days: float = Field(default=30, ge=0, le=36500)
    keep_results_days: float | None = Field(default=None, ge=1, le=36500)
    least_free_gb: float = Field(default=1, ge=0)
    listener: ListenerSettings = ListenerSettings()
    web: WebSettings = WebSettings()
    oidc: OidcSettings | None = None
    tls: TlsSettings | None = None
    peers: tuple[Peer, ...] = ()
    destinations: tuple[DestinationSettings, ...] = ()
    rules: tuple[RoutingRule, ...] = ()

    def get_peer(self, ae_title: str) -> Peer | None:
        """Return the peer with `ae_title`, or None."""
        return next((peer for peer in self.peers if peer.ae_title == ae_title), None)

    def get_destination(self, name: str) -> Peer | DestinationSettings | None:
        """Return the peer or destination called `name`, or None."""
        return self.get_peer(name) or next(
            (entry for entry in self.destinations if entry.name == name), None
        )

    @property
    def reconciled_peers(self) -> list[Peer]:
        """The peers that are queried for studies that did not arrive."""
        return [peer for peer in self.peers if peer.port and peer.reconcile != ReconcileMode.OFF]

    @property
    def stow_destination(self) -> str | None:
        """The default destination for studies that arrive by STOW-RS.

        It is `web.results_to`, or else the one destination of all peers' results, if there is one.
        """
        peer_destinations = {peer.destination for peer in self.peers}
        sole_destination = peer_destinations.pop() if len(peer_destinations) == 1 else None
        return self.web.results_to or sole_destination

    def get_tls_settings(
        self, endpoint: Peer | ListenerSettings | Hl7DestinationSettings
    ) -> TlsSettings | None:
        """Return the TLS files for connections of `endpoint`, or None if it does not use TLS."""
        is_enabled = next(
            (flag for flag in (endpoint.tls, self.listener.tls) if flag is not None), True
        )
        return self.tls if is_enabled else None

    @model_validator(mode="after")
    def _check_tls_section(self) -> Self:
        endpoints = self.listener, *self.peers, *self.destinations
        if not self.tls and any(getattr(endpoint, "tls", None) for endpoint in endpoints):
            raise ValueError("tls = true needs a [tls] section with certificate, key and trusted")
        return self

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        names = [peer.ae_title for peer in self.peers] + [
            destination.name for destination in self.destinations
        ]
        if duplicates := {name for name in names if names.count(name) > 1}:
            raise ValueError(f"peers: {min(duplicates)} is listed twice")
        for peer in self.peers:
            self._check_destination("peers: results_to", peer.destination)
        if self.web.results_to:
            self._check_destination("web.results_to", self.web.results_to)
        if self.priors_from and not ((source := self.get_peer(self.priors_from)) and source.port):
            raise ValueError(f"priors_from names {self.priors_from}, which is no peer with a port")
        for rule_number, rule in enumerate(self.rules, start=1):
            for name in rule.destinations or ():
                self._check_destination(f"rules[{rule_number}].destinations", name)
            if unknown := [name for name in rule.sender or () if not self.get_peer(name)]:
                raise ValueError(
                    f"rules[{rule_number}].sender names {unknown[0]}, which is not listed"
                )
        return self

    def _check_destination(self, key: str, name: str) -> None:
        if not (destination := self.get_destination(name)):
            raise ValueError(f"{key} names {name}, which is not listed")
        if isinstance(destination, Peer) and not destination.port:
            raise ValueError(f"peers: {name} receives results, so needs a port")
