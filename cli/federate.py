"""`lungward federate server` and `client`."""

from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option, Typer

from cli import terminal
from cli.evaluate import DataOverridesOption
from cli.train import (
    DataOption,
    EpochsOption,
    OverridesOption,
    RecipeArgument,
    VersionOption,
    create_recipe_file,
)
from core.errors import require_extra

app = Typer(help="Train one model at several sites, which share no image.", no_args_is_help=True)

CertificateOption = Annotated[
    Path, Option(exists=True, dir_okay=False, help="This host's PEM certificate.")
]
KeyOption = Annotated[Path, Option(exists=True, dir_okay=False, help="Its private key.")]
CaCertificateOption = Annotated[
    Path, Option(exists=True, dir_okay=False, help="The CA certificate.")
]


@app.command()
def server(
    name: RecipeArgument,
    site: Annotated[
        list[str], Option(help="The common name in a site's certificate. Repeat for each site.")
    ],
    out: Annotated[Path, Option(help="The directory for the new bundle.")],
    certificate: CertificateOption,
    key: KeyOption,
    trusted: CaCertificateOption,
    listen: Annotated[str, Option(metavar="HOST:PORT")] = "0.0.0.0:9092",
    fewest: Annotated[int, Option(min=1, help="Minimum number of sites per round.")] = 2,
    gather_minutes: Annotated[float, Option(min=0, help="Timeout for all sites to connect.")] = 10,
    round_minutes: Annotated[float, Option(min=0.01, help="Timeout for a site's response.")] = 120,
    epochs: EpochsOption = None,
    changes: OverridesOption = None,
    version: VersionOption = None,
) -> None:
    """Average the sites' weights after each epoch of a recipe. The same command resumes."""
    from core.config.settings import TlsSettings

    if fewest > len(sites := set(site)):
        raise BadParameter(f"--fewest is {fewest}, so give at least as many --site")
    recipe_source = create_recipe_file(name, epochs, changes)
    recipe = recipe_source.with_overrides({"version": version} if version else {}).load()
    if recipe.fit.sparsity:
        raise BadParameter("federated training cannot prune; set fit.sparsity to 0")
    with require_extra("federate"):
        from training.federation.server import (
            FederationLimits,
            FederationServer,
            check_output_directory,
        )
        from training.federation.transport import open_server

    check_output_directory(out)
    limits = FederationLimits(len(sites), fewest, 60 * gather_minutes, 60 * round_minutes)
    with open_server(
        listen, TlsSettings(certificate=certificate, key=key, trusted=trusted), sites
    ) as client_manager:
        terminal.stderr_console.print(f"Listening at {listen}")
        FederationServer(recipe, client_manager, limits, terminal.stderr_console).run(out)
    terminal.stdout_console.print(
        f"Wrote {out}. Each site now runs lungward calibrate on its val split."
    )


@app.command()
def client(
    server: Annotated[str, Option(metavar="HOST:PORT", help="As named in its certificate.")],
    data: DataOption,
    certificate: CertificateOption,
    key: KeyOption,
    trusted: CaCertificateOption,
    retry_minutes: Annotated[float, Option(min=0, help="Timeout for reaching the server.")] = 10,
    changes: DataOverridesOption = None,
) -> None:
    """Train on this site's images for a server. Only weights and counts are sent."""
    from core.config.settings import TlsSettings
    from training.recipe_file import build_evaluation_data_plan, parse_overrides

    overrides = parse_overrides(changes or ())
    build_evaluation_data_plan(overrides)  # validates the keys before connecting
    with require_extra("federate"):
        from training.federation.client import run_client
        from training.federation.site import Site

    tls = TlsSettings(certificate=certificate, key=key, trusted=trusted)
    with terminal.create_progress_bars() as progress:
        run_client(
            Site(data, overrides, progress), server, tls, 60 * retry_minutes, progress.console
        )
    terminal.stdout_console.print("The server has ended this site's session.")
