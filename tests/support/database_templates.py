"""Migrated, empty databases that tests copy, because a copy is faster than every migration."""

import shutil
from functools import cache

from core.config.settings import Settings
from core.files import make_private_directory
from db.database import Database

SQLITE_FILENAME = "lungward.db"


class DatabaseTemplates:
    """Creates each template on first use, by running the real migrations in `directory`."""

    def __init__(self, directory):
        self._directory = directory
        self._get_postgres_template = cache(self._create_postgres_template)

    def copy_sqlite(self, settings):
        """Create the SQLite file of `settings`, unless it exists or they name PostgreSQL."""
        path = settings.data_dir / SQLITE_FILENAME
        if settings.database_url or path.exists():
            return
        if not (template := self._directory / SQLITE_FILENAME).exists():
            self._migrate(database_url=None)
        make_private_directory(settings.data_dir)
        shutil.copy(template, path)

    def copy_postgres(self, server):
        """Create a migrated database on `server`, and return its name."""
        return server.new_database(template=self._get_postgres_template(server))

    def _create_postgres_template(self, server):
        name = server.new_database()
        self._migrate(server.url(name))
        return name

    def _migrate(self, database_url):
        Database(Settings(data_dir=self._directory, database_url=database_url)).engine.dispose()
