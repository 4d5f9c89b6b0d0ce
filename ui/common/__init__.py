"""What the screens share: colours, small widgets, dialogs, tables and background work."""
