"""Open, check, edit, save and export: all that the window and the commands call."""
