"""A board's answer as `snakeline snakes --json` gives it."""

import secrets

from chat.conversation import Picture
from chat.kinds import Given, Report
from handlers.snakes import answer
from readers.board import TypedBoard, read_typed_board
from readers.board.stored import load_board
from readers.text import decode_text
from solvers.snakes.routes import Route, fewest_rolls

KEYS = "size", "start", "jumps", "min_rolls", "rolls", "squares", "mean_rolls", "median_rolls"


def report(given: Given) -> tuple[Report, Picture | None]:
    from solvers.snakes.odds import odds

    seed = secrets.randbelow(answer.SEEDS)
    typed = _read(given, seed)
    board, still = typed.board, given.extension and "png"
    if typed.simulate:
        answered = answer.answer_simulation(board, still, seed)
    elif given.extension == "gif":
        answered = answer.answer_animation(board, still)
    else:
        answered = answer.answer_route(board, still)
    remarks = answer.remarks_on(typed, "snakeline snakes {}".format)
    found: Report = {
        "status": "unreachable",
        "message": "\n".join((answered.text, *remarks)),
        "size": board.size,
        "start": board.start,
        "jumps": board.jump_from,
    }
    if isinstance(route := fewest_rolls(board), Route):
        figures = odds(board)
        found |= {
            "status": "solved",
            "min_rolls": len(route.moves),
            "rolls": [move.roll for move in route.moves],
            "squares": [move.target for move in route.moves],
            "mean_rolls": figures.mean,
            "median_rolls": figures.median,
        }
    return found, answered.picture


def _read(given: Given, seed: int) -> TypedBoard:
    if given.saved:
        return TypedBoard(load_board(given.saved.puzzle))
    if given.file is None:
        return read_typed_board(given.text, fresh_seed=seed)
    text = answer.board_in_file(decode_text(given.file), given.text)
    return read_typed_board(text, fresh_seed=seed)
