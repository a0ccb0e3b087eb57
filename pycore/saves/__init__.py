"""The format, its checks, and migrations. docs/saves.md describes them."""
