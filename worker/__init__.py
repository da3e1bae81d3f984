"""The service processes: listener, Celery workers, scheduler and supervisor."""
