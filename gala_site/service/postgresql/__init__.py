"""Django's PostgreSQL backend, made to fail at once while the server is down."""
