"""Data only: each game's catalogs, the campaigns and the examples."""
