"""The window. It shows and edits; every number comes from the builder."""
