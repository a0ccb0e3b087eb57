"""The parts of a `Match`, each built on the last: timeline, onward, backward, looking."""
