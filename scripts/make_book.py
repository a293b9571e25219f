"""Derive the Four in a Row opening book from Markus Thill's bitbully-databases (MIT).

His database scores positions of 12 discs. Each shallower layer is the best of the one below.
Run bench/quality/check_scores.py on the result. Needs the `bench` extra.
"""

import zlib
from pathlib import Path

import numpy as np
from bitbully_databases import BitBullyDatabases
from numpy.typing import NDArray

from pocketgames.games.four_in_a_row.engine import book
from pocketgames.games.four_in_a_row.engine.bitboard import (
    BOTTOM,
    COLUMNS,
    STRIDE,
    column_squares,
    has_four,
    mirrored,
    playable,
    position_key,
    threats,
)

Words = NDArray[np.int64]  # The bitboard functions work on whole arrays as they do on one number.
SOURCE_DISCS = 12


def folded_key(mine: Words, filled: Words) -> Words:
    key = position_key(mine, filled)
    return np.minimum(key, mirrored(key))


def unfold(keys: Words) -> tuple[Words, Words]:
    """`mine` and `filled`. In each column of a key, the highest bit lies just above the discs."""
    filled = np.zeros_like(keys)
    for drop in range(1, STRIDE):
        filled |= keys >> drop & BOTTOM * (127 >> drop)
    return keys & filled, filled


def children(keys: Words) -> list[tuple[NDArray[np.bool_], Words]]:
    """For each column: where the game goes on after a disc there, and the keys that result."""
    mine, filled = unfold(keys)
    discs = [playable(filled) & column_squares(column) for column in range(COLUMNS)]
    return [
        ((disc != 0) & (has_four(mine | disc) == 0), folded_key(mine ^ filled, filled | disc))
        for disc in discs
    ]


def wins_at_once(keys: Words) -> NDArray[np.bool_]:
    mine, filled = unfold(keys)
    return threats(mine, filled) & playable(filled) != 0


def source_scores(keys: Words) -> Words:
    """Scores for the 12-disc layer. The database leaves out wins on the next move."""
    path = BitBullyDatabases.get_database_path("12-ply-dist")
    entries = np.fromfile(path, dtype=[("code", ">u4"), ("value", "i1")])
    # A code runs from its top bit: 10 for a first player's disc, 11 for a second's, 0 to move on.
    codes = entries["code"].astype(np.int64)
    mine, filled, column, row = (np.zeros_like(codes) for _ in range(4))
    for _ in range(SOURCE_DISCS + COLUMNS - 1):
        is_disc, is_second = codes >> 31 & 1, codes >> 30 & 1
        square = is_disc << column * STRIDE + row
        filled |= square
        mine |= square * (1 - is_second)
        column, row, codes = column + 1 - is_disc, (row + 1) * is_disc, codes << 1 + is_disc
    # A value is 100 less the moves that remain in the game, negative for a loss.
    values = entries["value"].astype(np.int64)
    last_ply = SOURCE_DISCS + 100 - abs(values)
    known = np.sign(values) * (22 - (last_ply + 1) // 2)

    known_keys = folded_key(mine, filled)
    order = np.argsort(known_keys)
    found = order[np.searchsorted(known_keys, keys, sorter=order) % len(order)]
    missing = (known_keys[found] != keys) & ~wins_at_once(keys)
    if missing.any():
        raise SystemExit(f"The database lacks {missing.sum()} positions.")
    return np.where(wins_at_once(keys), (43 - SOURCE_DISCS) // 2, known[found])


def packed(block: bytes) -> bytes:
    packer = zlib.compressobj(9, memLevel=6, strategy=zlib.Z_FILTERED)
    data = packer.compress(block) + packer.flush()
    return len(data).to_bytes(book.LENGTH_BYTES) + data


def main() -> None:
    layers = [np.array([BOTTOM], dtype=np.int64)]
    for _ in range(SOURCE_DISCS):
        layers.append(np.unique(np.concatenate([keys[on] for on, keys in children(layers[-1])])))

    table = np.zeros(book.LAYER_STARTS[-1], dtype=np.uint8)
    scores = source_scores(layers[-1])
    for discs in reversed(range(SOURCE_DISCS)):
        keys, below = layers[discs], layers[discs + 1]
        options = [
            np.where(on, -scores[np.searchsorted(below, child) % len(below)], -99)
            for on, child in children(keys)
        ]
        scores = np.where(wins_at_once(keys), (43 - discs) // 2, np.max(options, axis=0))
        if discs <= book.MOST_DISCS:
            mine, filled = unfold(keys)
            table[list(map(book.place_of, mine.tolist(), filled.tolist()))] = scores + book.BIAS

    # Places that no game reaches repeat their neighbour, which costs least to compress.
    table = table[np.maximum.accumulate(np.where(table > 0, np.arange(len(table)), 0))]
    blocks = np.split(table, range(book.BLOCK_PLACES, len(table), book.BLOCK_PLACES))
    target = Path(book.__file__).with_name(book.FILE.name)
    target.write_bytes(b"".join(packed(block.tobytes()) for block in blocks))
    print(f"{target.name}: {target.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
