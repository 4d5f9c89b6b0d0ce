"""Melee: The Eternal Adventure."""
