/**
 * The one way from a game to a HUD. Whatever runs the game calls `update`, and each thing that the page shows is a
 * figure: a signal that is read from the game, and changes only when its own value does.
 */
import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Game, Maze, Phase } from "../../lib/mod.ts";

export interface Scoreboard {
  /** `settled` is for a game that is predicted: the latest state of it that holds nothing in doubt. */
  update(game: Game, settled?: Game): void;
  clear(): void;
  /**
   * Makes a figure, which is `blank` while there is no game, and is read at every update from then on. A figure that is
   * an object needs `keyOf`, and is renewed only when its key changes.
   */
  figure<T>(read: (game: Game, settled: Game) => T, blank: T, keyOf?: (value: T) => unknown): ReadonlySignal<T>;
  phase: ReadonlySignal<Phase>;
  score: ReadonlySignal<number>;
  lives: ReadonlySignal<number>;
  board: ReadonlySignal<number>;
  /** The fruit collected, as indexes into `FRUITS`. */
  fruit: ReadonlySignal<number[]>;
  maze: ReadonlySignal<Maze | null>;
}

export function createScoreboard(): Scoreboard {
  let shown: [game: Game, settled: Game] | undefined;
  // A computed signal would tell all its readers of every tick, whether or not its value had changed.
  const refreshers: (() => void)[] = [];
  const figure: Scoreboard["figure"] = (read, blank, keyOf = (value) => value) => {
    const current = signal(blank);
    let key = keyOf(blank);
    const refresh = (): void => {
      const latest = shown ? read(...shown) : blank;
      const keyBefore = key;
      key = keyOf(latest);
      if (key !== keyBefore) current.value = latest;
    };
    refreshers.push(refresh);
    refresh();
    return current;
  };
  function show(games?: typeof shown): void {
    shown = games;
    batch(() => refreshers.forEach((refresh) => refresh()));
  }
  return {
    update: (game, settled = game) => show([game, settled]),
    clear: () => show(),
    figure,
    phase: figure((game) => game.phase, "ready"),
    score: figure((game) => game.score, 0),
    lives: figure((game) => game.lives, 0),
    board: figure((game) => game.board, 1),
    fruit: figure((game) => [...game.eaten.fruit], [], (fruit) => fruit.length),
    maze: figure<Maze | null>((game) => game.maze, null),
  };
}
