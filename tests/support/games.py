"""Whole games that several tests play or review."""

from tests.support.examples import FOUR, ORBIT, SLIDES, WIN_ON_THEIR_MOVE, WIN_WITH_SLIDES

# The moves of a short game, which the first player wins.
SHORT = {FOUR: list("1212121"), ORBIT: WIN_ON_THEIR_MOVE.split(), SLIDES: WIN_WITH_SLIDES.split()}

# Addresses of reviews. The moves follow REVIEW, and a side follows QUIET.
REVIEW = "#/four-in-a-row/review?moves="
LOSS = REVIEW + "47127411721272&side=first&opponent=master"  # A three is not blocked.
QUIET = REVIEW + "6442343433644332777667667117111122&opponent=master&side="  # Won by waiting.
LET_GO = REVIEW + "44446555455676664512111116222223333&side=second"  # A win is let go.

# Records of Four in a Row, in which the first player leaves a three unblocked, or wins.
UNBLOCKED = "14142474"
CLEAN_WIN = "1212121"
