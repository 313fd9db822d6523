"""Makes for the nearest dot and keeps clear of ghosts. As a ghost, it makes for a hero. See docs/bots.md."""
import json
import sys
from functools import lru_cache

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


@lru_cache
def neighbours(width, height):
    """For each tile, numbered y * width + x, the ways out of it and the tiles that they lead to."""
    return [
        [(way, (y + dy) % height * width + (x + dx) % width) for way, (dx, dy) in STEPS.items()]
        for y in range(height)
        for x in range(width)
    ]


def choose(view):
    maze, you = view["maze"], view["you"]
    width = len(maze[0])
    around = neighbours(width, len(maze))
    tiles = list("".join(maze))
    if you["role"] == "hero":
        goals = ".o"
        for ghost in view["ghosts"]:
            if ghost["state"] == "hunting":  # Treat it and the tiles beside it as walls.
                tile = ghost["y"] * width + ghost["x"]
                tiles[tile] = "#"
                for _, beside in around[tile]:
                    tiles[beside] = "#"
    else:
        goals = "H"
        for seat in view["seats"]:
            if seat["role"] == "hero":
                tiles[seat["y"] * width + seat["x"]] = "H"

    # Search outwards, and remember the first step of the way to each tile.
    start = you["y"] * width + you["x"]
    tiles[start] = "#"
    queue = [(start, None)]
    for tile, first in queue:
        for way, beside in around[tile]:
            if tiles[beside] != "#":
                if tiles[beside] in goals:
                    return first or way
                tiles[beside] = "#"
                queue.append((beside, first or way))
    return queue[-1][1] or "none"  # Cut off, so run as far as there is room.


if __name__ == "__main__":
    for line in sys.stdin:
        sys.stdout.write(choose(json.loads(line)) + "\n")
        sys.stdout.flush()
