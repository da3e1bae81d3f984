"""The `lungward` command. Commands import heavy modules lazily, to keep startup fast."""
