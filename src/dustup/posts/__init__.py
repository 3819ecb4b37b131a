"""Events and history as prose, in each forum's format."""
