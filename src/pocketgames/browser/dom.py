"""Brings the page into line with a new drawing, touching only what differs."""

import json
from typing import Any

from pocketgames.base.markup import Element
from pocketgames.browser import bridge

Node = Element | str


def patch(node: Any, old: Element, new: Element, in_svg: bool = False) -> None:
    if old.attributes != new.attributes:
        for name in old.attributes.keys() - new.attributes.keys():
            node.removeAttribute(name)
        for name, value in new.attributes.items():
            if old.attributes.get(name) != value:
                bridge.loader.setAttribute(node, name, value)
    if old.children != new.children:
        _patch_children(node, old.children, new.children, in_svg or new.tag == "svg")


def _patch_children(
    parent: Any, old: tuple[Node, ...], new: tuple[Node, ...], in_svg: bool
) -> None:
    """Keep the nodes that can stay in their order. Moving one would cost its focus and motion."""
    wanted = [_identity(child) for child in new]
    place = cursor = 0
    for before in old:
        identity = _identity(before)
        if identity not in wanted[cursor:]:
            parent.childNodes.item(place).remove()
            continue
        match = wanted.index(identity, cursor)
        for added in new[cursor:match]:
            parent.insertBefore(_create(added, in_svg), parent.childNodes.item(place))
            place += 1
        after = new[match]
        if isinstance(before, Element) and isinstance(after, Element):
            if before is not after and before != after:
                patch(parent.childNodes.item(place), before, after, in_svg)
        elif before != after:
            parent.childNodes.item(place).textContent = after
        place, cursor = place + 1, match + 1
    for added in new[cursor:]:
        parent.append(_create(added, in_svg))


def _identity(node: Node) -> object:
    return None if isinstance(node, str) else (node.tag, node.key)


def _create(node: Node, in_svg: bool) -> Any:
    return bridge.loader.makeNode(json.dumps(node), in_svg)
