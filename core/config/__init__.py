"""Settings, their validation, and the options that they share with commands."""
