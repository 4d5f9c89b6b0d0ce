"""GURPS Fourth Edition."""
