"""Dustup referees Risus fights and World War Risus battles."""
