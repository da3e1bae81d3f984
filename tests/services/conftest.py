"""Fixtures shared by the tests of the services."""

import re

import pytest

from core.config.loading import load_settings
from tests.support.requirements import REPOSITORY


@pytest.fixture
def make_routed_service(make_service, tmp_path):
    """A `make_service` that also delivers to one destination of the manual's example."""

    def make_from_documented_example(name, changes, **settings):
        manual = (REPOSITORY / "docs/health-record.md").read_text()
        (path := tmp_path / "example.toml").write_text(
            re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
        )
        example = load_settings(path)
        rule = example.rules[0].model_copy(update={"destinations": ("PACS", name)})
        destination = example.get_destination(name).model_copy(update=changes)
        return make_service(destinations=[destination], rules=[rule], **settings)

    return make_from_documented_example
