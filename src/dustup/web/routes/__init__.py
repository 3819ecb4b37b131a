"""The JSON API, a module to a subject, and the pages."""
