export interface Tool {
  label: string;
  /** Its shortcut. */
  key: string;
  hint: string;
  /** A brush paints every tile that it passes. A maze has only one of each mark, so placing it moves it. */
  kind: "brush" | "mark" | "house" | "pan";
  /** What it draws, in maze text. */
  tile?: string;
}

function tool(label: string, key: string, kind: Tool["kind"], tile: string | undefined, hint: string): Tool {
  return { label, key, kind, tile, hint };
}

export const TOOLS = {
  wall: tool("Wall", "1", "brush", "#", "Drag to draw walls."),
  erase: tool("Erase", "2", "brush", " ", "Drag to clear corridors. Open two opposite edges for a tunnel."),
  dot: tool("Dot", "3", "brush", ".", "Drag to lay dots, through walls too."),
  pellet: tool("Pellet", "4", "brush", "o", "Add power pellets, which frighten the ghosts."),
  start: tool("Start", "5", "mark", "P", "Choose where the hero starts."),
  ghost: tool("Ghost", "6", "brush", "G", "Add a loose ghost, or house floor under a door."),
  house: tool("House", "7", "house", undefined, "Place or move the house, which gives four ghosts."),
  fruit: tool("Fruit", "8", "mark", "F", "Choose where fruit appears, if not at the start."),
  slow: tool("Slow", "9", "brush", "=", "Drag to draw corridors that slow ghosts."),
  door: tool("Door", "0", "mark", "-", "Place the door of a house that you build yourself, above its floor."),
  noUp: tool("No up", "N", "brush", "^", "Mark tiles from which ghosts may not turn up."),
  noUpDot: tool("No-up dot", "U", "brush", "+", "Lay dots on tiles from which ghosts may not turn up."),
  pan: tool("Pan", "H", "pan", undefined, "Drag to move around when zoomed in. Two fingers do it with any tool."),
} satisfies Record<string, Tool>;

/** What each tile is called. */
export const TILE_NAMES: Record<string, string> = {
  "#": "wall",
  " ": "empty",
  ".": "dot",
  "o": "power pellet",
  "P": "hero's start",
  "G": "ghost or house floor",
  "-": "house door",
  "F": "fruit",
  "=": "slow corridor",
  "^": "no turning up",
  "+": "dot, no turning up",
};
