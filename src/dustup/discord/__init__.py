"""The bot: a third face, with no rules and no secrets of its own."""
