"""Settings, logging, errors, and the domain types that all packages share."""

__version__ = "0.1.0"
