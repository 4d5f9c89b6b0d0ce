"""Exchange with GCS (GURPS Character Sheet)."""
