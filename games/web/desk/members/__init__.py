"""The desk's pages on members: the list, importing one, and invitations."""
