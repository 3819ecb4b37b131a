"""Geometry in whole hundredths of an inch: sight, cover and routes."""
