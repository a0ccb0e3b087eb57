"""Chapter 10: the Breaker cycle, and what each possibility does."""
