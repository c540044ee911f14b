from chat.conversation import Chat, Quote, Request, User
from chat.intake import given_input


def test_quoted_words_are_input_unless_they_are_our_own():
    def given(quote):
        return given_input(Request("1", Chat("1", True), User("1", "Player One"), quote=quote))

    assert given(Quote("S..")) == ("S..", None)
    assert given(Quote("Solved! 3 cells", is_ours=True)) == ("", None)
