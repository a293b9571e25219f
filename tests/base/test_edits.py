"""The edits between two drawings, made on a stand-in for the page."""

from random import Random

import pytest

from pocketgames.base.edits import edits
from pocketgames.base.markup import Element, el


def made(node):
    if isinstance(node, Element):
        return [node.tag, dict(node.attributes), [made(child) for child in node.children]]
    return node


def edit(page, listed):
    for way, path, *values in listed:
        siblings, node = None, page
        for place in path:
            siblings, node = node[2], node[2][place]
        match way:
            case "set":
                node[1][values[0]] = values[1]
            case "unset":
                del node[1][values[0]]
            case "write":
                siblings[path[-1]] = values[0]
            case "remove":
                del siblings[path[-1]]
            case "insert":
                node[2].insert(values[0], made(values[1]))
    return page


def drawing(rng, depth=3):
    keys = rng.sample([1, 2, 3, None, None], rng.randrange(5) if depth else 0)
    children = (
        rng.choice(["a", "b", el(rng.choice("pq"), drawing(rng, depth - 1), data_key=key)])
        for key in keys
    )
    return el("div", children, id=rng.choice([None, "x", "y"]))


@pytest.mark.parametrize("seed", range(5))
def test_the_edits_turn_any_drawing_into_any_other(seed):
    rng = Random(seed)
    for _ in range(100):
        old, new = drawing(rng), drawing(rng)
        assert edit(made(old), edits(old, new)) == made(new)


def test_a_keyed_element_stays_while_its_neighbours_change():
    first, kept, last = (el("p", data_key=key) for key in "abc")
    assert [*edits(el("div", first, kept), el("div", kept, last))] == [
        ("remove", (0,)),
        ("insert", (), 1, last),
    ]
