"""One package for each game, behind the Game protocol."""
