"""The Gathering."""
