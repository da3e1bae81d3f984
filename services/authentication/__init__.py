"""User accounts, passwords, logins and API tokens."""
