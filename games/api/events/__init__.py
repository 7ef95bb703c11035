"""The API's three ways to follow events: polling, the stream and webhooks."""
