"""Questions and menus, which lie over a screen and hold it still."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.tasks import Gate

# The values of a question's buttons, by how many answers it has. Closing it is always "no".
ANSWER_VALUES = {0: (), 1: ("yes",), 2: ("other", "yes")}


class Answer(NamedTuple):
    """A button of a question, and what it does."""

    label: str
    then: Callable[[], object]
    destructive: bool = False


class Dialog(NamedTuple):
    """A question, a message or a menu."""

    title: str
    body: Element
    answers: dict[str, Answer]  # By their button's value. With none, it is only a message.
    stands: Callable[[], bool]  # False once another tab has made it untrue.
    is_menu: bool = False  # Its body holds its own answers.


class Questions:
    """The question that is open, if any. It shuts the gate that a screen's tasks pass through."""

    def __init__(self, gate: Gate) -> None:
        self.open: Dialog | None = None
        self._gate = gate

    def ask(
        self,
        title: str,
        body: str | Element,
        *answers: Answer,
        stands: Callable[[], bool] = lambda: True,
    ) -> None:
        """Open a question with up to two answers. The one that goes ahead comes last."""
        by_value = dict(zip(ANSWER_VALUES[len(answers)], answers, strict=True))
        content = el("p", body) if isinstance(body, str) else el("div", body)
        self.open = Dialog(title, content, by_value, stands)
        self._gate.hold()

    def offer(self, title: str, body: Content, actions: Mapping[str, Callable[[], object]]) -> None:
        """Open a menu. Its buttons have the action "answer", and a key of `actions` as a value."""
        answers = {value: Answer("", then) for value, then in actions.items()}
        self.open = Dialog(title, el("div", body), answers, stands=lambda: True, is_menu=True)
        self._gate.hold()

    def answer(self, value: str) -> None:
        """Close the question, and carry out that answer, which may open another."""
        question = self.open
        self.open = None
        if question and value in question.answers:
            question.answers[value].then()
        if self.open is None:
            self._gate.release()
