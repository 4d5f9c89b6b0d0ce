"""A character's other tabs: details, combat, the advisor and the printed sheet."""
