"""The federation server: distributes weights, averages the sites' updates, writes the bundle."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from operator import add
from pathlib import Path

import numpy as np
from flwr.common import FitIns, FitRes, GetPropertiesIns, ReconnectIns, parameters_to_ndarrays
from flwr.server import SimpleClientManager
from flwr.server.client_proxy import ClientProxy
from flwr.server.server import fit_clients, reconnect_clients
from flwr.server.strategy import FedAvg
from flwr.server.superlink.fleet.grpc_bidi.grpc_bridge import GrpcBridgeClosed
from pydantic import ValidationError
from rich.console import Console

from core.errors import SettingsError
from core.files import write_durably
from models.bundle import MANIFEST_FILENAME
from models.network import Network
from training.bundle_writer import write_uncalibrated_bundle
from training.data.recipe_checks import DatasetStatistics, restrict_recipe_to_data
from training.federation.transport import RoundConfig, assign_weights, serialise_weights
from training.fitting.checkpoint import Checkpoint
from training.pipeline import build_initial_network
from training.recipe import Recipe

DISCONNECT_TIMEOUT_SECONDS = 10


@dataclass(frozen=True)
class FederationLimits:
    """How many sites are listed and required per round, and how long to wait for them."""

    site_count: int
    min_site_count: int
    join_timeout_seconds: float
    round_timeout_seconds: float


@dataclass
class FederationServer:
    """Runs federated averaging over the sites connected to `client_manager`."""

    recipe: Recipe
    client_manager: SimpleClientManager
    limits: FederationLimits
    console: Console
    _executor: ThreadPoolExecutor = field(init=False)

    def run(self, output_directory: Path) -> None:
        """Run all rounds and write an uncalibrated bundle to `output_directory`.

        If it holds a checkpoint of the same recipe, resume after the last completed round.
        """
        # Never joined: after Ctrl-C, its threads exit only once the connections are closed.
        self._executor = ThreadPoolExecutor(self.limits.site_count)
        output_directory.mkdir(parents=True, exist_ok=True)
        recipe_json = self.recipe.model_dump_json(exclude={"version"})
        fingerprint = hashlib.sha256(recipe_json.encode()).hexdigest()[:16]
        if not (census_path := output_directory / f"{fingerprint}.census.json").exists():
            self.client_manager.wait_for(self.limits.site_count, self.limits.join_timeout_seconds)
            census = self._collect_census()
        else:
            census = DatasetStatistics.model_validate_json(census_path.read_bytes())
        effective_recipe, network = build_initial_network(
            restrict_recipe_to_data(self.recipe, census, self.console)
        )
        write_durably(census_path, census.model_dump_json().encode())
        checkpoint = Checkpoint(output_directory / f"{fingerprint}.checkpoint.npz")
        checkpoint.restore_snapshot("network", network.model.variables)
        state = checkpoint.state
        round_count = sum(stage.epochs for stage in effective_recipe.fit.stages)
        while state.step < round_count:
            round_config = RoundConfig(
                written=self.recipe, learnt=effective_recipe, number=state.step
            )
            image_counts = self._run_round(round_config, network)
            site_summary = ", ".join(
                f"{site} ({count} images)" for site, count in sorted(image_counts.items())
            )
            if len(image_counts) >= self.limits.min_site_count:
                state.step += 1
                checkpoint.take_snapshot("network", network.model.variables)
                checkpoint.save()
                self.console.print(f"Round {state.step} of {round_count}: {site_summary}")
            else:
                self.console.print(
                    f"Round {state.step + 1} will be repeated: too few sites responded"
                )
        disconnect_requests = [(site, ReconnectIns(None)) for site in self._wait_for_sites(0)]
        reconnect_clients(disconnect_requests, None, DISCONNECT_TIMEOUT_SECONDS)
        write_uncalibrated_bundle(effective_recipe, network, output_directory)
        checkpoint.delete()
        census_path.unlink()

    def _wait_for_sites(self, min_count: int) -> list[ClientProxy]:
        if len(self.client_manager) < min_count:
            self.console.print(f"Waiting for {min_count} sites")
        while len(sites := list(self.client_manager.all().values())) < min_count:
            self.client_manager.wait_for(min_count)
        return sites

    def _collect_census(self) -> DatasetStatistics:
        request = GetPropertiesIns({"recipe": self.recipe.model_dump_json()})

        def request_census(site: ClientProxy) -> DatasetStatistics | None:
            with suppress(GrpcBridgeClosed, KeyError, ValidationError):
                response = site.get_properties(request, self.limits.round_timeout_seconds, None)
                return DatasetStatistics.model_validate_json(response.properties["census"])
            self.console.print(f"{site.cid}: returned no valid image counts")
            return None

        responses: list[DatasetStatistics] = []
        while len(responses) < self.limits.min_site_count:
            sites = self._wait_for_sites(self.limits.min_site_count)
            responses = [*filter(None, self._executor.map(request_census, sites))]
        return reduce(add, responses)

    def _run_round(self, round_config: RoundConfig, network: Network) -> dict[str, int]:
        """Run one round, and return the image count of each site whose response is valid.

        `network` is updated only if there are at least `min_site_count` of them.
        """
        request = FitIns(serialise_weights(network), {"round": round_config.model_dump_json()})
        requests = [(site, request) for site in self._wait_for_sites(self.limits.min_site_count)]
        timeout = self.limits.round_timeout_seconds
        responses, _ = self._executor.submit(
            fit_clients, requests, len(requests), timeout, 0
        ).result()
        for name in sorted(
            {site.cid for site, _ in requests} - {site.cid for site, _ in responses}
        ):
            self.console.print(f"{name}: disconnected, or exceeded --round-minutes")
        valid_responses = []
        for site, response in responses:
            if is_valid_update(response, network):
                valid_responses.append((site, response))
            else:
                self.console.print(f"{site.cid}: sent invalid weights; disconnecting it")
                reconnect_clients([(site, ReconnectIns(None))], None, DISCONNECT_TIMEOUT_SECONDS)
        if len(valid_responses) >= self.limits.min_site_count:
            averaged, _ = FedAvg().aggregate_fit(round_config.number, valid_responses, [])
            assign_weights(network, averaged)
        return {site.cid: response.num_examples for site, response in valid_responses}


def check_output_directory(output_directory: Path) -> None:
    """Raise SettingsError if `output_directory` already contains a bundle."""
    if (output_directory / MANIFEST_FILENAME).exists():
        raise SettingsError(f"{output_directory}: holds a bundle already; choose another directory")


def is_valid_update(response: FitRes, network: Network) -> bool:
    """Return True if `response` has images, and finite float32 weights shaped like `network`."""
    try:
        arrays = parameters_to_ndarrays(response.parameters)
    except EOFError, ValueError:
        return False
    return (
        response.num_examples > 0
        and [array.shape for array in arrays]
        == [variable.shape for variable in network.get_variables().values()]
        and all(array.dtype == np.float32 and np.isfinite(array).all() for array in arrays)
    )
