"""Forms: one input for each field that a game or a campaign declares."""
