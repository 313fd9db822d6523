/** An assist at work in a game: it slows the ticks, holds them back at junctions, and shows the ways out. */
import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Aid, Assist, AssistedPage, CreateAid, Helm } from "../../lib/assists/aid.ts";
import { assistOptions } from "../../lib/assists/browser/options.ts";
import { JunctionWalker, waysOut } from "../../lib/assists/junctions.ts";
import { DX, DY, TILE } from "../../lib/engine/maze/grid.ts";
import type { Direction, Game } from "../../lib/mod.ts";
import type { AssistName } from "../../lib/plumbing/browser/settings.ts";
import { face, fill, stroke } from "../../lib/plumbing/drawing/pen.ts";
import type { Stage } from "../../lib/plumbing/drawing/stage.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import type { Speaker } from "../../lib/plumbing/sound/speaker.ts";
import { theme } from "../../lib/plumbing/themes/mod.ts";
import { formatPercent } from "../../lib/plumbing/ui/format.ts";

function SlowNote(): JSX.Element {
  return <p class="note">{t("assists:slowNote", { speed: formatPercent(assistOptions.value.slowSpeed) })}</p>;
}

function WaitNote(): JSX.Element {
  return <p class="note">{t("assists:waitNote")}</p>;
}

/** The larger ones are fetched only by those who use them. */
const AIDS: Record<AssistName, () => CreateAid | Promise<CreateAid>> = {
  slow: () => () => ({ waits: () => false, Title: SlowNote }),
  wait: () => () => ({ Title: WaitNote }),
  switch: async () => (await import("./one-switch.tsx")).createOneSwitch,
  ear: async () => (await import("../ear/aid.tsx")).createEar,
};

const SMALL_ARROW = "M2.2 0-1.4-2.8v5.6Z";
const LARGE_ARROW = "M6 0 0-5.4v3h-4.4v4.8H0v3Z";

/** An arrow for each way out. Where one is offered, that one is large. */
function putWays(stage: Stage, { hero }: Game, ways: number[], offered?: number): void {
  const { highlight } = theme.peek();
  for (const heading of ways) {
    const isOffered = heading === offered;
    const shape = isOffered ? LARGE_ARROW : SMALL_ARROW;
    const distance = (isOffered ? 1.6 : 1.25) * TILE;
    const alpha = offered === undefined || isOffered ? 1 : 0.5;
    const paint: Parameters<Stage["put"]>[3] = (pen) => {
      face(pen, heading);
      stroke(pen, "#000", 1.6, shape);
      fill(pen, highlight, shape);
    };
    const x = hero.x + 1 + DX[heading] * distance;
    stage.put(`way${heading}${isOffered}`, x, hero.y + DY[heading] * distance, paint, TILE, alpha);
  }
}

function createAssist(name: AssistName, page: AssistedPage, life: AbortSignal, createAid: CreateAid): Assist {
  const ways = signal<number[]>([]);
  const helm: Helm = { ways, choose: press, stop };
  const aid: Aid = createAid(page, helm, life);
  const walker = new JunctionWalker();
  const waits = (): boolean => aid.waits?.() ?? true;
  const isWaiting = (): boolean => ways.peek().length > 0;
  /** Restarting, continuing and rewinding each put another on the page. */
  let walked: Game | undefined;

  function update(game: Game): void {
    if (game !== walked || !waits()) walker.stop();
    walked = game;
    const open = waits() && walker.isWaiting(game) ? waysOut(game) : [];
    if (`${open}` === `${ways.peek()}`) return;
    ways.value = open;
  }

  function press(direction: Direction): void {
    const game = page.game();
    if (!game) return;
    update(game);
    const isTaken = !waits() || walker.choose(game, direction);
    update(game);
    aid.press?.(game, direction, isTaken);
  }

  function stop(): void {
    walker.stop();
    update(page.game()!);
  }

  return {
    Overlay: aid.Overlay,
    Title: aid.Title,
    Controls: aid.Controls,
    replacesSounds: aid.replacesSounds,
    isWaiting,
    press,
    // Tunes and deaths keep their own time.
    speed: (game) => game.phase === "playing" && !isWaiting() ? assistOptions.peek()[`${name}Speed`] : 1,
    stick: (own) => waits() ? walker.stick() : own,
    holdsBack(game) {
      update(game);
      if (!isWaiting()) return false;
      page.speaker.quieten();
      aid.idle?.(game);
      return true;
    },
    follow(game) {
      walker.follow(game);
      update(game);
      aid.follow?.(game);
    },
    decorate(scene, game, blend) {
      if (game === walked && page.screen.peek() === "live") putWays(scene.stage, game, ways.peek(), aid.offered?.());
      aid.decorate?.(scene, game, blend);
    },
  };
}

/** What an assist needs of a solo session, or of a try in the coach. */
export interface AssistedSession {
  assist: Signal<Assist | null>;
  screen: ReadonlySignal<string>;
  playthrough?: { game: Game };
  pause(): void;
}

/** Gives a session an assist until `life` aborts. */
export async function assistSession(
  name: AssistName,
  session: AssistedSession,
  root: HTMLElement,
  speaker: Speaker,
  life: AbortSignal,
): Promise<void> {
  const createAid = await AIDS[name]();
  if (life.aborted) return;
  const { screen } = session;
  const page = { root, speaker, screen, game: () => session.playthrough?.game, pause: () => session.pause() };
  session.assist.value = createAssist(name, page, life, createAid);
  life.addEventListener("abort", () => session.assist.value = null);
}
