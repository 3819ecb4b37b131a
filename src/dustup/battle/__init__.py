"""The rules of World War Risus, B1 to B17, as pure functions."""
