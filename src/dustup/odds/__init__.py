"""Exact chances, worked out from the referee's own rules."""
