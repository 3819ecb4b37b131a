"""Advice and computer players. They see the state, and never the game's dice."""
