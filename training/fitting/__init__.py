"""The training loop and its components: batches, objectives, schedules and checkpoints."""
