/** One switch in play: at each junction the ways out are offered in turn, and a press takes the one on offer. */
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { CreateAid } from "../../lib/assists/aid.ts";
import { assistOptions } from "../../lib/assists/browser/options.ts";
import { DIRECTIONS, TICKS_PER_SECOND } from "../../lib/engine/rules/game.ts";
import { disc, fill } from "../../lib/plumbing/drawing/pen.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import { theme } from "../../lib/plumbing/themes/mod.ts";
import { takeSwitchInPlay } from "./scanner.tsx";

const PAUSE = -1;
/** To add to the hero's heading: ahead, to each side, and last of all back. */
const TURNS = [0, 1, 3, 2];
/** A press this soon after a choice is a tremor, and does not stop him. */
const TREMOR_TICKS = 20;

export const createOneSwitch: CreateAid = (page, helm, life) => {
  /** The headings in the order of their turns. Two rounds of them pass before a pause is offered. */
  const offers = computed(() => {
    const ways = helm.ways.value;
    const ahead = page.game()?.hero.heading ?? 0;
    const round = TURNS.map((turn) => (ahead + turn) % 4).filter((heading) => ways.includes(heading));
    return round.length > 0 ? [...round, ...round, PAUSE] : [];
  });
  const turn = signal(0);
  const offered = computed<number | undefined>(() => offers.value[turn.value % offers.value.length]);
  let offeredTicks = 0;
  let movedTicks = 0;

  function startAgain(): void {
    turn.value = 0;
    offeredTicks = 0;
  }

  function press(): void {
    if (page.screen.peek() !== "live" || page.game()?.phase !== "playing") return;
    const choice = offered.peek();
    if (choice === PAUSE) page.pause();
    else if (choice !== undefined) helm.choose(DIRECTIONS[choice]);
    else if (movedTicks >= TREMOR_TICKS) helm.stop();
    startAgain();
  }

  function Offer(): JSX.Element {
    const choice = page.screen.value === "live" ? offered.value : undefined;
    const way = choice === PAUSE ? "pause" : DIRECTIONS[choice!];
    return <p class="sr-only" role="status" data-offered={way}>{way && t("assists:offer", { way })}</p>;
  }

  takeSwitchInPlay(page.root, press, life);
  return {
    Overlay: Offer,
    Title: () => <p class="note">{t("assists:switchNote")}</p>,
    offered: () => offered.peek(),
    follow() {
      movedTicks++;
      startAgain();
    },
    idle() {
      movedTicks = 0;
      if (offeredTicks === 0) page.speaker.play("count");
      if (++offeredTicks < assistOptions.peek().pace * TICKS_PER_SECOND) return;
      offeredTicks = 0;
      turn.value++;
    },
    decorate({ stage }, { hero }) {
      if (offered.peek() !== PAUSE) return;
      stage.put("pauseOffer", hero.x + 1, hero.y, (pen) => {
        disc(pen, theme.peek().highlight, 0, 0, 12);
        fill(pen, "#000", "M-5-11h3v5h-3ZM2-11h3v5H2Z");
      }, 13);
    },
  };
};
