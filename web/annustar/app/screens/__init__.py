"""What each part of the page needs: a template's context, as plain values that can be compared."""

from typing import Any

Context = dict[str, Any]
