"""The HTTP server: the console, the API, health and metrics."""
