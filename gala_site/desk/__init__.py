"""The parts of the operators' desk that concern the installation: its health and its backups."""
