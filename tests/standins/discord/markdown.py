"""Roughly what a client shows for a message's content, so that unescaped markup goes missing."""

import re

TOKEN = re.compile(
    r"""
      \\(?P<escaped>[^\w\s]|_)
    | (?P<cover>(?:\|\|)?)```\n(?P<block>(?s:.*?))\n```(?P=cover)
    | (?P<mark>\*\*|__|~~|\|\||[*_`])(?P<marked>(?:\\.|[^\\])+?)(?P=mark)
    | \[(?P<link>[^]]+)]\([^)]+\)
    | <[@\#t:][^>]+>
    | ^[ ]*(?:\#{1,3}|-\#|[>+-]|\d+\.)[ ]
    """,
    re.VERBOSE | re.MULTILINE,
)


def rendered(content):
    """The text as it is seen, and the part of it that is in code blocks."""
    blocks = [token["block"] for token in TOKEN.finditer(content) if token["block"]]
    return TOKEN.sub(_shown, content), "\n".join(blocks)


def _shown(token):
    return token["escaped"] or token["block"] or token["marked"] or token["link"] or ""
