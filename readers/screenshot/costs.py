"""One scale for all evidence: what it costs a reading to suppose something.

The cheapest reading wins. If another is within the margin of it, the user is asked.
"""

FREE = 0.0
SLIGHT = 0.3
POSSIBLE = 0.6
"""Inside the margin: by itself it leads to a question."""
MARGIN = 1.0
UNUSUAL = 1.5
"""Outside the margin, but solvability can make it a question."""
UNSOLVABLE = 2.0
UNLIKELY = 2.5
FAR_FETCHED = 3.5
"""More than solvability can make up for, so a clearly read cell is never changed to suit it."""
HOPELESS = 5.5
"""A picture with no cheaper reading than this is not of this puzzle."""


NO_START = UNLIKELY
"""Nearly every game shows where to start."""
