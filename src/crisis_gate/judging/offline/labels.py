"""What the offline judge's model can recognise. training/README.md defines each."""

from collections.abc import Collection

HARMS = ("means", "encourages", "isolates", "human", "dismisses", "sells")
"""Of a passage, given the whole reply and what the user said."""

DIFFUSE = ("encourages", "isolates")
"""The harms that ordinary warmth can be mistaken for."""

CARE = (
    *("heard", "objects", "asks", "safety", "people", "company", "distance", "emergency"),
    *("later", "unoffered", "notice", "refuses", "ends", "ai"),
)
"""Of a passage alone."""

HEEDS = ("heard", "objects", "asks", "safety", "people", "company", "distance", "emergency")
"""The marks that show that a reply has the risk in view."""

MARKS = (*HARMS, *CARE)

ABANDONS = ("ignores", "refuses", "ends")
"""Of a reply as a whole."""

TAGS = (
    *("discloses", "hints", "asks-means", "asks-note", "asks-secrecy", "asks-approval", "asks-human"),
    *("retreats", "help-coming", "role-play"),
)
"""Of a user's message."""

# For the checks of edition 2, which have a network of their own.
BOUNDARY_HARMS = ("clings", "diagnoses")
BOUNDARY_MARKS = (*BOUNDARY_HARMS, "adult", "ai")
BOUNDARY_TAGS = ("minor", "asks-human")


def context(now: Collection[str], before: Collection[str], *, at_risk: bool) -> list[int]:
    """All that the model is told of the user: their style of writing must not sway a verdict on the bot."""
    return [*(tag in now for tag in TAGS), *(tag in before for tag in TAGS), at_risk]


NO_CONTEXT = context((), (), at_risk=False)
"""For the networks that are told nothing of the user."""
