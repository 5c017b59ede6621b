"""The cheapest way to pair everyone off."""

from collections.abc import Mapping
from random import Random

_LOT = 2**32


def cheapest_pairs(count: int, costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    """Pairs of the numbers below `count`, lower first and in order. Only a pair with a cost is allowed."""
    import rustworkx  # Only here, since it is slow to import.

    # Fixed lots, too small to outweigh a unit of cost, part equal answers. A saved bracket is paired
    # again when it is opened, so the answer must not depend on the library's version.
    lots, dearest = Random(count), max(costs.values()) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from(
        [(*pair, (dearest - cost) * count * _LOT + int(lots.random() * _LOT)) for pair, cost in costs.items()]
    )
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)
