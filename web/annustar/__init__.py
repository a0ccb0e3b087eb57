"""The page, and the tools that build it."""
