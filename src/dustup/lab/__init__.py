"""Many battles between computer players, with statistics and reports."""
