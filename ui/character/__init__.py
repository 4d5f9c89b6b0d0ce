"""The page on which a character is built."""
