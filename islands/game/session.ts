/** The life of the /play page: title, play, pause and result, and one game after another. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Scene } from "../../lib/browser/draw/scene.ts";
import { personalBest } from "../../lib/browser/history.ts";
import { type Controls, createControls } from "../../lib/browser/input/controls.ts";
import type { Show } from "../../lib/browser/loop.ts";
import { dropRun, type Run, runs } from "../../lib/browser/runs.ts";
import { toggleFullscreen } from "../../lib/browser/screen.ts";
import { type Action, changeSettings, settings } from "../../lib/browser/settings.ts";
import type { Speaker } from "../../lib/browser/sound/speaker.ts";
import { openTicketOffice, type Ticket, type TicketOffice } from "../../lib/browser/tickets.ts";
import { createGame, createRecording, EVENT, isFinished, record, step } from "../../lib/mod.ts";
import { isFull } from "../../lib/replay/recording.ts";
import { READY_TICKS } from "../../lib/rules/game.ts";
import { type Attempt, restoreAttempt, saveClearedMaze, saveProgress, saveResult } from "./attempt.ts";
import { createInterludes, type Interludes } from "./interludes.ts";
import { createScoreboard, type Scoreboard } from "./scoreboard.ts";
import { gameOptions, isFair, type Setup } from "./setup.ts";
import { loadTwist, type Twist } from "./twist.ts";

const COUNT_FROM = 3, TICKS_A_COUNT = 24;

/** "restarting" and "quitting" are the offer to submit an unfinished run. "counting" leads back into play. */
export type Screen = "title" | "starting" | "live" | "paused" | "counting" | "restarting" | "quitting" | "ended";

/** What a session needs of the page. It has none on the server, where it only renders the title screen. */
export interface Devices {
  scene: Scene;
  speaker: Speaker;
}

export class Session implements Show {
  readonly screen: Signal<Screen> = signal("title");
  readonly scoreboard: Scoreboard = createScoreboard();
  readonly controls: Controls = createControls((action) => this.#act(action));
  readonly twist: Signal<Twist | null> = signal(null);
  /** The personal best from before this game. */
  readonly best: Signal<number> = signal(0);
  /** Why the game is unranked, or "". */
  readonly unranked: Signal<string> = signal("");
  readonly count: Signal<number> = signal(0);
  readonly interludes: Interludes = createInterludes();
  /** For `data-phase`. */
  readonly phase: ReadonlySignal<string> = computed(() => {
    const screen = this.screen.value, phase = this.scoreboard.phase.value;
    if (screen === "title" || screen === "starting") return "title";
    return screen === "live" || phase === "won" ? phase : screen === "ended" ? "over" : "paused";
  });

  attempt!: Attempt;
  #devices!: Devices;
  #tickets: TicketOffice;
  #twistLoaded?: Promise<unknown>;
  #countTicks = 0;

  /** `exit` leaves the page, or the editor's test play. */
  constructor(readonly setup: Setup, readonly exit: () => void) {
    this.#tickets = openTicketOffice({ course: setup.course, difficulty: setup.difficulty });
  }

  open(devices: Devices): void {
    const { setup } = this;
    this.#devices = devices;
    this.#load(this.#newAttempt(null));
    if (isFair(setup)) {
      this.#tickets.order().then((ticket) => this.#isOn("title") && this.#explain(ticket));
    } else if (setup.board) this.unranked.value = `It starts on board ${setup.board}.`;
    this.#twistLoaded = loadTwist(setup, this.controls).then((twist) => {
      this.twist.value = twist;
      if (twist) this.unranked.value = twist.note;
    }, (error) => this.unranked.value = error.message);
  }

  #isOn(...screens: Screen[]): boolean {
    return screens.includes(this.screen.peek());
  }

  /** Whether directions steer the hero now, rather than move around the page. */
  readonly isSteering = (): boolean => this.#isOn("starting", "live", "counting");

  /** Whether the game on screen has a ticket and is not yet on its way to the leaderboard. */
  isUnsent(): boolean {
    const state = runs.value[this.attempt.at]?.state;
    return !!this.attempt.ticket && state !== "queued" && state !== "landed";
  }

  #explain(ticket: Ticket): void {
    this.unranked.value = typeof ticket === "string" ? ticket : "";
  }

  #newAttempt(ticket: Ticket | null): Attempt {
    const granted = typeof ticket === "object" ? ticket : null;
    const seed = granted?.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    const game = createGame({ ...gameOptions(this.setup), seed, ...this.twist.peek()?.begin() });
    // Nobody wants the whole opening tune between one try and the next.
    if (this.setup.practice || !this.setup.course) game.wait = READY_TICKS / 2;
    return { game, recording: createRecording(), seed, ticket: granted?.ticket ?? null, at: Date.now() };
  }

  #load(attempt: Attempt): void {
    this.attempt = attempt;
    this.best.value = personalBest(this.setup.course, this.setup.difficulty);
    this.scoreboard.update(attempt.game);
  }

  #goTo(screen: Screen): void {
    this.screen.value = screen;
    if (screen === "live") return;
    this.#devices.speaker.hush();
    if (screen !== "counting") this.controls.releaseAll();
  }

  /** Starts a new game. The one on screen is let go, unless it is already on its way to the leaderboard. */
  async start(): Promise<void> {
    if (this.#isOn("starting")) return;
    this.#letGo();
    this.#goTo("starting");
    this.#devices.speaker.wake();
    this.interludes.skip();
    const ticket = isFair(this.setup) ? await this.#tickets.take() : (await this.#twistLoaded, null);
    if (ticket) this.#explain(ticket);
    this.#load(this.#newAttempt(ticket));
    this.#goTo("live");
    if (document.hidden) this.pause();
    if (ticket) this.#tickets.order();
  }

  #letGo(): void {
    if (this.#isOn("title") || (this.attempt.ticket && !this.isUnsent())) return;
    saveResult(this.setup, this.attempt);
    dropRun(this.attempt.at);
  }

  quit(): void {
    this.#letGo();
    this.#goTo("title");
    this.exit();
  }

  /** Restarts or quits, after offering to submit a run that is worth it. Asking twice declines the offer. */
  leave(offer: "restarting" | "quitting"): void {
    const worthOffering = this.isUnsent() && this.attempt.game.score > 0;
    if (worthOffering && this.#isOn("ended")) return;
    if (worthOffering && !this.#isOn(offer)) {
      this.pause();
      this.#goTo(offer);
    } else if (offer === "quitting") this.quit();
    else this.start();
  }

  /** Takes up a run that an earlier page saved: to play on, or to submit as it stands. */
  restore(run: Run, playOn: boolean): void {
    this.#load(restoreAttempt(run));
    this.unranked.value = run.ticket ? "" : "It began without a ticket from the server.";
    if (playOn) this.#countIn();
    else this.#goTo("ended");
  }

  pause(): void {
    if (!this.#isOn("live", "counting")) return;
    this.#goTo("paused");
    saveProgress(this.setup, this.attempt);
  }

  resume(): void {
    if (this.#isOn("paused", "restarting", "quitting")) this.#countIn();
  }

  /** What Enter, the Start button and a gamepad's Start do. */
  readonly proceed = (): void => {
    if (this.#isOn("title") || (this.#isOn("ended") && !this.isUnsent())) this.start();
    else if (this.#isOn("live", "counting")) this.pause();
    else this.resume();
  };

  #countIn(): void {
    this.#countTicks = COUNT_FROM * TICKS_A_COUNT;
    this.count.value = COUNT_FROM;
    this.#goTo("counting");
  }

  end(): void {
    saveResult(this.setup, this.attempt);
    this.screen.value = "ended";
    this.controls.releaseAll();
    if (!isFinished(this.attempt.game)) this.#devices.speaker.hush();
  }

  #act(action: Action): void {
    if (action === "mute") changeSettings({ muted: !settings.peek().muted });
    else if (action === "fullscreen") toggleFullscreen();
    else if (action === "restart" && !this.#isOn("title")) this.leave("restarting");
    else if (action === "pause" && !this.#isOn("title", "ended")) this.proceed();
    else if (action === "rewind" && this.#isOn("ended") && this.twist.peek()?.rewind) this.screen.value = "live";
  }

  speed(): number {
    const screen = this.screen.peek();
    return screen === "live" ? this.twist.peek()?.speed() ?? 1 : screen === "counting" ? 1 : 0;
  }

  stalled(): void {
    if (!this.#isOn("live")) return;
    this.pause();
    this.resume();
  }

  tick(): void {
    const { attempt, controls } = this, { scene, speaker } = this.#devices, twist = this.twist.peek();
    if (this.screen.peek() === "counting") {
      if (this.#countTicks % TICKS_A_COUNT === 0) speaker.play("count");
      this.count.value = Math.ceil(--this.#countTicks / TICKS_A_COUNT);
      if (this.#countTicks === 0) this.#goTo("live");
      return;
    }
    if (this.interludes.tick()) return;
    const earlier = twist?.rewind?.(attempt.game);
    if (earlier) {
      speaker.hush();
      return this.scoreboard.update(attempt.game = earlier);
    }

    const { game, recording } = attempt, stick = controls.takeStick(), board = game.board;
    record(recording, stick);
    const events = step(game, stick);
    twist?.follow(game);
    scene.follow(game);
    speaker.follow(game);
    if (events) this.scoreboard.update(game);
    if (isFinished(game) || isFull(recording)) return this.end();
    if (!(events & EVENT.phase) || game.phase === "playing") return;
    if (game.phase === "ready") controls.forgetTurn();
    else saveProgress(this.setup, attempt);
    if (game.phase === "cleared") {
      saveClearedMaze(this.setup, game);
      this.interludes.prepare(board);
    } else if (game.board > board) this.interludes.begin(speaker);
  }

  draw(blend: number): void {
    const { scene } = this.#devices, { game } = this.attempt;
    if (this.interludes.draw(scene.stage, game.maze, blend)) return;
    this.twist.peek()?.decorate(scene, game, blend);
    scene.draw(game, this.screen.peek() === "ended" ? 1 : blend, this.controls.wanted());
  }
}
