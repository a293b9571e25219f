"""Ways to play on a tab, and to watch it, that several tests use."""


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
