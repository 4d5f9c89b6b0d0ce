"""The shape of GURPS characters and catalogs."""
