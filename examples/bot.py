"""A Deathmatch policy as a program. It reads an observation on each line, and prints an order.

tickreel match deathmatch --red "exec:python3 examples/bot.py" --open
"""

import json
import sys
from typing import Any

ROWS = {"alpha": 1, "beta": 2, "gamma": 2, "delta": 3}


def decide(seen: dict[str, Any]) -> dict[str, Any]:
    """Holds a line in its own half, and watches where the enemy was last seen."""
    column = "B" if seen["team"] == "RED" else "D"
    post = f"{column}{ROWS[seen['you'].split('-')[1]]}"
    enemies = [contact for contact in seen["contacts"] if contact["label"] == "enemy"]
    sighting = min(enemies, key=lambda enemy: enemy["dist"])["zone"] if enemies else None
    return {"intent": "hold", "at": post, "face": sighting or "C2"}


for line in sys.stdin:
    # Standard output is for orders alone. What is printed to standard error shows in the terminal.
    print(json.dumps(decide(json.loads(line))), flush=True)
