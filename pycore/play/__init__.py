"""The parts of a `Match`, each of which builds on the one before: timeline, onward, backward, looking."""
