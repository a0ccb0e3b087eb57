"""What two or more possibilities have in common, as classes for their definitions to build on."""
