"""Carries out orders on saved games, the computer's replies included."""
