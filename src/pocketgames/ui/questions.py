"""Questions and menus, which lie over a screen and hold it still."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.tasks import Gate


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
        """The answer that goes ahead comes last."""
        values = dict(zip(("other", "yes")[2 - len(answers) :], answers, strict=True))
        self.open = Dialog(title, el("p" if type(body) is str else "div", body), values, stands)
        self._gate.hold()

    def offer(self, title: str, body: Content, actions: Mapping[str, Callable[[], object]]) -> None:
        """A menu. A button in it has the action "answer", and a key of `actions` as its value."""
        answers = {value: Answer("", then) for value, then in actions.items()}
        self.open = Dialog(title, el("div", body), answers, lambda: True, is_menu=True)
        self._gate.hold()

    def answer(self, value: str) -> None:
        question, self.open = self.open, None
        if question and value in question.answers:
            question.answers[value].then()
        if self.open is None:
            self._gate.release()
