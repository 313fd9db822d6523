/** Things worth marking: words over the ghost house, where they hide no dot, shock waves, and the sparks of a train. */
import { chainPoints } from "../../engine/rules/score.ts";
import { type Point, TILE } from "../../engine/maze/grid.ts";
import { EVENT, type Game, TICKS_PER_SECOND } from "../../engine/rules/game.ts";
import { hasTrain, RUSH_EVENT, rushOf, TOP_SPEED, trainOf } from "../../engine/rules/rush/state.ts";
import { prefersStillness } from "../../plumbing/browser/screen.ts";
import { burst, easeOut, type Effect, putEffect } from "../../plumbing/drawing/effects.ts";
import { circle, glowing, type Pen, stroke, write } from "../../plumbing/drawing/pen.ts";
import type { Stage } from "../../plumbing/drawing/stage.ts";
import { formatNumber, t } from "../../plumbing/messages/mod.ts";
import type { Theme } from "../../plumbing/themes/theme.ts";
import {
  isLongChain,
  isLongTrainEaten,
  isLongTrainFrightened,
  LAST_SECONDS,
  LAST_STRETCH_TICKS,
} from "../browser/moments.ts";
import type { Layer } from "./scene.ts";
import { isOfTrain, TRAIN_KIND } from "./train.ts";

const CALLOUT_TICKS = 56;
const FINALE_TICKS = 120;
const GHOSTS_A_CALLOUT = 5;
/** Each has ten sparks, so only the latest few are kept. */
const MOST_BURSTS = 4;
const TICKS_BETWEEN_FIREWORKS = 2;
const POP_TICKS = 6;
const WAVE_TICKS = 26;
const WAVE_REACH = 170;
const RIPPLE_TICKS = 14;
const JOLT = { translate: ["0 0", "0 .7%", "0 -.4%", "0 .2%", "0 0"] };
const JOLT_MS = 260;
/** Chinese and Japanese. */
const WIDE_LETTER = /[\u3000-\u9fff]/;

/** A figure with a label above it, such as CHAIN ×4. */
interface Callout {
  label: string;
  figure: string;
  colour: string;
  /** Of the figure, in maze pixels. */
  size: number;
  /** How long it stays, if not the usual time. */
  ticks?: number;
}

/** The points of a train add up in one place, since figures over each ghost would cover one another. */
function trainCalloutOf(game: Game, { highlight, ghostColours }: Theme): Callout | undefined {
  const { events, chain } = game;
  const { train } = trainOf(game);
  if (events & EVENT.ghost) {
    const points = formatNumber(chainPoints(game, 0, chain));
    const length = t("rush:chainLength", { chain });
    if (!isLongTrainEaten(game)) return { label: length, figure: points, colour: highlight, size: 16 };
    return { label: t("rush:wholeTrainCallout"), figure: points, colour: highlight, size: 32, ticks: FINALE_TICKS };
  }
  if (events & RUSH_EVENT.woke && train % GHOSTS_A_CALLOUT === 0) {
    return { label: t("rush:trainCallout"), figure: formatNumber(train), colour: ghostColours[TRAIN_KIND], size: 16 };
  }
}

function calloutOf(game: Game, theme: Theme): Callout | undefined {
  const { highlight, heroColour } = theme;
  const { events, chain, ticksLeft } = game;
  const seconds = ticksLeft / TICKS_PER_SECOND;
  if (events & EVENT.ghost && chain > 1 && !hasTrain(game)) {
    return {
      label: t("rush:chainCallout"),
      figure: t("rush:chainLength", { chain }),
      colour: highlight,
      size: isLongChain(game) ? 30 : 20,
    };
  }
  if (ticksLeft === LAST_STRETCH_TICKS) {
    return { label: t("rush:secondsCallout"), figure: formatNumber(seconds), colour: "#ffffff", size: 30 };
  }
  if (seconds <= LAST_SECONDS && Number.isInteger(seconds)) {
    return { label: "", figure: formatNumber(seconds), colour: "#ffffff", size: 30 };
  }
  if (!(events & RUSH_EVENT.faster)) return hasTrain(game) ? trainCalloutOf(game, theme) : undefined;
  const { speed } = rushOf(game);
  const isTop = speed === TOP_SPEED;
  return {
    label: t("rush:speedCallout"),
    figure: isTop ? t("rush:topSpeedCallout") : formatNumber(speed),
    colour: isTop ? highlight : heroColour,
    size: 20,
  };
}

function putWords(
  stage: Stage,
  theme: Theme,
  text: string,
  at: Point,
  colour: string,
  size: number,
  alpha: number,
): void {
  const paint = (pen: Pen): void =>
    glowing(pen, `${colour}80`, 3, () => write(pen, colour, theme.background, size, text));
  const letterEms = WIDE_LETTER.test(text) ? 1 : 0.72;
  const halfWidth = size * (0.3 + letterEms * text.length / 2) + 3;
  stage.put(`${text}${colour}${size}`, at.x, at.y, paint, halfWidth, alpha, size + 3);
}

export function createMoments(stage: Stage, canvas: HTMLCanvasElement): Layer {
  let callout: Required<Callout> & Point & { tick: number } | null = null;
  let wave: Point & { tick: number } | null = null;
  let ripple: Point & { tick: number } | null = null;
  let bursts: Effect[] = [];
  /** Where the ghosts of this chain were eaten. */
  let bites: Point[] = [];

  /** A burst for each ghost, and after the last a run of them back along the whole train. */
  function followBites(game: Game, theme: Theme, at: Point): void {
    const { events, tick, ghosts, prey } = game;
    if (events & EVENT.pellet) bites = [];
    if (!(events & EVENT.ghost) || !isOfTrain(ghosts[prey])) return;
    bites.unshift(at);
    bursts = isLongTrainEaten(game)
      ? bites.map((bite, i) => burst(bite, tick + i * TICKS_BETWEEN_FIREWORKS, theme.ghostColours[i & 3]))
      : [burst(at, tick, theme.ghostColours[TRAIN_KIND]), ...bursts].slice(0, MOST_BURSTS);
  }

  function putCallout(theme: Theme, now: number): void {
    if (!callout || now - callout.tick >= callout.ticks) return;
    const { label, figure, colour, x, y } = callout;
    const age = now - callout.tick;
    const alpha = Math.min(1, (callout.ticks - age) / 12);
    // A small figure changes too often to swell each time.
    const swell = prefersStillness() || age >= POP_TICKS || callout.size < 20 ? 1 : age < POP_TICKS / 2 ? 1.4 : 1.2;
    putWords(stage, theme, figure, { x, y: label ? y + 5 : y + 1 }, colour, callout.size * swell, alpha);
    if (label) {
      putWords(
        stage,
        theme,
        label,
        { x, y: y - Math.max(7, callout.size * 0.4) },
        colour,
        callout.size > 20 ? 11 : 9,
        alpha,
      );
    }
  }

  function putRipple({ highlight }: Theme, now: number): void {
    if (!ripple || now - ripple.tick >= RIPPLE_TICKS || prefersStillness()) return;
    const age = Math.floor(now - ripple.tick) / RIPPLE_TICKS;
    const radius = 6 + 18 * easeOut(age);
    const paint = (pen: Pen): void => stroke(pen, highlight, 3 * (1 - age), circle(0, 0, radius));
    stage.put(`ripple${age}`, ripple.x, ripple.y, paint, radius + 2);
  }

  function putWave(theme: Theme, now: number): void {
    if (!wave || now - wave.tick >= WAVE_TICKS || prefersStillness()) return;
    const { x, y } = wave;
    const age = (now - wave.tick) / WAVE_TICKS;
    const reach = easeOut(age) * WAVE_REACH;
    stage.sketch((pen) => {
      pen.globalAlpha = 1 - age;
      stroke(pen, theme.highlight, 3, circle(x, y, reach));
      stroke(pen, theme.heroColour, 1.2, circle(x, y, reach * 0.8));
    });
  }

  return {
    forget() {
      callout = wave = ripple = null;
      bursts = [];
      bites = [];
    },
    follow(game, theme) {
      const { tick, hero, maze, events } = game;
      const next = calloutOf(game, theme);
      const at = { x: hero.x + 1, y: hero.y };
      const interrupts = !callout || tick - callout.tick >= callout.ticks || (next && next.size >= callout.size);
      if (next && (interrupts || next.label === callout?.label)) {
        const { top, bottom } = maze.house!;
        callout = { ticks: CALLOUT_TICKS, ...next, x: maze.width * TILE / 2, y: (top + bottom + 1) * TILE / 2, tick };
      }
      if (events & (RUSH_EVENT.halfCleared | EVENT.pellet)) ripple = { ...at, tick };
      followBites(game, theme, at);
      const isBig = hasTrain(game) ? isLongTrainFrightened(game) || isLongTrainEaten(game) : isLongChain(game);
      if (!isBig) return;
      wave = { ...at, tick };
      if (!prefersStillness()) canvas.animate(JOLT, JOLT_MS);
    },
    put(theme, now) {
      putWave(theme, now);
      for (const effect of bursts) putEffect(stage, theme, effect, now);
      putCallout(theme, now);
      putRipple(theme, now);
    },
  };
}
