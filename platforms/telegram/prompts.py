"""Opening the right person's reply box in a group, where the bot hears only replies.

A message can have buttons or open the reply box, but not both. So one that has buttons gets a
further one, whose data is `✎` and the follow-up, and which brings a prompt of its own.
"""

from dataclasses import replace

from chat.conversation import Button, Mention, Prompt, Reply, Request
from chat.names import tidy_name
from chat.translation import _

OPENER_MARK = "✎"
"""Not ASCII, so the data of a command's own button never starts with it."""
MAX_DATA_BYTES = 64


def aimed(reply: Reply, request: Request) -> Reply:
    """The reply, such that its prompt reaches whoever it is for."""
    if request.chat.private or not (reply.prompt and reply.follow_up):
        return reply
    if reply.buttons:
        opener = Button(reply.prompt.title, OPENER_MARK + reply.follow_up)
        *rows, last_row = reply.buttons
        fits = len(opener.data.encode()) <= MAX_DATA_BYTES
        return replace(reply, buttons=(*rows, (*last_row, opener))) if fits else reply
    if not request.button:
        return reply
    # The box opens only for someone who is replied to or mentioned, and a press is no message.
    presser = Mention(request.user.id, tidy_name(request.user.name), reply.notifies)
    text = f"{presser}\n{reply.text}"
    return replace(reply, text=text, mentions=(presser, *reply.mentions), in_place=False)


def is_opener(request: Request) -> bool:
    return request.button.startswith(OPENER_MARK)


def opened(request: Request) -> Reply:
    text = _("Type it as a reply to this message.")
    return Reply(text, follow_up=request.button.removeprefix(OPENER_MARK), prompt=Prompt(text, ""))
