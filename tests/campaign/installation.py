"""Runs Lungward and its servers as real processes, and injects faults into them."""

import json
import os
import resource
import shutil
import signal
import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress

from core.config.settings import ListenerSettings
from dicom_node.network.mock_pacs import LOOPBACK, find_free_port
from tests.campaign.hung_destinations import HUNG_DESTINATIONS, run_hung_destinations
from tests.support import servers
from tests.support.command import LUNGWARD, get_child_pids, run_lungward

SENDER_AE_TITLES = [f"ROOM{index}" for index in range(1, 9)]
GB_PER_STUDY = 0.012
HEADROOM_GB = 3


class RestartableServer:
    """Wraps the context manager factory `run_server`. `handle` is the value that it yields."""

    def __init__(self, run_server):
        self._run_server = run_server
        self._stack = ExitStack()

    def __enter__(self):
        self.handle = self._stack.enter_context(self._run_server())
        return self

    def __exit__(self, *_):
        self._stack.close()

    @contextmanager
    def simulate_outage(self):
        """Stop the server during the block, then restart it on the same port."""
        self._stack.close()
        yield
        self.__enter__()


class LungwardProcess:
    """A `lungward` process that logs to a pipe, as under systemd, so it can log on a full disk."""

    def __init__(self, name, arguments, directory, environment):
        self.name = name
        self._log_path = directory / f"{name}.log"
        self._options = {"args": [LUNGWARD, *arguments], "cwd": directory, "env": environment}

    def __enter__(self):
        self.process = subprocess.Popen(**self._options, stderr=subprocess.PIPE)
        threading.Thread(target=self._copy_log, args=(self.process,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def _copy_log(self, process):
        with self._log_path.open("ab", buffering=0) as log, process.stderr:
            log.writelines(process.stderr)

    def get_child_pids(self):
        """Return the PIDs of this process's children, by role."""
        return get_child_pids(self.process)


class Installation:
    """Orthanc and Lungward, which run until the `ExitStack` `stack` is closed.

    With `is_embedded`, Lungward is one `serve` on SQLite. Otherwise it is two listeners and three
    workers on PostgreSQL and Redis. `study_count` determines the disk space that it may use.
    """

    def __init__(self, directory, stack, *, is_embedded, study_count, listener_settings):
        self.directory = directory
        self.listeners = [
            ListenerSettings(port=find_free_port()) for _ in range(1 if is_embedded else 2)
        ]
        self.min_free_bytes = (
            shutil.disk_usage(directory).free - (study_count * GB_PER_STUDY + HEADROOM_GB) * 1e9
        )
        pacs_port = find_free_port()
        redis_port = find_free_port()
        orthanc_configuration = {
            "DicomModalities": {"lungward": ["LUNGWARD", LOOPBACK, self.listeners[-1].port]}
        }
        self.pacs = stack.enter_context(
            RestartableServer(
                lambda: servers.run_orthanc(directory, pacs_port, orthanc_configuration)
            )
        )
        peers = [
            {"ae_title": ae_title, "host": LOOPBACK, "results_to": "ORTHANC"}
            for ae_title in SENDER_AE_TITLES
        ]
        peers.append({"ae_title": "ORTHANC", "host": LOOPBACK, "port": pacs_port})
        self.environment = {
            "LUNGWARD_DATA_DIR": str(directory / "data"),
            "LUNGWARD_PEERS": json.dumps(peers),
            "LUNGWARD_DESTINATIONS": json.dumps(stack.enter_context(run_hung_destinations())),
            "LUNGWARD_RULES": json.dumps([{"destinations": ["ORTHANC", *HUNG_DESTINATIONS]}]),
            "LUNGWARD_LISTENER__CT_QUIET_SECONDS": str(listener_settings.ct_quiet_seconds),
            "LUNGWARD_LISTENER__NOTICE_DELAY_SECONDS": str(listener_settings.notice_delay_seconds),
            "LUNGWARD_WEB__PORT": str(find_free_port()),
            "LUNGWARD_LEAST_FREE_GB": str(self.min_free_bytes / 1e9),
        }
        self.postgres = self.redis = None
        if is_embedded:
            self.protected_commands = []
            self.killable_commands = [self._create_command("serve", "serve", self.listeners[0])]
        else:
            self.postgres = stack.enter_context(servers.run_postgres())
            self.redis = stack.enter_context(
                RestartableServer(lambda: servers.run_redis(directory, redis_port))
            )
            self.environment["LUNGWARD_BROKER_URL"] = self.redis.handle
            self.environment["LUNGWARD_DATABASE_URL"] = self.postgres.url("postgres")
            listeners = [
                self._create_command(f"listen{index}", "listen", self.listeners[index])
                for index in (0, 1)
            ]
            workers = [
                self._create_command(f"work{index}", "work", self.listeners[0])
                for index in range(3)
            ]
            # One listener and one worker are never killed, as restarts would hide a memory leak.
            self.protected_commands = [listeners.pop(0), workers.pop(0)]
            self.killable_commands = listeners + workers
        for command in self.commands:
            stack.enter_context(command)

    @property
    def commands(self):
        """All long-running `lungward` processes."""
        return self.protected_commands + self.killable_commands

    def run(self, *arguments):
        """Run a command in this installation, and return its `CompletedProcess`."""
        return run_lungward(*arguments, cwd=self.directory, env=self.environment)

    def kill(self, role, rng):
        """Send SIGKILL to a random child process that has `role`, if there is one."""
        if pids := [
            pid
            for command in self.killable_commands
            for name, pid in command.get_child_pids().items()
            if name.partition("-")[0] == role
        ]:
            with suppress(ProcessLookupError):
                os.kill(rng.choice(pids), signal.SIGKILL)

    def kill_supervisor(self, rng):
        """Kill a random supervisor, wait until its children have exited, and restart it."""
        command = rng.choice(self.killable_commands)
        orphans = command.get_child_pids().values()
        command.process.kill()
        command.process.wait()
        servers.wait_until(lambda: not any(map(servers.is_process_alive, orphans)))
        command.__enter__()
        # A command exits if the database is down when it starts, so the next fault has to wait.
        servers.wait_until(command.get_child_pids)

    @contextmanager
    def simulate_broker_data_loss(self):
        """Delete the broker's messages. Redis, if used, is stopped during the block."""
        with self.redis.simulate_outage() if self.redis else ExitStack():
            shutil.rmtree(self.directory / "data/broker", ignore_errors=True)
            yield

    @contextmanager
    def simulate_low_disk_space(self):
        """Reduce free disk space to below `least_free_gb` during the block."""
        filler_path = self.directory / "filler"
        with filler_path.open("wb") as file:
            size = shutil.disk_usage(self.directory).free - self.min_free_bytes + 2e8
            # Other processes share the disk, so `size` may be negative.
            os.posix_fallocate(file.fileno(), 0, max(int(size), 1))
        yield
        filler_path.unlink()

    @contextmanager
    def simulate_full_disk(self):
        """Make every file write fail during the block. RLIMIT_FSIZE needs no separate volume."""
        pids = [pid for command in self.commands for pid in command.get_child_pids().values()]

        def set_file_size_limit(size):
            for pid in pids:
                with suppress(ProcessLookupError):
                    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        set_file_size_limit(0)
        yield
        set_file_size_limit(resource.RLIM_INFINITY)

    def _create_command(self, name, command, listener):
        port_variable = {"LUNGWARD_LISTENER__PORT": str(listener.port)}
        return LungwardProcess(
            name, [command], self.directory, os.environ | self.environment | port_variable
        )
