"""Format 2, where it differs from 1. Frozen by `tests/fixtures/format-2/shapes.json`."""
