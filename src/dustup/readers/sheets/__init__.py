"""The shapes that characters come in. `readers/sheet.py` is the way in."""
