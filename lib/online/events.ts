/**
 * Gives each event of a match once, however often its tick is played again. A rollback may move an event by a few
 * ticks, so events are not known by their tick: they are counted, for each kind and each seat. One is given as soon
 * as the prediction holds more of its kind than have been given. What must not be taken back waits for the server.
 */
import { EVENT, type Game } from "../rules/game.ts";
import { MATCH_EVENT } from "../rules/modes/state.ts";

const FINAL = EVENT.caught | MATCH_EVENT.fell | MATCH_EVENT.knockout | MATCH_EVENT.tookRound;
/** An event that was given, and has still not happened this long after its tick, never will. */
const PATIENCE_TICKS = 20;

/** Whether a game is in a phase that only a death or the end of a round leads to. */
export function hasStopped({ phase }: Game): boolean {
  return phase !== "playing" && phase !== "ready";
}

/** The events of one seat, or of the whole game. */
class Lane {
  /** Given but not confirmed. `predicted` is whether the present prediction has it. */
  private given: { bit: number; tick: number; predicted: boolean }[] = [];
  private due = 0;

  confirm(events: number, tick: number): void {
    for (let rest = events; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest, index = this.given.findIndex((event) => event.bit === bit);
      if (index < 0) this.due |= bit;
      else this.given.splice(index, 1);
    }
    if (this.given[0]?.tick + PATIENCE_TICKS < tick) this.given.shift();
  }

  rollBack(): void {
    for (const event of this.given) event.predicted = false;
  }

  predict(events: number, tick: number): void {
    for (let rest = events; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest, event = this.given.find((event) => event.bit === bit && !event.predicted);
      if (event) Object.assign(event, { tick, predicted: true });
      else {
        this.given.push({ bit, tick, predicted: true });
        this.due |= bit;
      }
    }
  }

  take(): number {
    const { due } = this;
    this.due = 0;
    return due;
  }
}

export class EventLedger {
  private readonly whole = new Lane();
  private readonly seats: Lane[];

  constructor(game: Game) {
    this.seats = game.seats.map(() => new Lane());
  }

  /** Call after each tick of the confirmed game. */
  confirm(game: Game): void {
    this.whole.confirm(game.events, game.tick);
    this.seats.forEach((lane, seat) => lane.confirm(game.seats[seat].events, game.tick));
  }

  rollBack(): void {
    for (const lane of [this.whole, ...this.seats]) lane.rollBack();
  }

  /** Call after each tick of the predicted game. */
  predict(game: Game): void {
    const sure = ~(hasStopped(game) ? FINAL | EVENT.phase : FINAL);
    this.whole.predict(game.events & sure, game.tick);
    this.seats.forEach((lane, seat) => lane.predict(game.seats[seat].events & sure, game.tick));
  }

  /** Replaces a game's events, and its seats', with those that are due. */
  give(game: Game): void {
    game.events = this.whole.take();
    this.seats.forEach((lane, seat) => game.seats[seat].events = lane.take());
  }
}
