"""The fault campaign: `python -m tests.campaign --help`."""
