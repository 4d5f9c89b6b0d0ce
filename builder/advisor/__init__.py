"""Cheaper ways to the same GURPS character."""

ADVISED_GAME = "gurps"
