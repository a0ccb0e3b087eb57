"""Python on the host: it builds the site, serves it, and runs the project's checks."""
