"""What the headers say only in prose, or in a way that no convention covers."""

from __future__ import annotations

from typing import Any

NULLABLE = {"nullable": True}
INOUT = {"kind": "reference", "direction": "inout"}


def array(extent: str, *, direction: str = "out", nullable: bool = False) -> dict[str, Any]:
    """An array whose length is no parameter. ``extent`` says in prose how long it is."""
    return {
        "kind": "array",
        "direction": direction,
        "nullable": nullable,
        "count": None,
        "extent": extent,
    }


POSITIONS = {
    "planes": array("`count` times bk_game_planes()", nullable=True),
    "masks": array("`count` times bk_game_action_mask()", nullable=True),
}

# For each function or callback, what to say of a parameter instead of what the conventions would.
# An entry, even an empty one, also says that someone has read what its comment says about NULL.
PARAMETERS: dict[str, dict[str, dict[str, Any]]] = {
    "bk_allocator": {"block": {"kind": "pointer", "direction": "inout", "nullable": True}},
    "bk_batch_act": {
        "actions": NULLABLE,
        "goals": array("`count` times the number of goals", nullable=True),
        "results": {"kind": "array", "count": "count", "nullable": True},
    },
    "bk_batch_cells": {"cells": array("`count` times the number of cells")},
    "bk_batch_observe": POSITIONS,
    "bk_batch_payoffs": {"payoffs": array("`count` times the number of players")},
    "bk_batch_restart": {"chosen": {"kind": "array", "count": "count", "nullable": True}},
    "bk_forest_answer": {
        "priors": array("`count` times bk_game_action_mask()", direction="in"),
        "values": {"kind": "array", "count": "count"},
    },
    "bk_forest_leaves": POSITIONS,
    "bk_forest_observe": POSITIONS,
    "bk_forest_play": {"outcomes": {"kind": "array", "count": "count", "nullable": True}},
    "bk_forest_results": {
        "visits": array("`count` times bk_game_action_mask()", nullable=True),
        "values": array("`count` times bk_game_action_mask()", nullable=True),
        "roots": {"kind": "array", "count": "count", "nullable": True},
    },
    "bk_graph_new": {"first_bot": NULLABLE, "second_bot": NULLABLE},
    "bk_match3_compose": {"contents": {"kind": "reference"}},
    "bk_match3_parse_position": {"cols": {"kind": "reference"}},
    "bk_match3_star_thresholds": {"two": NULLABLE, "three": NULLABLE},
    "bk_report_payoff": {"mean": NULLABLE, "low": NULLABLE, "high": NULLABLE},
    "bk_report_win_rate": {"rate": NULLABLE, "low": NULLABLE, "high": NULLABLE},
    "bk_ruleset.cells": {"contents": array("the number of cells")},
    "bk_ruleset.configure": {"setup": INOUT},
    "bk_ruleset.dice": {"weights": array("BK_MOST_LISTED")},
    "bk_ruleset.events": {"changes": {"kind": "pointer", "extent": "BK_MOST_CHANGES"}},
    "bk_ruleset.moves": {"moves": array("BK_MOST_LISTED")},
    "bk_ruleset.position": {"cells": array("the number of cells", direction="in")},
    "bk_ruleset.why_illegal": {},
    "bk_ruleset.zone": {"items": array("BK_MOST_ITEMS")},
    "bk_simulate": {"second_bot": NULLABLE},
    "bk_simulate_with_weights": {"second_bot": NULLABLE},
    "bk_solve_distance": {"distance": NULLABLE},
}

# A group of constants is named after their common prefix. These, known by their first constant,
# have another name or prefix.
GROUPS = {
    "BK_OK": ("status", "BK_ERROR_"),
    "BK_ONGOING": ("outcome", "BK_"),
    "BK_HOLE": ("contents", "BK_"),
    "BK_ANY_OUTCOME": ("any", "BK_ANY_"),
    "BK_FACE_DOWN": ("card", "BK_"),
    "BK_RULES_FAILED": ("rules", "BK_RULES_"),
}

# The groups whose constants are added together.
FLAGS = {"lines", "preview", "trait"}

# The macros that stand for a number, each as a group of its own.
MACROS = {"BK_RULES_FAILED": "What a function of a game of your own returns to fail on purpose."}

_PLAYERS = {2: "THIRD", 3: "FOURTH", 4: "FIFTH", 5: "SIXTH", 6: "SEVENTH", 7: "EIGHTH"}

# The numbers of a group that C computes instead of naming: a name, the expression and a comment.
COMPUTED = {
    "outcome": [
        (f"{word}_WINS", f"BK_WINS({player})", f"Player {player} has won.")
        for player, word in _PLAYERS.items()
    ],
    "measure": [
        (f"{word}_SCORE", f"BK_MEASURE_THIRD_SCORE + {player - 2}", f"That of player {player}.")
        for player, word in _PLAYERS.items()
        if player > 2
    ]
    + [
        (f"{word}_PAYOFF", f"BK_MEASURE_FIRST_PAYOFF + {player}", f"That of player {player}.")
        for player, word in {1: "SECOND", **_PLAYERS}.items()
    ],
}

# The headers declare it for a host's own library to define.
HOSTS_OWN = {"bk_exported_rules"}
