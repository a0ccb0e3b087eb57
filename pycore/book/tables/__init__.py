"""The tables that the book has and we lack: our stand-ins, or what the players' book says."""
