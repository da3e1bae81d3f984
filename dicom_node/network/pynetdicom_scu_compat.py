"""The reliance on pynetdicom's internals that only the SCU has. See also `pynetdicom_compat`."""

from pynetdicom import _config


def enable_unparsed_sending() -> None:
    """Make `send_c_store` send a path's data set as it is, without parsing and encoding it."""
    _config.STORE_SEND_CHUNKED_DATASET = True
