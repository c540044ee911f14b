from chat.lengths import cut, length


def test_an_emoji_counts_twice_and_is_never_split():
    assert length("a中🐍") == 4
    assert [cut("🐍🐍🐍", limit) for limit in (4, 5, 6)] == ["🐍…", "🐍🐍…", "🐍🐍🐍"]
