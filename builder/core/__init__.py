"""What all games share: numbers, breakdowns, findings, sheets and the Game protocol."""
