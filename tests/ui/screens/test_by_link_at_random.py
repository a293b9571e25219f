"""Two honest friends do whatever their screens allow, and are never both told to wait."""

from random import Random

import pytest

from tests.support.examples import FOUR
from tests.support.fake_host import Tab, text_of

MOVES = "1212121"


def token(address):
    return address.partition("game=")[2].partition("&")[0]


class Friend:
    """A person with a browser, who answers truly or not at all."""

    def __init__(self, colour, tab):
        self.colour, self.tab = colour, tab
        self.sent = set()  # The tokens of the links that Send has handed over.
        self.messages = []  # Those links, and the addresses that they have copied by hand.

    @property
    def series(self):
        return next(iter(self.tab.profile.series(FOUR)), None)

    @property
    def is_told_to_wait(self):
        listing = Tab(f"#/{FOUR.key}/games", self.tab.storage)
        rows = [text_of(row) for row in listing.find(class_="row game")]
        return any("Friend’s turn" in row for row in rows) or "sends back" in self.tab.text

    def answer(self, rng):
        question = self.tab.shell.questions.open
        if question and question.title.startswith("Who") and rng.random() < 0.5:
            _, _, *score, moves, _ = token(self.tab.address).split("-")
            moved_last = (sum(map(int, score)) + len(moves) + 1) % 2
            self.tab.click("answer", "other" if moved_last == self.colour else "yes")
        elif question:
            self.tab.click("answer", "no")

    def act(self, rng, other):
        tab = self.tab
        buttons = ("send", "rematch", "take_back", "change_sides")
        offered = [name for name in buttons if tab.find(data_action=name)]
        if tab.open_moves() and (self.series or self.is_on_turn()):
            offered += ["move"] * 3
        if other.messages:
            offered += ["latest", "latest", "late"]
        if token(tab.address):
            offered += ["copy", "copy", "reload"]
        action = rng.choice(offered or ["reload"])
        if action == "move":
            tab.play(MOVES[len(tab.record)])
        elif action == "latest":
            tab.go(other.messages[-1])
        elif action == "late":
            tab.go(rng.choice(other.messages))
        elif action == "copy":
            self.messages.append(tab.address)
        elif action == "reload":
            tab.reload()
        else:
            tab.click(action)
        if action == "send":
            self.messages.append(tab.host.shared)
            self.sent.add(token(tab.host.shared))
        tab.wait()
        self.answer(rng)
        tab.wait()

    def is_on_turn(self):
        """In the first game, which is the only one that a browser may know nothing of."""
        return len(self.tab.record) % 2 == self.colour


@pytest.mark.parametrize("seed", range(16))
def test_whoever_is_told_to_wait_has_sent_a_link_that_the_other_can_act_on(seed):
    rng = Random(seed)
    friends = Friend(0, Tab(f"#/{FOUR.key}/invite", seed=1)), Friend(1, Tab(seed=2))
    waits = 0
    for _ in range(160):
        friend, other = rng.sample(friends, 2)
        friend.act(rng, other)
        if not (series := friend.series):
            continue
        assert series.latest.you.colour == friend.colour
        if friend.is_told_to_wait:
            waits += 1
            assert series.link().query()["game"] in friend.sent
            if other.is_told_to_wait:  # Then the link of one is still on its way to the other.
                assert series.progress != other.series.progress
    assert waits > 0
