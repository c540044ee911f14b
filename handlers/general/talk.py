"""Replies to words that hold no puzzle, and to words that were not understood."""

from dataclasses import replace

from chat.context import Context
from chat.conversation import Button, Reply
from chat.translation import _, say
from handlers.board_picture import correct as board_picture
from handlers.fill import correct, editor, hints_first, solve
from handlers.game import automatic, roll
from handlers.general import start
from handlers.general.scene import Scene
from handlers.play import messages as play
from handlers.play import moves
from handlers.play.puzzle import one_more
from handlers.play.result import puzzle_button, sort_of
from handlers.play.show import ways_to_help
from readers import no_board_error, no_grid_error
from readers.errors import InputError, phrase
from readers.meanings import Talk, Unclear, Wish, Word
from store.attempts import Attempt
from store.saved_answer import View


async def reply_to(context: Context, scene: Scene, said: Talk) -> Reply:
    if said.wish and said.wish.lasts:
        return await hints_first.choose(context, wanted=said.wish.is_hint)
    reply = await _in_play(context, scene, said)
    if not reply and (said.wish or not (scene.is_at_play or scene.is_in_game)):
        reply = await _about_answer(context, scene, said)
    if reply:
        return reply
    is_idle = not (scene.is_in_game or scene.is_at_play or context.request.command)
    if said.word is Word.ANOTHER and is_idle and context.request.chat.private:
        return await one_more(context)
    if context.request.command == "snakes":
        raise no_board_error(Unclear())
    if context.request.command or (said.wish and said.word is not Word.THANKS):
        if scene.is_overheard:
            return Reply()
        return solve.ask_for_puzzle(wants_hint=scene.wants_hint or said.wish is Wish.HINT)
    return await _courtesy(context, scene, said.word)


async def not_followed(context: Context, scene: Scene, unclear: Unclear[object]) -> Reply:
    """For a message of which no reading can be offered."""
    if scene.is_overheard:
        return Reply()
    if scene.is_at_play and unclear.is_about_puzzle:
        cure = _("Nothing was changed. Type moves with R, L, U and D or arrows, such as R2 D1.")
        return Reply(f"{say(unclear.question)}\n{cure}", private=True)
    if scene.is_at_play or scene.is_in_game:
        return _how_to_go_on(context, scene, _("Sorry, I did not follow that."))
    if unclear.is_about_puzzle and scene.level:
        return correct.with_other_ways(Reply(say(unclear.question), private=True), scene.level)
    if scene.board and (menu := await board_picture.not_followed(context, scene.board, unclear)):
        return menu
    if scene.board and (unclear.is_about_puzzle or scene.is_reply):
        how = _("You can change the board or ask about it, like this: add 2:4, two dice, I'm on 20")
        raise InputError(phrase("{first}\n{rest}", first=unclear.question, rest=how))
    if scene.asked_for == "snakes":
        raise no_board_error(unclear)
    if context.request.command or context.request.attachment or unclear.doubt:
        raise no_grid_error(unclear)
    return _aside(context, _at_a_loss(context, scene))


async def _in_play(context: Context, scene: Scene, said: Talk) -> Reply | None:
    if scene.is_in_game and not context.request.second_hand:
        in_turn = replace(context, is_turn=True)
        if said.number is not None:
            request = replace(context.request, text=str(said.number))
            return await roll.pick(replace(in_turn, request=request))
        if said.word in automatic.WORDS:
            return await automatic.switch_by_word(in_turn, automatic.WORDS[said.word])
    if not isinstance(attempt := scene.play, Attempt):
        return None
    if said.word in (Word.UNDO, Word.RESTART):
        move = moves.undo if said.word is Word.UNDO else moves.restart
        return await play.by_word(context, attempt, move)
    if not scene.is_at_play:
        return None
    if said.request is Wish.HINT or context.request.command:
        return await play.by_word(context, attempt, moves.hint)
    if said.request is Wish.SOLUTION:
        return await play.by_word(context, attempt, moves.give_up)
    hint, solution = ways_to_help(attempt)
    if said.word is Word.ANOTHER and not scene.is_in_game:
        another = puzzle_button(_("Another puzzle"), *sort_of(attempt.level))
        text = _("I can read that in more than one way. Which do you mean?")
        return Reply(text, buttons=((hint, another),), private=True)
    return _offer_help(said, hint, solution)


async def _about_answer(context: Context, scene: Scene, said: Talk) -> Reply | None:
    if scene.board:
        return await board_picture.in_words(context, scene.board, said)
    if (level := scene.level) is None:
        return None
    if not scene.is_overheard and (reply := await correct.in_words(context, level, said)):
        return reply
    if said.word is Word.COMPLAINT:
        return await editor.open_editor(context, level)
    if scene.is_overheard:
        return None
    if said.request or solve.has_more(level, said.word):
        return await solve.show_more(context, level, whole=said.request is Wish.SOLUTION)
    return _offer_help(said, *solve.ways_to_help(level))


def _offer_help(said: Talk, hint: Button, solution: Button) -> Reply | None:
    """Help cannot be taken back, so words that only speak of it cost a tap."""
    if said.wish is None or said.word is Word.THANKS:
        return None
    text = _("If you would like help with it, tap below.")
    return Reply(text, buttons=((hint,) if said.wish.is_hint else (hint, solution),), private=True)


async def _courtesy(context: Context, scene: Scene, word: Word | None) -> Reply:
    match word:
        case Word.HELP:
            reply = await start.show_help(context)
        case Word.GREETING:
            reply = start.offer(context, _("Hello! 👋"))
        case Word.THANKS:
            reply = Reply(_("You are welcome! Send the next one whenever you like."))
        case Word.FAREWELL:
            reply = Reply(_("Bye! Come back when a level has you stuck."))
        case Word.PRAISE | Word.YES if scene.is_at_play or scene.is_in_game:
            reply = _how_to_go_on(context, scene, "🙂")
        case Word.PRAISE | Word.YES:
            reply = Reply(_("🙂 Send me a level whenever you like."))
        case None if not (scene.is_at_play or scene.is_in_game):
            reply = _at_a_loss(context, scene)
        case _:
            return await not_followed(context, scene, Unclear())
    return _aside(context, reply)


def _at_a_loss(context: Context, scene: Scene) -> Reply:
    """Whoever has just had a hint likeliest wants more of it."""
    reply = start.offer(context, _("Sorry, I did not follow that."))
    if scene.level and scene.level.view is View.HINT and scene.level.path:
        return replace(reply, buttons=(solve.ways_to_help(scene.level),))
    return reply


def _how_to_go_on(context: Context, scene: Scene, opening: str) -> Reply:
    if scene.is_in_game:
        way = _("In your game, {roll} rolls, {board} shows the board, and “auto” rolls for you.")
        way = way.format(roll=context.spell("roll"), board=context.spell("board"))
        return Reply(f"{opening}\n{way}", private=True)
    way = _("To play your level, tap the arrows, or type moves such as R2 D1, undo or hint.")
    hint = (ways_to_help(scene.play)[:1],) if isinstance(scene.play, Attempt) else ()
    return Reply(f"{opening}\n{way}", buttons=hint, private=True)


def _aside(context: Context, reply: Reply) -> Reply:
    """In a group, chatter gets no more than a notice."""
    if not context.request.chat.private:
        return Reply(notice=reply.text)
    if context.action.verb == "hint":
        # The puzzle that /hint asked for may still come, and must not be spoilt.
        return replace(reply, follow_up=context.request.answering, private=True)
    return reply
