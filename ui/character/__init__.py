"""The page on which one character is built."""
