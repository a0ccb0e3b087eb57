"""Pieces, sheets and creatures, and the rolls and rankings that rest on them. Both chapters use these."""
