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
  pellet: tool("Pellet", "4", "brush", "o", "A power pellet frightens the ghosts."),
  start: tool("Start", "5", "mark", "P", "Where the hero starts."),
  ghost: tool("Ghost", "6", "brush", "G", "One ghost starts here. Under a door, it is the house floor."),
  house: tool("House", "7", "house", undefined, "Places or moves the house, which gives four ghosts."),
  fruit: tool("Fruit", "8", "mark", "F", "Where fruit appears. Without one, it appears at the start."),
  slow: tool("Slow", "9", "brush", "=", "A corridor that slows ghosts."),
  door: tool("Door", "0", "mark", "-", "The door of a house that you build yourself, above its floor."),
  noUp: tool("No up", "N", "brush", "^", "Ghosts may not turn up from this tile."),
  noUpDot: tool("No-up dot", "U", "brush", "+", "A dot on a tile from which ghosts may not turn up."),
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
