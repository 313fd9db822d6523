/** Shows a match on a canvas: on one screen, in a room and in a replay. */
import { createNewsReader, type News } from "../../../match/news.ts";
import type { Point } from "../../../maze/grid.ts";
import { type Game, type Ghost, isFinished } from "../../../rules/game.ts";
import { ghostOf, matchOf, RESCUE_POINTS, RIVAL_POINTS } from "../../../rules/modes/state.ts";
import { ghostPoints } from "../../../rules/score.ts";
import { FRUIT_POINTS } from "../../../rules/tuning.ts";
import { SEAT_LOOKS } from "../../../ui/match/seat-looks.ts";
import { theme as currentTheme } from "../../themes/mod.ts";
import type { Theme } from "../../themes/theme.ts";
import { isBlinkOn, putFruit, putTurnArrow } from "../actors.ts";
import { burst, type Effect, putEffect } from "../effects.ts";
import { createStage, type Stage } from "../stage.ts";
import { prepaintPoses, putDownHero, putMatchGhost, putSeatHero } from "./actors.ts";
import { putCallForHelp, putCrown, putOwnMarker } from "./markers.ts";
import { createTrails } from "./trails.ts";

const POINTS_TICKS = 60, BOUNCE_TICKS = 14;
const FIREWORKS = 4, TICKS_BETWEEN_FIREWORKS = 20;

export interface MatchScene {
  stage: Stage;
  /** The seats that are played at this screen, which get a marker. Set it at any time. */
  own: number[];
  /**
   * Call once after each new tick, and not for those that a rollback plays again. Online, `confirmed` is the game as far
   * as the server has settled it: until it has a hero's fall, he is only faint.
   */
  follow(game: Game, confirmed?: Game): void;
  draw(game: Game, blend: number): void;
}

/** Those who have taken the round or the match. */
function crownedOf(game: Game): number[] {
  const { tookRound } = matchOf(game);
  return isFinished(game) ? game.winners : [...tookRound.keys()].filter((seat) => tookRound[seat]);
}

function effectsOf(game: Game, { figure, seat }: News["items"][number]): Effect[] {
  const { x, y } = game.seats[seat].hero, at = { x: x + 1, y }, { colour } = SEAT_LOOKS[seat];
  const sparks = burst(at, game.tick, colour);
  const points = (worth: number): Effect => ({ ...sparks, y: y - 8, ticks: POINTS_TICKS, text: `${worth}` });
  switch (figure) {
    case "ghostsEaten":
      return [sparks, points(ghostPoints({ ...game, chain: Math.max(1, game.chain) }))];
    case "fruit":
      return [points(FRUIT_POINTS[game.tuning.fruit])];
    case "rescues":
      return [{ ...sparks, colour: "#fff" }, points(RESCUE_POINTS)];
    case "rivalsEaten":
      return [points(RIVAL_POINTS)];
    case "bounces":
      return [{ ...sparks, colour: "#fff", ticks: BOUNCE_TICKS }];
    case "falls":
      return [sparks, { ...sparks, from: game.tick + 6 }];
    default:
      return [];
  }
}

function celebration(game: Game): Effect[] {
  const cleared = game.phase === "cleared" && game.dotsLeft === 0;
  return (cleared ? [...game.seats.keys()] : crownedOf(game)).flatMap((seat) => {
    const { x, y } = ghostOf(game, seat) ?? game.seats[seat].hero;
    const from = (count: number): number => game.tick + count * TICKS_BETWEEN_FIREWORKS;
    return Array.from(
      { length: FIREWORKS },
      (_, count) => burst({ x: x + 1, y }, from(count), SEAT_LOOKS[seat].colour),
    );
  });
}

export function createMatchScene(canvas: HTMLCanvasElement, area: Element, signal: AbortSignal): MatchScene {
  const stage = createStage(canvas, area, signal), trails = createTrails(), readNews = createNewsReader();
  let effects: Effect[] = [], doubted: boolean[] = [], settled = true;

  function putActors(game: Game, theme: Theme, blend: number): void {
    const isDoubted = (seat: number): boolean => trails.isOn(game) && doubted[seat];
    const ghostOfSeat = (seat: number): Ghost | undefined => isDoubted(seat) ? undefined : ghostOf(game, seat);
    const places: Point[] = game.seats.map(({ hero }, seat) => trails.place(game, ghostOfSeat(seat) ?? hero, blend));
    // The biggest and the player's own go on top.
    const height = (seat: number): number => matchOf(game).powerTicks[seat] * 2 + Number(scene.own.includes(seat));
    const seats = [...game.seats.keys()].sort((a, b) => height(a) - height(b));
    const heroes = seats.filter((seat) => !ghostOfSeat(seat));
    const down = heroes.filter((seat) => !game.seats[seat].hero.inPlay && !isDoubted(seat));

    for (const seat of down) putDownHero(stage, theme, game, seat, places[seat]);
    for (const ghost of game.ghosts) {
      if (!isDoubted(ghost.seat)) putMatchGhost(stage, theme, game, ghost, trails.place(game, ghost, blend));
    }
    for (const seat of heroes) {
      if (!down.includes(seat)) putSeatHero(stage, game, seat, places[seat], trails.stride(seat));
    }

    const crowned = settled ? crownedOf(game) : [];
    for (const seat of seats) {
      if (crowned.includes(seat)) putCrown(stage, theme, game, seat, places[seat]);
      else if (down.includes(seat)) putCallForHelp(stage, theme, game, seat, places[seat]);
      else if (scene.own.includes(seat)) {
        putOwnMarker(stage, theme, game, seat, places[seat], scene.own.length > 1 ? `P${seat + 1}` : "YOU");
        const { hero, stick } = game.seats[seat], { heading } = ghostOfSeat(seat) ?? hero;
        const steering = game.phase === "playing" && matchOf(game).outTicks[seat] === 0;
        if (steering && stick !== 0 && stick !== 1 << heading) {
          putTurnArrow(stage, theme, places[seat], Math.log2(stick));
        }
      }
    }
  }

  const scene: MatchScene = {
    stage,
    own: [],
    follow(game, confirmed = game) {
      const { jumped, newPhase, items } = readNews(game, confirmed);
      trails.follow(game);
      settled = confirmed.phase === game.phase;
      doubted = matchOf(game).falls.map((falls, seat) => falls > matchOf(confirmed).falls[seat]);
      effects = jumped || game.phase === "ready" ? [] : effects.filter(({ from, ticks }) => from + ticks > game.tick);
      effects.push(...items.flatMap((item) => effectsOf(game, item)));
      if (newPhase && (game.phase === "cleared" || game.phase === "dying")) effects.push(...celebration(game));
    },
    draw(game, blend) {
      const theme = currentTheme.peek(), { maze, cells, dotsLeft, phase } = game;
      putFruit(stage, game);
      if (phase === "ready" && trails.isOn(game)) prepaintPoses(stage, theme, game);
      putActors(game, theme, blend);
      if (trails.isOn(game)) effects.forEach((effect) => putEffect(stage, theme, effect, game.tick + blend));
      const pelletsSmall = phase === "playing" && isBlinkOn(game.tick);
      stage.show(theme, { maze, cells, dotsLeft, backdrop: "walls", pelletsSmall });
    },
  };
  return scene;
}
