"""How models perform in service: agreement with readers, and drift."""
