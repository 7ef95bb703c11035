"""The REST API. Thin: parse, authorise, call an action, show the result."""
