"""HTML and SVG as plain data. Text is never parsed as markup, so it always stays text."""

import functools
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

VOID_TAGS = frozenset({"input", "br"})
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


class Element(NamedTuple):
    """An HTML or SVG element, with its attributes and its children."""

    tag: str
    attributes: dict[str, str]
    children: "tuple[Element | str, ...]"

    @property
    def key(self) -> str | None:
        """The name by which it is told from its siblings, from one drawing to the next."""
        return self.attributes.get("data-key")


Content: TypeAlias = "Element | str | Iterable[Content] | None"


def el(selector: str, *content: Content, **attributes: str | float | bool | None) -> Element:
    """Make an element: `el("a.button", "Play", aria_label="Play again")`.

    An attribute that is True stands alone, and one that is False or None is left out.
    """
    tag, _, classes = selector.partition(".")
    written = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attributes.items():
        if isinstance(value, str):
            written[_attribute_name(name)] = value
        elif value is True:
            written[_attribute_name(name)] = ""
        elif value is not None and value is not False:
            written[_attribute_name(name)] = f"{value:g}"
    children: list[Element | str] = []
    _gather(content, children)
    return Element(tag, written, tuple(children))


def to_html(node: Element | str) -> str:
    if isinstance(node, str):
        return node.translate(ESCAPES)
    attributes = "".join(f' {name}="{to_html(text)}"' for name, text in node.attributes.items())
    if node.tag in VOID_TAGS:
        return f"<{node.tag}{attributes}>"
    return f"<{node.tag}{attributes}>{''.join(map(to_html, node.children))}</{node.tag}>"


def gradient(tag: str, name: str, *stops: tuple[float, str], **geometry: float | str) -> Element:
    """An SVG gradient whose id is `name`. Each stop is an offset and a colour."""
    colours = (el("stop", offset=offset, stop_color=colour) for offset, colour in stops)
    return el(tag, colours, id=name, **geometry)


def outline(colour: str, width: float) -> dict[str, str | float]:
    """The attributes of an unfilled shape with round ends and corners."""
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return {"fill": "none", "stroke": colour, "stroke_width": width, **rounded}


@functools.cache
def _attribute_name(keyword: str) -> str:
    """The attribute that a keyword stands for: `aria_label` is "aria-label", `for_` is "for"."""
    return keyword.rstrip("_").replace("_", "-")


def _gather(content: Iterable[Content], children: list[Element | str]) -> None:
    """Flatten nested content onto the end of `children`."""
    for item in content:
        if isinstance(item, Element):
            children.append(item)
        elif isinstance(item, str):
            # A browser joins neighbouring text and drops empty text, so we do too.
            if children and isinstance(children[-1], str):
                children[-1] += item
            elif item:
                children.append(item)
        elif item is not None:
            _gather(item, children)
