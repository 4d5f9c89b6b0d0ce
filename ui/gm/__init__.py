"""The GM's desk and the campaign editor."""
