"""Chapter 10: the Breaker cycle, and each possibility's one definition."""

from pycore.breakers import cycle, possibilities
