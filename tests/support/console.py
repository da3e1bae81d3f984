"""Serves the console and the API over real HTTP, on an `AppContext`."""

import re
import threading
from contextlib import contextmanager

import httpx2
import uvicorn

from core.config.options import Role
from dicom_node.network.mock_pacs import LOOPBACK, find_free_port
from services.authentication import accounts, tokens
from tests.support.servers import wait_until
from web.server import create_app

PASSWORD = "correct horse battery"
STOW_HEADERS = {"Content-Type": 'multipart/related; type="application/dicom"; boundary=edge'}


class ConsoleHarness:
    """Opens HTTP clients for a running console. Adds a user named after each of `roles`."""

    def __init__(self, context, port, roles=Role):
        self.database = context.database
        self.base_url = f"http://{LOOPBACK}:{port}"
        for role in roles:
            accounts.add_user(self.database, role, role, PASSWORD, "test")

    def open_anonymous_client(self, **options):
        """Return a client with no credentials. `options` go to `httpx2.Client`."""
        return httpx2.Client(base_url=self.base_url, trust_env=False, timeout=120, **options)

    def open_login_client(self, name):
        """Return a client logged in as user `name`, with its CSRF token in the attribute `csrf`."""
        client = self.open_anonymous_client()
        assert client.post("/login", data={"name": name, "password": PASSWORD}).status_code == 303
        client.csrf = re.search(r'name="csrf" value="(\w+)"', client.get("/account").text)[1]
        return client

    def open_token_client(self, name):
        """Return a client that sends a new API token of user `name`."""
        with self.database.write() as transaction:
            user = accounts.get_user(transaction.session, name)
            secret = tokens.create_token(transaction, user, "test", 1, "test")
        return self.open_anonymous_client(headers={"Authorization": f"Bearer {secret}"})


@contextmanager
def run_web_server(context, port=None, roles=Role):
    """Serve the console for `context` in a thread, and yield its `ConsoleHarness`."""
    port = port or find_free_port()
    server = uvicorn.Server(
        uvicorn.Config(create_app(context), LOOPBACK, port, log_level="critical")
    )
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        wait_until(lambda: server.started)
        yield ConsoleHarness(context, port, roles)
    finally:
        server.should_exit = True
        thread.join()


def encode_multipart(*contents):
    """Return a STOW-RS body for `STOW_HEADERS`, with one part for each of `contents`."""
    part_header = b"--edge\r\nContent-Type: application/dicom\r\n\r\n"
    return b"".join(part_header + content + b"\r\n" for content in contents) + b"--edge--\r\n"
