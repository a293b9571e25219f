"""Ways to play on a tab, and to watch it, that several tests use."""

from dataclasses import replace

from pocketgames.notation.records import read_record
from pocketgames.play.match import Match
from pocketgames.profile.own_match import next_match, note_left_losing, save_match
from pocketgames.profile.results import list_as_past
from tests.support.examples import FOUR
from tests.support.fake_host import Tab


def solve(run, tab):
    """Play the right moves of the exercise on screen until it ends."""
    while tab.wait().your_turn:
        tab.play([run(tab.app.screen.attempt.solution())])
    return tab


def records_shown(tab):
    """Every record that the board shows in the next minute, in order."""
    seen = [tab.record]
    for _ in range(600):
        seen.append(tab.wait(100).record)
    return list(dict.fromkeys(seen))


def verdicts(tab):
    """The verdict on each move in a review's list of moves."""
    return [move.attributes.get("data-verdict") for move in tab.find(data_ply=True)]


def marks(tab):
    """The marks on the board, each as its kind and then its squares."""
    return [node.attributes["data-mark"] for node in tab.find(data_mark=True)]


def story_page(address, number):
    """A tab that has opened a review and turned to that page of its story."""
    tab = Tab(address).wait()
    for following in range(2, number + 1):
        tab.click("page", str(following)).wait()
    return tab


def with_past(tab, records, opponent="master"):
    """List these games of Four in a Row as past ones. The records are oldest first."""
    for record in records:
        name = str(len(tab.profile.past_matches(FOUR)))
        list_as_past(tab.profile, Match(FOUR, name, read_record(FOUR, record), opponent))
    return tab


def after_games(results):
    """Against Matched: W is a win, L a loss and - a lost game left. Also gives its strengths."""
    tab, strengths = Tab(), []
    for result in results:
        match = next_match(tab.profile, FOUR, tab.rng)
        if result == "-":
            note_left_losing(tab.profile, match)
            continue
        ending = read_record(FOUR, "1212121")
        save_match(tab.profile, replace(match, position=ending, side=int(result == "L")))
        strengths.append(match.strength)
    return tab.reload().go(f"#/{FOUR.key}/games"), strengths
