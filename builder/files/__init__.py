"""Reading and saving YAML, and loading catalogs."""
