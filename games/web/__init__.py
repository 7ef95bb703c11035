"""The pages. Thin: parse, authorise, call an action, show the result."""
