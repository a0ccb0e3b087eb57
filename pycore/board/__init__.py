"""Chapter 11: turns, the night and the markers, with as much of the Main Board and the sheets as Breakers need."""
