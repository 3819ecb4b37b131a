"""Saved games: history, undo, SQLite and export."""
