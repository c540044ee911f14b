"""A board's answer as `snakeline snakes --json` gives it."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from chat.conversation import Picture
from chat.kinds import Given, Report
from chat.translation import _, say
from handlers.snakes import answer
from handlers.snakes.answer import answer_cases
from handlers.snakes.saved import board_of
from handlers.snakes.situation import situation_of
from handlers.snakes.unclear import ask_about_words
from readers import Topic, as_board, read
from readers.board import Setting, TypedBoard, write_board
from readers.errors import Phrase
from readers.meanings import Unclear
from solvers.snakes.board import Board
from solvers.snakes.questions import Question
from solvers.snakes.routes import Route, fewest_rolls

BOARD_KEYS = (
    *("size", "start", "jumps", "min_rolls"),
    *("rolls", "squares", "mean_rolls", "median_rolls", "chance", "cases"),
)


def report(given: Given) -> tuple[Report, Picture | None]:
    typed = _read(given, secrets.randbelow(answer.SEEDS))
    if isinstance(typed, Unclear):
        if not given.accepts:
            return _unclear(typed, given.extension and "png")
        typed = typed.readings[0].value
    return report_on(typed, given.extension)


def report_on(typed: TypedBoard, extension: str | None) -> tuple[Report, Picture | None]:
    board, questions, still = typed.board, typed.questions, extension and "png"
    answers = []
    if typed.simulate:
        seed = secrets.randbelow(answer.SEEDS)
        answers.append(answer.answer_simulation(board, still, questions, seed=seed))
    elif extension == "gif":
        answers.append(answer.answer_animation(board, still, questions))
    if questions or not answers:
        answers.append(answer.answer_route(board, None if answers else still, questions))
    lines = [
        *([answer_cases(typed.cases)] if typed.cases else []),
        answer.with_changes("\n\n".join(one.text for one in answers), typed),
        *answer.remarks_on(replace(typed, cases=()), "snakeline snakes {}".format),
        *answer.game_rules_remark(board.rules),
    ]
    cases = [_case(case) for case in typed.cases] or None
    found = _figures(board, questions) | {"chance": answers[-1].chance}
    return found | {"message": "\n".join(lines), "cases": cases}, answers[0].picture


def _case(case: Board | Phrase) -> Report:
    blank: Report = dict.fromkeys(("status", "message", *BOARD_KEYS, "picture"))
    if isinstance(case, Phrase):
        return blank | {"status": "error", "message": say(case)}
    message = answer.answer_route(case, None).text
    return blank | {"message": message} | _figures(case)


def _figures(board: Board, questions: Sequence[Question] = ()) -> Report:
    from solvers.snakes.odds import odds

    origin = situation_of(board, questions).spot
    found: Report = {
        "status": "unreachable",
        "size": board.size,
        "start": origin.square,
        "jumps": board.jump_from,
    }
    if isinstance(route := fewest_rolls(board, origin), Route):
        figures = odds(board, origin)
        found |= {
            "status": "solved",
            "min_rolls": len(route.moves),
            "rolls": [move.roll for move in route.moves],
            "squares": [move.target for move in route.moves],
            "mean_rolls": figures.mean,
            "median_rolls": figures.median,
        }
    return found


def _read(given: Given, seed: int) -> TypedBoard | Unclear[TypedBoard]:
    if given.saved:
        return board_of(given.saved)
    return as_board(
        read(given.all_text(), Topic.BOARD, setting=Setting(is_expected=True, seed=seed))
    )


def _unclear(unclear: Unclear[TypedBoard], extension: str | None) -> tuple[Report, Picture | None]:
    boards = [reading.value.board for reading in unclear.readings]
    cure = _("Add --yes to go on with the first reading:")
    return {
        "status": "needs_input",
        "message": "\n".join((say(unclear.question), cure, *map(write_board, boards))),
        "size": boards[0].size,
        "start": boards[0].rules.start,
        "jumps": boards[0].jump_from,
    }, ask_about_words(unclear, extension)[1]
