"""Readers of what people type and save: sheets, scenarios and orders."""
