"""The pages that start a game: the lobby, challenges, invitations and the computer."""
