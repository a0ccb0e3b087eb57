"""What a match can tell a screen or a script. Nothing here changes it."""
