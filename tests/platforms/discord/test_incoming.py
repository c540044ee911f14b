"""What the commands are told about each kind of interaction."""

import pytest

from chat.conversation import Attachment, Chat, DownloadError, User
from tests.standins.pictures import plain_picture

PICTURE = plain_picture()


async def downloaded(script, limit=10_000):
    return await script.platform.download(script.requests[-1].attachment, limit)


async def test_a_slash_command(discord, adapter, script):
    person = discord.person("玩家 *一*", "zh-CN")
    interaction = await person.command("solve", "S*|\n_.*", picture=PICTURE)
    [request] = script.requests
    assert (request.id, request.command, request.text) == (interaction.id, "solve", "S*|\n_.*")
    assert request.user == User(person.id, "玩家 *一*", "zh-CN")
    assert (request.attachment.size, request.attachment.is_picture) == (len(PICTURE), True)
    assert await downloaded(script) == PICTURE


async def test_only_the_bots_own_direct_messages_are_private(discord, one, script):
    channel = discord.group()
    chats = [one.chat, channel, channel.topic(), discord.chat_among_people()]
    for chat in chats:
        await one.command("roll", chat=chat)
    expected = [Chat(chat.id, private=chat is one.chat) for chat in chats]
    assert [request.chat for request in script.requests] == expected


async def test_who_is_an_admin(discord, one, script):
    answers = []
    for chat in (
        one.chat,
        discord.group(admins=[one]),
        discord.group(),
        discord.chat_among_people(),
    ):
        await one.command("endgame", chat=chat)
        answers.append(await script.platform.is_admin(script.requests[-1]))
    assert answers == [True, True, False, False]


async def test_a_text_file_is_no_picture(one, script):
    await one.command("solve", file=("grid.csv", b"S,.,."))
    assert not script.requests[-1].attachment.is_picture


async def test_solve_this_on_a_typed_grid(discord, one, script):
    other, preview = discord.person("Player Two"), discord.keep_file(PICTURE, "logo.png")
    embeds = [{"type": "link", "thumbnail": preview}]
    await one.use_on(await other.say("S..\n**.", chat=discord.group(), embeds=embeds))
    [request] = script.requests
    assert (request.command, request.text, request.attachment) == ("solve", "S..\n**.", None)
    assert request.user.id == one.id


@pytest.mark.parametrize("way", ["attached", "linked", "embedded", "forwarded"])
async def test_solve_this_on_a_picture(discord, one, script, way):
    kept = discord.keep_file(PICTURE, "level.png")
    remote = {"url": f"{discord.url}/not-discords-copy", "proxy_url": kept["proxy_url"]}
    fields = {
        "attached": {"picture": PICTURE},
        "linked": {"embeds": [{"type": "image", "thumbnail": remote}]},
        "embedded": {"embeds": [{"type": "rich", "image": remote}]},
        "forwarded": {"message_snapshots": [{"message": {"attachments": [kept]}}]},
    }
    await one.use_on(await one.say("Stuck on level 3", **fields[way]))
    assert (script.requests[-1].text, await downloaded(script)) == ("", PICTURE)


async def test_solve_this_on_a_text_file(one, script):
    await one.use_on(await one.say(file=("grid.txt", b"S..")))
    assert (script.requests[-1].attachment.is_picture, await downloaded(script)) == (False, b"S..")


async def test_a_download_stops_past_the_limit(one, script):
    await one.command("solve", file=("grid.txt", b"." * 5_000_000))
    assert 1000 < len(await downloaded(script, limit=1000)) < 5_000_000


async def test_a_download_is_tried_again_and_then_given_up(discord, one, script):
    await one.command("solve", picture=PICTURE)
    discord.faults.fail("download")
    assert await downloaded(script) == PICTURE
    with pytest.raises(DownloadError):
        await script.platform.download(Attachment(f"{discord.url}/cdn/expired"), 100)
