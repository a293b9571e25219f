"""Each game to the end between two browser profiles, one of which loses its storage midway."""

from playwright.sync_api import expect

from e2e.accessibility import audit
from e2e.browsers import HURRY, PHONE
from tests.support.games import SHORT

SHARE_SHEET = "navigator.share = async data => { window.sent = data.text; };"


def test_a_game_by_link(visit, game):
    players = [visit(PHONE, HURRY + SHARE_SHEET, reduced_motion="reduce").open() for _ in range(2)]
    players[0].open_opponents(game.key).page.get_by_role("link", name="A friend, by link").tap()
    for number, move in enumerate(SHORT[game]):
        mover, other = players[number % 2], players[1 - number % 2]
        message = mover.play([move], "tap").press("Send your move").page.evaluate("sent")
        if number == 0:
            audit(mover, "would not work for your friend").press("Name")
            mover.page.get_by_label("name").fill("<img src=x>")
            audit(mover.press("Save").open(f"#/{game.key}/games"), "<img src=x>")
            mover.open()
            audit(other.open("#/paste"), "A friend’s message").page.get_by_role("textbox").fill(
                message
            )
            audit(other.press("Open"), "Who made the last move?")
            audit(other.press("My friend"), "then send your move")
            continue
        if number == 4:
            other.page.evaluate("localStorage.clear()")
            other.open().reload()
        other.open(message[message.index("#") :])
        if number == 4:
            other.press("My friend")
        expect(other.board).to_have_attribute(
            "data-record", game.notation.separator.join(SHORT[game][: number + 1])
        )
    audit(players[0], "You win!")
    players[1].sees("Friend wins")
    for player in players:
        assert player.page.evaluate("history.state.depth") == 1
        player.page.get_by_role("link", name="Review").tap()
        player.sees("made four")
