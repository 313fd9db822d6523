/** What the page for one screen and the page for a room share. */
import type { ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import type { Game } from "../../../lib/mod.ts";
import { openDialog } from "../../../lib/plumbing/input/presses.ts";
import { createMatchSpeaker, type MatchSpeaker } from "../../../lib/together/browser/speaker.ts";
import { createMatchScene, type MatchScene } from "../../../lib/together/drawing/scene.ts";
import { createScoreboard, type Scoreboard } from "../../plumbing/scoreboard.ts";
import { useMounted, wire, type Wiring } from "../../plumbing/wiring.ts";
import { type MatchFigures, matchFiguresOf } from "./figures.ts";

export interface MatchSession {
  display: MatchDisplay;
  /** Starts whatever lasts for as long as the page, and says how the page is to be wired. */
  open(life: AbortSignal): Wiring;
}

/** Opens a session of matches on the page, and gives the ref for the page's root. */
export function useMatchPage(session: MatchSession): RefObject<HTMLDivElement | null> {
  return useMounted((root, life) => {
    session.display.openSpeaker(life);
    wire(root, session.open(life), life);
    // Enter starts a match. It must not press again whichever button the mouse last did.
    root.addEventListener("click", ({ detail }) => {
      const isButton = document.activeElement?.matches(".lobby button");
      if (detail > 0 && isButton && !openDialog()) root.focus();
    }, { signal: life });
  });
}

/** With no control of the lobby picked out, a gamepad's A must do nothing, or a second press would start the match. */
export function isControlPicked(): boolean {
  return document.activeElement?.matches(".lobby :is(a, button, input)") ?? false;
}

/** Four heroes eat thirty dots a second. Writing each to the page would cost more than drawing them. */
const TICKS_BETWEEN_SCORES = 20;

/** The picture, sound and HUD of a match that is being played. */
export class MatchDisplay {
  readonly scoreboard: Scoreboard = createScoreboard();
  readonly figures: MatchFigures = matchFiguresOf(this.scoreboard);
  readonly standings: MatchFigures["standings"] = this.figures.standings;
  /** By seat, with commas. */
  readonly scores: ReadonlySignal<string> = this.scoreboard.figure(
    (game) => game.seats.map(({ score }) => score).join(),
    "",
  );
  /** The seats that are played at this screen. */
  own: number[] = [];
  speaker?: MatchSpeaker;
  #scene?: MatchScene;

  /** Call as the page opens, so that a press in the lobby already wakes the sound. */
  openSpeaker(life: AbortSignal): void {
    this.speaker = createMatchSpeaker(life);
  }

  openScene(area: Element, life: AbortSignal): void {
    this.#scene = createMatchScene(area.querySelector("canvas")!, area, life);
    life.addEventListener("abort", () => this.#scene = undefined);
  }

  /** No wait of a match can be skipped, but a gamepad's buttons send no event for the speaker to wake on. */
  readonly skip = (): boolean => {
    this.speaker?.wake();
    return false;
  };

  /** Call after each new tick. Online, `confirmed` is the game as far as the server has played it. */
  follow(game: Game, confirmed = game, settled = game): void {
    for (const output of [this.#scene, this.speaker]) {
      if (!output) continue;
      output.own = this.own;
      output.follow(game, confirmed);
    }
    if (game.tick % TICKS_BETWEEN_SCORES === 0 || settled.phase !== this.standings.peek()?.phase) {
      this.scoreboard.update(game, settled);
    }
  }

  draw(game: Game, blend: number): void {
    if (!this.#scene) return;
    this.#scene.own = this.own;
    this.#scene.draw(game, blend);
  }

  clear(): void {
    this.speaker?.hush();
    this.scoreboard.clear();
  }
}
