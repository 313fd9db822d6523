"""Makes for the nearest dot and keeps clear of ghosts. As a ghost, it makes for a hero. See docs/bots.md."""
import json
import sys

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def choose(view):
    maze, you = view["maze"], view["you"]
    width, height = len(maze[0]), len(maze)
    food, targets, avoid = ".o", set(), set()
    if you["role"] == "ghost":
        food, targets = "", {(s["x"], s["y"]) for s in view["seats"] if s["role"] == "hero"}
    else:
        for ghost in view["ghosts"]:
            if ghost["state"] == "hunting":
                x, y = ghost["x"], ghost["y"]
                avoid.update([(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])

    # Search outwards, and remember the first step of the way to each tile.
    queue = [(you["x"], you["y"], None)]
    avoid.add((you["x"], you["y"]))
    for x, y, first in queue:
        if first and (maze[y][x] in food or (x, y) in targets):
            return first
        for way, (dx, dy) in STEPS.items():
            nx, ny = (x + dx) % width, (y + dy) % height
            if maze[ny][nx] != "#" and (nx, ny) not in avoid:
                avoid.add((nx, ny))
                queue.append((nx, ny, first or way))
    return queue[-1][2] or "none"  # Cut off, so run as far as there is room.


if __name__ == "__main__":
    for line in sys.stdin:
        sys.stdout.write(choose(json.loads(line)) + "\n")
        sys.stdout.flush()
