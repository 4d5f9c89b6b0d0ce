"""The reference resolver. It reads combat cards, switches and its own rule tables."""
