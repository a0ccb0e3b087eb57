"""A step on screen: its picture and name, what to do, and its open question or one of its results."""

from annustar.app.screens.scene.layout import announcement, layout_of, regions

__all__ = ["announcement", "layout_of", "regions"]
