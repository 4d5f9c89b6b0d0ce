"""Forms, and the editors of modifiers, Combinations and templates."""
