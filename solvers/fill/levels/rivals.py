"""The simplest second solutions, which rule out most drafts before any deduction is spent on them.

Where a path runs both ways along a square of four cells, its two links there can be turned to lie
across the square. That cuts off a loop, which a second such square can splice in elsewhere. The
result is a *rival*: the path cut in four places, with the three middle pieces in reverse order.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import accumulate
from operator import or_, xor

from solvers.fill.graph import Adjacency, Vertex
from solvers.fill.levels.seeds import Chance


def rival_cuts(steps: Adjacency) -> Iterator[tuple[Vertex, Vertex, Vertex, Vertex]]:
    """For each rival, the steps after which the path is cut."""
    squares = [
        (step, other - 1)
        for step in range(len(steps) - 1)
        for other in steps[step]
        if other > step + 2 and other - 1 in steps[step + 1]
    ]
    return ((a, b, c, d) for a, c in squares for b, d in squares if a < b < c < d)


class Rivals:
    """Which numbers rule out a path's rivals: it takes numbers in two of a rival's three pieces.

    A set of pieces is an integer, with a bit for the first piece of each rival, then a bit for the
    second piece of each, and then one for the third. So all the rivals are judged at once.
    """

    def __init__(self, steps: Adjacency) -> None:
        rivals = list(rival_cuts(steps))
        self._count = len(rivals)
        begin_or_end = [0] * len(steps)
        for rival, cuts in enumerate(rivals):
            for piece in range(3):
                bit = 1 << (piece * self._count + rival)
                begin_or_end[cuts[piece] + 1] ^= bit
                begin_or_end[cuts[piece + 1] + 1] ^= bit
        self._pieces_at = list(accumulate(begin_or_end, xor))

    def numberings(
        self, kept: Sequence[Vertex], groups: Sequence[Sequence[Vertex]], chance: Chance
    ) -> Iterator[list[Vertex]]:
        """Endless choices of steps to number: `kept`, and some of `groups`.

        Each begins with all the groups, and drops them in a random order unless a rival gets in.
        """
        with_pieces = [(group, self._pieces(group)) for group in groups]
        while True:
            order = chance.shuffled(with_pieces)
            in_earlier = list(accumulate([pieces for _, pieces in order], or_, initial=0))
            numbered, covered = list(kept), self._pieces(kept)
            while order:
                group, pieces = order.pop()
                if not self._rule_out_all(covered | in_earlier[len(order)]):
                    numbered += group
                    covered |= pieces
            yield sorted(numbered)

    def needs_each(self, numbered: Sequence[Vertex]) -> bool:
        """Whether a rival gets in without any one of the numbers between the first and last."""
        return not any(
            self._rule_out_all(self._pieces(step for step in numbered if step != spare))
            for spare in numbered[1:-1]
        )

    def _pieces(self, numbered: Iterable[Vertex]) -> int:
        return reduce(or_, map(self._pieces_at.__getitem__, numbered), 0)

    def _rule_out_all(self, first: int) -> bool:
        second = first >> self._count
        third = second >> self._count
        everyone = (1 << self._count) - 1
        return (first & second | first & third | second & third) & everyone == everyone
