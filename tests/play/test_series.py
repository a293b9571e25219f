"""Two devices and no screen: every order, repeat and loss of links over a game and its rematch."""

import functools
from random import Random
from typing import NamedTuple

import pytest

from pocketgames.play.by_link import read_friend_link
from pocketgames.play.series import DOUBTFUL, Series, invitation, receive
from tests.support.examples import FOUR, ORBIT, SLIDES, WIN_ON_THEIR_MOVE, WIN_WITH_SLIDES

# In one the winner moves last, and in the other the loser.
SCRIPTS = {FOUR: list("1212121"), ORBIT: WIN_ON_THEIR_MOVE.split(), SLIDES: WIN_WITH_SLIDES.split()}


class Link(NamedTuple):
    sender: int
    query: tuple


class Person(NamedTuple):
    colour: int
    stores: bool  # Otherwise each link opens in a browser that knows nothing.
    series: Series | None = None
    endings: frozenset = frozenset()  # The numbers of the games that they have seen end.


def looked_at(person, series):
    """What a screen does with a series, and then a reload where nothing is stored."""
    if not person.stores and series.begun:
        own = read_friend_link(
            series.latest.game, series.link(own=True).query(), series.latest.side
        )
        reloaded = receive(own, [], reloaded=True).series
        assert (reloaded.latest.position, reloaded.sent) == (series.latest.position, series.sent)
        assert reloaded.latest.side == series.latest.side
        assert reloaded.link().query() == series.link().query()
    assert series.match.you.colour == person.colour
    if not series.match.position.outcome:
        return person._replace(series=series)
    return person._replace(series=series.seen(), endings=person.endings | {sum(series.match.score)})


class Pair:
    """Each person's states are numbered, which keeps the search quick."""

    def __init__(self, game, carries_endings):
        self.game, self.carries_endings, self.people, self.numbers = game, carries_endings, [], {}
        self.act, self.open = functools.cache(self._act), functools.cache(self._open)

    def number(self, person):
        if person not in self.numbers:
            self.numbers[person] = len(self.people)
            self.people.append(person)
        return self.numbers[person]

    def _act(self, number):
        """All that a person can do, the step that the screen asks for first, with any link sent."""
        person, series, steps = self.people[number], self.people[number].series, []
        if series is None:
            return []
        position = series.match.position
        if series.behind or (position.outcome and not any(series.latest.score)):
            steps.append((series.rematch(), None))
        elif not position.outcome and not series.to_send:
            steps.append((series.play(SCRIPTS[self.game][position.ply]), None))
        if series.to_send:
            query = series.link().query()
            kept = tuple(
                each for each in query.items() if self.carries_endings or each[0] == "game"
            )
            steps.append((series.after_sending(series.latest), Link(person.colour, kept)))
        if series.can_take_back:
            steps.append((series.taken_back(), None))
        return [(self.number(looked_at(person, after)), link) for after, link in steps]

    def _open(self, number, link):
        person, read = self.people[number], read_friend_link(self.game, dict(link.query))
        kept = [person.series] if person.stores and person.series else []
        series, arrival = receive(read, kept)
        assert not (kept and arrival in (*DOUBTFUL, "whose")), "honest play raises no doubt"
        if arrival == "whose":
            series = series.last_move_by(link.sender == person.colour)
        assert series.progress >= max((each.progress for each in kept), default=(0, 0))
        after = looked_at(person, series)
        if read.match.position.outcome:
            assert sum(read.match.score) in after.endings
        return self.number(after)

    def following(self, state):
        people, links = state
        for who, number in enumerate(people):
            opened = ((self.open(number, link), None) for link in links)
            for after, sent in (*self.act(number), *opened):
                pair = (people[0], after) if who else (after, people[1])
                yield pair, links if sent is None or sent in links else links | {sent}

    def finish(self, people):
        """Each does what their screen asks. Whoever waits sends again, and now links arrive."""
        people = list(people)
        for who in (0, 1) * 40:
            link = None
            while not link and (steps := self.act(people[who])):
                people[who], link = steps[0]
            if link:
                people[1 - who] = self.open(people[1 - who], link)
        return [self.people[number] for number in people]


@pytest.mark.parametrize("stores", [(True, True), (True, False), (False, True), (False, False)])
@pytest.mark.parametrize("carries_endings", [True, False], ids=["", "links of release 2"])
def test_nobody_is_stranded_and_no_ending_goes_unseen(game, stores, carries_endings):
    pair = Pair(game, carries_endings)
    inviter = Person(0, stores[0], invitation(game, Random(1)))
    start = (pair.number(inviter), pair.number(Person(1, stores[1]))), frozenset()
    seen, waiting = {start}, [start]
    while waiting:
        fresh = set(pair.following(waiting.pop())) - seen
        seen |= fresh
        waiting += fresh
    for people in {people for people, _links in seen}:
        for person in pair.finish(people):
            assert person.series.latest.score_after == (1, 0, 1) or not person.stores
            assert person.endings >= ({0, 1} if carries_endings else {1})
    assert len(seen) > 100


def test_two_friends_who_answer_one_invitation_each_keep_their_game(game):
    def link(series):
        return read_friend_link(game, series.link().query())

    first = invitation(game, Random(1)).play(SCRIPTS[game][0])
    replies = first.latest.position.legal_moves()[:2]
    friends = [receive(link(first), []).series.last_move_by(False).play(move) for move in replies]
    ours = first.received(link(friends[0])).series
    assert ours.received(link(friends[1])) == (ours, "contradicts")
    kept = [ours, ours.copied(link(friends[1]), [ours])]
    for who in 1, 0, 1:
        kept[who] = kept[who].play(kept[who].latest.position.legal_moves()[-1])
        friend, arrival = friends[who].received(link(kept[who]))
        friends[who] = friend.play(friend.latest.position.legal_moves()[0])
        fit = receive(link(friends[who]), kept)
        assert (arrival, fit.arrival, fit.series.key) == ("news", "news", kept[who].key)
        kept[who] = fit.series
    assert [each.latest.position for each in kept] == [each.latest.position for each in friends]
    assert kept[0].latest.id != kept[1].latest.id
