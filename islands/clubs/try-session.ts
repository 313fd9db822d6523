/**
 * A game that is a try at an event. Tries may be few, so it differs from ordinary play in three ways: its ticket is
 * asked for only when the player starts, it is never played without one, and its score is sent before it is over.
 */
import { effect, type Signal, signal } from "@preact/signals";
import { eventStateAt, type EventSummary } from "../../lib/clubs/protocol.ts";
import { currentRules } from "../../lib/engine/rules/current-rules.ts";
import { currentPerson } from "../../lib/players/browser/people.ts";
import { storageOf } from "../../lib/players/browser/personal-storage.ts";
import type { PlayerSummary } from "../../lib/players/protocol.ts";
import { serverNow } from "../../lib/plumbing/browser/clock.ts";
import { type ApiError, keepTrying } from "../../lib/plumbing/browser/requests.ts";
import { chosenAssist } from "../../lib/plumbing/browser/settings.ts";
import type { Speaker } from "../../lib/plumbing/sound/speaker.ts";
import type { SavedGame } from "../../lib/runs/browser/saved-games.ts";
import { sendScoreSoFar } from "../../lib/runs/browser/scores-so-far.ts";
import type { TicketOutcome } from "../../lib/runs/browser/tickets.ts";
import type { TicketAnswer, TicketRequest } from "../../lib/runs/protocol.ts";
import type { Presentation } from "../play/presentation.ts";
import { canContinue } from "../play/saved/game-storage.ts";
import { Session } from "../play/session.ts";
import type { CourseSetup } from "../play/setup.ts";
import { bestCountedScore, isTryRequested, openTry, requestKeyName, type TryPlace } from "./open-try.ts";

const CLOCK_CHECK_MS = 1000;
/** A tab that crashes and is never opened again loses at most this much of its player's best try. */
const PROGRESS_MS = 60_000;

export interface TrySetup extends CourseSetup {
  page: string;
  exitTo: string;
  sendBy: number;
  club: string;
  event: EventSummary;
  player: PlayerSummary;
  spent: number;
}

export class TrySession extends Session {
  readonly spent: Signal<number>;
  readonly eventState: Signal<EventSummary["state"]>;
  readonly place: TryPlace;
  /** The game and score that were last sent as progress. */
  #sent = "";

  constructor(override readonly setup: TrySetup, presentation?: Presentation) {
    super(setup, () => location.assign(setup.exitTo), presentation);
    this.spent = signal(setup.spent);
    this.eventState = signal(setup.event.state);
    this.place = { club: setup.club, event: setup.event.id, course: setup.course, player: setup.player.id };
  }

  override open(speaker: Speaker): void {
    super.open(speaker);
    const { event, player, exitTo } = this.setup;
    setInterval(() => this.eventState.value = eventStateAt(event, serverNow()), CLOCK_CHECK_MS);
    setInterval(() => {
      const game = this.slot?.snapshot();
      // A try that is behind the player's best would change nothing in the standings.
      if (game && game.summary.score > bestCountedScore(this.place)) this.#sendProgress();
    }, PROGRESS_MS);
    // Back, or an old tab, can show this page to the next person at the browser.
    effect(() => {
      const person = currentPerson.value;
      if (person && person.id !== player.id) location.replace(exitTo);
    });
    const left = this.leftGame();
    if (left) sendScoreSoFar(left);
  }

  #sendProgress(): void {
    const game = this.slot?.snapshot();
    if (!game) return;
    const progress = `${game.summary.at} ${game.summary.score}`;
    if (progress !== this.#sent) sendScoreSoFar(game);
    this.#sent = progress;
  }

  override leftGame(): SavedGame | undefined {
    // Read so that the title screen is drawn again when the event ends.
    this.eventState.value;
    const open = openTry(this.place);
    return open && canContinue(open) ? open : undefined;
  }

  override canStart(): boolean {
    const hasTries = this.spent.value < (this.setup.event.tries ?? Infinity) || isTryRequested(this.place);
    return this.eventState.value === "open" && hasTries;
  }

  protected override async takeTicket(): Promise<TicketOutcome | null> {
    const granted = await this.#spendTry();
    if (!granted) return null;
    if (granted.rules <= currentRules(this.setup.course)) return { granted, at: serverNow() };
    // The key is still stored, so the newer page gets this same try.
    location.reload();
    return null;
  }

  override async start(): Promise<void> {
    if (this.screens.isOn("starting")) return;
    if (!this.canStart()) return this.exit();
    // A try that an earlier page asked for is most likely in the count already.
    const isCounted = isTryRequested(this.place);
    await super.start();
    if (!this.slot) return;
    storageOf(this.place.player).forget(requestKeyName(this.place));
    if (!isCounted) this.spent.value++;
  }

  /** The request's key is kept until its game has been saved, so neither a lost answer nor a reload costs a try. */
  async #spendTry(): Promise<TicketAnswer | void> {
    const { course, event, player } = this.place;
    const storage = storageOf(player);
    const keyName = requestKeyName(this.place);
    const key = storage.load(keyName, crypto.getRandomValues(new Uint32Array(3)).join("-"));
    storage.save(keyName, key);
    // Said at once, so that an event which admits no assists refuses before the try is spent.
    const assisted = chosenAssist.peek() && true;
    const wanted: TicketRequest = { course, difficulty: this.setup.difficulty, event, player, key, assisted };
    const pending = keepTrying("POST /api/runs", { body: wanted });
    this.awaited.value = pending;
    return await pending.answer.catch(({ code, message }: ApiError) => {
      storage.forget(keyName);
      if (code === "no_tries") this.spent.value = this.setup.event.tries!;
      this.problem.value = message;
    });
  }

  /** Hiding the page, or leaving it, pauses too. */
  override pause(): void {
    super.pause();
    this.#sendProgress();
  }

  override resume(): void {
    if (this.screens.isOn("paused") && serverNow() >= this.setup.sendBy) this.end();
    else super.resume();
  }

  /** The key for a restart pauses a try, and never spends the next. */
  override restart(): void {
    if (this.screens.isOn("ended")) this.start();
    else this.pause();
  }
}
