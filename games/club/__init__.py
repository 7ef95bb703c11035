"""The club that runs the site: its identity, its roles, its members, and who may join and look."""
