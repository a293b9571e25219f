"""The edits that turn one drawing into the next. web/loader/nodes.js makes them in the page."""

from collections.abc import Iterator

from pocketgames.base.markup import Element

Node = Element | str
Path = tuple[int, ...]  # From the root down, each node's place among its siblings.
Edit = tuple[str, Path, *tuple[object, ...]]  # What to do, to which node, and with what.


def edits(old: Element, new: Element, path: Path = ()) -> Iterator[Edit]:
    """The edits from `old` to `new`, in order. Each path holds once those before it are made."""
    if old.attributes != new.attributes:
        for name in old.attributes.keys() - new.attributes.keys():
            yield "unset", path, name
        for name, value in new.attributes.items():
            if old.attributes.get(name) != value:
                yield "set", path, name, value
    if old.children != new.children:
        yield from _edits_among(old.children, new.children, path)


def _edits_among(old: tuple[Node, ...], new: tuple[Node, ...], parent: Path) -> Iterator[Edit]:
    """The edits from one list of children to another.

    Nodes that can stay in their order are kept. Moving one would cost its focus and motion.
    """
    wanted = [_identity(child) for child in new]
    done = 0  # How many of the new children are in place.
    for before in old:
        identity = _identity(before)
        if identity not in wanted[done:]:
            yield "remove", (*parent, done)
            continue
        place = wanted.index(identity, done)
        for index in range(done, place):
            yield "insert", parent, index, new[index]
        after = new[place]
        done = place + 1
        if before is after or before == after:
            continue
        if isinstance(before, Element) and isinstance(after, Element):
            yield from edits(before, after, (*parent, place))
        else:
            yield "write", (*parent, place), after
    for index in range(done, len(new)):
        yield "insert", parent, index, new[index]


def _identity(node: Node) -> object:
    """What two nodes must share for one to be edited into the other."""
    return None if isinstance(node, str) else (node.tag, node.key)
