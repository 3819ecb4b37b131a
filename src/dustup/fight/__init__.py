"""The rules of Risus fights, F1 to F19, and the options O1 to O10, as pure functions."""
