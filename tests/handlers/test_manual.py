"""The manual's links lead somewhere, and its commands and programs do what it says."""

import re
import shlex
import shutil

import pytest

import bot
from tests.handlers.conftest import AtTheTerminal
from tests.handlers.samples import ask
from tests.harness import ROOT
from tests.readers.test_manual import examples

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', text_of(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize(
    ("page", "printed"), [("docs/using.md", "solved ((0, 0), "), ("docs/solver.md", "hard ((")]
)
def test_the_programs_run(page, printed, capsys):
    exec(re.search(r"```python\n(.*?)```", text_of(page), re.DOTALL)[1])
    assert capsys.readouterr().out.startswith(printed)


def test_the_readmes_commands_answer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "docs", "docs")
    commands = re.findall(r"^snakeline (.*)", text_of("README.md"), re.MULTILINE)
    assert [bot.main(shlex.split(command)) for command in commands] == [0] * 4
    assert {file.name for file in tmp_path.glob("*.png")} == {"path.png", "level.png"}


@pytest.mark.parametrize(
    ("page", "typed", "said"),
    [
        ("using", "/solve S..../.#.../..... line R2", "on track"),
        ("puzzles", "/daily fill", "Fill"),
        ("puzzles", "/daily zip", "Zip"),
        ("puzzles", "/daily yesterday", "📅"),
        ("game", "/newgame quick bump", "✅ Bump"),
    ],
)
async def test_what_is_typed_in_chat(router, tmp_path, page, typed, said):
    assert f"`{typed}`" in text_of(f"docs/{page}.md")
    reply = await ask(AtTheTerminal(router, tmp_path), *typed[1:].split(" ", 1))
    assert said in reply.text


async def test_each_time_and_zone_sets_a_daily_post(standin):
    times, zones, kinds = examples("puzzles.md", "In a group", slice(1, 2))
    admin = standin.person()
    group = standin.group(admins=[admin])
    clocks = "09:00", "21:30", "21:30", "12:00", "08:30"
    names = "London", "Berlin", "Tokyo", "Los", "Shanghai", "UTC+05:30"
    for typed, said in zip(times + zones + kinds, (*clocks, *names, "Fill", "Zip"), strict=True):
        assert said in (await ask(admin, "daily", f"on {typed}", chat=group)).text
