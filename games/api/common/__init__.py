"""What all API endpoints share: authentication, parsing, pagination, errors and the schema."""
