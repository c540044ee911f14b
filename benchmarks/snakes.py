"""How the search grows, what the largest board's reply costs, and what a turn's picture costs."""

import random
import sys
from collections.abc import Callable
from functools import partial
from itertools import count

from benchmarks.timing import best_seconds, png_seconds
from handlers.snakes.answer import answer_route
from readers import read_board, write_board
from render.encoding import encode
from render.snakes import animate_route, draw_game
from solvers.snakes.board import MAX_SIZE, Board, Overshoot, Rules, move
from solvers.snakes.named import DEFAULT
from solvers.snakes.odds import odds
from solvers.snakes.race import win_chances
from solvers.snakes.random_board import random_board
from solvers.snakes.routes import fewest_rolls

SIZES = 250, 500, 1250, 2500
MOST_GROWTH = 1.5
"""In the search's time per square, from the smallest size to the largest."""
MOST_REPLY_RATIO = 25
MOST_TURN_RATIO = 1.5


def report(name: str, seconds: float, ratio: float | None = None) -> None:
    print(f"  {name:44}{seconds * 1000:9.2f} ms" + (f"{ratio:8.2f}×" if ratio else ""))


def search_seconds(board: Board) -> float:
    searches = MAX_SIZE // board.size
    return best_seconds(lambda: [fewest_rolls(board) for _ in range(searches)], 1) / searches


def search_is_linear() -> bool:
    """On boards with snakes only, so that the search has to visit every square."""
    print(f"Fewest rolls, and its time per square beside the first (target {MOST_GROWTH}×)")
    boards = [
        Board(tuple((head, head - 9) for head in range(12, size, 10)), size) for size in SIZES
    ]
    # The sizes take turns, in runs of equal work, so that a busy machine slows them all alike.
    rounds = [[search_seconds(board) for board in boards] for _ in range(25)]
    per_square = []
    for size, times in zip(SIZES, zip(*rounds, strict=True), strict=True):
        per_square.append(min(times) / size)
        report(f"{size} squares", min(times), per_square[-1] / per_square[0])
    return per_square[-1] <= MOST_GROWTH * per_square[0]


def crowded_board(jumps: int, die: int = 6) -> Board:
    chance = random.Random(0)
    sources = sorted(chance.sample(range(2, MAX_SIZE), jumps))
    return Board(
        tuple((source, chance.randrange(2, MAX_SIZE)) for source in sources),
        MAX_SIZE,
        Rules(die=die),
    )


def reply_to(board: Board, *, is_new: bool) -> Callable[[], object]:
    """Reading, solving, wording, drawing and encoding. A new board is in no cache."""
    free = (square for square in count(3) if square not in board.jump_from)

    def reply() -> object:
        # A jump to its own square changes the board, but neither its answer nor its picture.
        square = next(free)
        extra = f" {square}:{square}" if is_new else ""
        return answer_route(read_board(write_board(board) + extra), "jpg")

    return reply


def largest_reply_is_cheap() -> bool:
    largest = {
        "2,500 squares, random": random_board(1, MAX_SIZE),
        "2,500 squares, no jumps (417 rolls)": Board(size=MAX_SIZE),
        "2,500 squares, no jumps, die 2 (1,250 rolls)": Board(size=MAX_SIZE, rules=Rules(die=2)),
        "2,500 squares, 250 jumps of any length": crowded_board(250),
        "2,500 squares, 2,400 jumps of any length": crowded_board(2400),
    }
    ratios = []
    for title, is_new in (("seen before", False), ("never seen", True)):
        print(f"Whole reply for a board {title}, beside the default (target {MOST_REPLY_RATIO}×)")
        yardstick = best_seconds(reply_to(DEFAULT, is_new=is_new))
        report("default", yardstick, 1)
        for name, board in largest.items():
            seconds = best_seconds(reply_to(board, is_new=is_new), repeats=3)
            ratios.append(seconds / yardstick)
            report(name, seconds, ratios[-1])
    return max(ratios) <= MOST_REPLY_RATIO


def turn_is_cheap() -> bool:
    print(f"Drawing and encoding a turn, beside a default PNG save (target {MOST_TURN_RATIO}×)")
    ratios = []
    for players in (2, 8):
        tokens = {seat: 84 - 9 * seat for seat in range(players)}
        draw = partial(draw_game, DEFAULT, tokens, last=(0, move(DEFAULT, 24, 4)))
        yardstick = png_seconds(draw())
        seconds = best_seconds(lambda draw=draw: encode(draw()))
        ratios.append(seconds / yardstick)
        report(f"{players} players, up the longest ladder", seconds, ratios[-1])
    return max(ratios) <= MOST_TURN_RATIO


def report_other_costs() -> None:
    print("Other costs, the first time unless said")
    boards = {
        "default": DEFAULT,
        "2,500 random": random_board(1, MAX_SIZE),
        "2,500, die 2, restart": Board(
            size=MAX_SIZE, rules=Rules(die=2, overshoot=Overshoot.RESTART)
        ),
        "2,500, 2,400 jumps, die 20": crowded_board(2400, die=20),
    }
    for name, board in boards.items():
        race = partial(win_chances, board, [1, 20, 40, 60])
        report(f"odds, {name}", best_seconds(partial(odds, board), repeats=1))
        report("  win chances", best_seconds(race, repeats=1))
        report("  again" if race() else "  again (withheld: too slow a race)", best_seconds(race))
    moves = fewest_rolls(DEFAULT).moves
    report("animation, default", best_seconds(partial(animate_route, DEFAULT, moves), repeats=1))


def main() -> int:
    results = [search_is_linear(), largest_reply_is_cheap(), turn_is_cheap()]
    report_other_costs()
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
