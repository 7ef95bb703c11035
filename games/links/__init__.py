"""Links to other clubs: what two sites tell each other, so that their members can play."""
