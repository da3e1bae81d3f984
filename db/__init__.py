"""The database: schema, migrations, transactions and all SQL queries."""
