/** /together: what has been chosen, and the match at one screen. */
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { chooseSeatStick } from "../../../lib/bot/seats/mod.ts";
import {
  createPlaythrough,
  isOver,
  type Playthrough,
  playTick,
  type StickSource,
} from "../../../lib/engine/playthrough/playthrough.ts";
import { createGame, type Game, loadRuleset, type Mode, parseMaze } from "../../../lib/mod.ts";
import { loadForTab, saveForTab } from "../../../lib/players/browser/tab-storage.ts";
import { pace } from "../../../lib/plumbing/browser/loop.ts";
import { type Controls, createControls, type InputTarget } from "../../../lib/plumbing/input/controls.ts";
import { gamepads } from "../../../lib/plumbing/input/gamepad-watch.ts";
import { t } from "../../../lib/plumbing/messages/mod.ts";
import { Screens } from "../../plumbing/screens.ts";
import { createPageControls, watch, type Wiring } from "../../plumbing/wiring.ts";
import type { MazeChoice } from "../lobby/maze-picker.tsx";
import { isControlPicked, MatchDisplay, type MatchSession } from "../match/page.ts";
import { choiceLink, ONE_SCREEN } from "./address.ts";
import { bindSeatKeys, type KeySeating } from "./key-sets.ts";
import { type Device, isPerson, type Occupant, Seating } from "./seating.ts";

/** Where the tab keeps its seats, for a reload. */
const SEATS = "seats";

export class TogetherSession implements MatchSession, KeySeating {
  readonly mode: Signal<Mode>;
  readonly maze: Signal<MazeChoice>;
  /** False while the choice is still between one screen and online. */
  readonly isOneScreen: Signal<boolean> = signal(false);
  readonly problem: Signal<string> = signal("");
  readonly seating: Seating = new Seating();
  readonly display: MatchDisplay = new MatchDisplay();
  /** "title" is the lobby. */
  readonly screens: Screens = new Screens((screen) => screen === "paused" && this.#standStill());
  readonly phase: ReadonlySignal<string> = computed(() => {
    const screen = this.screens.current.value;
    if (screen === "title") return this.isOneScreen.value ? "lobby" : "choosing";
    if (screen === "live") return this.display.standings.value!.phase;
    return screen === "ended" ? "result" : "paused";
  });
  /** Takes every device's commands, and the stick of a person who is alone among bots. */
  readonly controls: Controls = createPageControls((action) => {
    if (action !== "pause") return;
    if (this.isSteering()) this.pause();
    else this.resume();
  });

  readonly #deviceControls = new Map<string, Controls>();
  #playthrough?: Playthrough;
  #lastDevice?: Device;

  constructor(mode: Mode, maze: MazeChoice) {
    this.mode = signal(mode);
    this.maze = signal(maze);
  }

  protected get game(): Game | undefined {
    return this.#playthrough?.game;
  }

  readonly isSteering = this.screens.isRunning;

  readonly proceed = (): void => {
    if (this.isSteering()) this.pause();
    else if (this.screens.isOn("paused")) this.resume();
    else if (this.isOneScreen.value) this.start();
    else this.enterLobby();
  };

  readonly back = (): void => {
    if (this.screens.isOn("ended")) this.quit();
    else if (!this.screens.isOn("title")) this.proceed();
    else if (this.isOneScreen.value) history.back();
  };

  readonly pads: InputTarget["pads"] = {
    controlsOf: (index) => this.controlsOf({ kind: "pad", index }),
    claim: (index, meaning) => {
      const { seating } = this;
      const device: Device = { kind: "pad", index };
      this.#lastDevice = device;
      if (seating.plugIn(index)) return !this.isSteering();
      if (this.phase.value !== "lobby") return false;
      const isIdle = meaning === "choose" && !isControlPicked();
      if (meaning !== "back") return seating.press(device) || isIdle;
      const seat = seating.seatOf(device);
      if (seat >= 0) seating.put(seat, null);
      return seat >= 0;
    },
  };

  open(life: AbortSignal): Wiring {
    const options = { signal: life };
    const pause = (): void => this.pause();
    addEventListener("gamepaddisconnected", ({ gamepad }) => this.seating.unplug(gamepad.index) && pause(), options);
    this.openLobby(life);
    const onFrame = pace({
      speed: () => Number(this.isSteering()),
      tick: () => this.#tick(),
      draw: (blend) =>
        this.#playthrough && this.display.draw(this.#playthrough.game, this.screens.isOn("live") ? blend : 1),
      stalled: () => this.screens.isOn("live") && this.screens.countIn(),
    });
    return { input: this.inputTo(this.controls), isRunning: this.isSteering, onFrame, pause };
  }

  /** Starts what comes before a match: the taking of seats, and the address that holds the choices. */
  protected openLobby(life: AbortSignal): void {
    const options = { signal: life };
    bindSeatKeys(this, life);
    addEventListener("gamepadconnected", ({ gamepad: { index } }) => {
      if (this.phase.value === "lobby" && this.seating.seatOf({ kind: "pad", index }) >= 0) this.seating.plugIn(index);
    }, options);
    addEventListener("pointerdown", ({ pointerType }) => {
      this.#lastDevice = pointerType === "mouse" ? undefined : { kind: "touch", index: 0 };
    }, options);
    addEventListener("keydown", () => this.#lastDevice = undefined, options);
    addEventListener("popstate", () => this.#followHistory(), options);

    // A link straight to the seats has no entry for Back to return to, and the page's own Back button needs one.
    const wantsLobby = location.hash === ONE_SCREEN;
    if (wantsLobby && !history.state) {
      history.replaceState(null, "", location.pathname + location.search);
      this.enterLobby();
    } else if (wantsLobby) {
      this.isOneScreen.value = true;
      this.seating.restore(loadForTab<Occupant[]>(SEATS) ?? [], gamepads());
    }
    watch(life, () => void saveForTab(SEATS, this.seating.seats.value));
    watch(life, () => this.#writeAddress());
  }

  /** What a device is bound to, so that it steers with these controls. */
  inputTo(controls: Controls): InputTarget {
    const { isSteering, proceed, back, pads, display } = this;
    return { controls, isSteering, proceed, back, pads, skip: display.skip };
  }

  isSeating(): boolean {
    return this.phase.value === "lobby";
  }

  hasSeat(device: Device): boolean {
    return this.seating.seatOf(device) >= 0;
  }

  takeSeat(device: Device): void {
    this.seating.press(device);
  }

  controlsOf({ kind, index }: Device): Controls {
    if (this.seating.people.peek().length === 1) return this.controls;
    const name = `${kind} ${index}`;
    if (!this.#deviceControls.has(name)) this.#deviceControls.set(name, createControls(() => {}));
    return this.#deviceControls.get(name)!;
  }

  enterLobby(): void {
    history.pushState(ONE_SCREEN, "", ONE_SCREEN);
    batch(() => {
      this.problem.value = "";
      this.isOneScreen.value = true;
      if (this.#lastDevice && this.seating.people.value.length === 0) this.seating.press(this.#lastDevice);
    });
  }

  /** Starts a match, which is also the rematch. */
  async start(): Promise<void> {
    const { seating, display, screens } = this;
    const mode = this.mode.value;
    const { course: id, text } = this.maze.value;
    const course = text ? [parseMaze(text)] : id;
    const startedFrom = screens.current.value;
    try {
      await loadRuleset({ course, mode });
    } catch {
      this.problem.value = t("together:gameNotLoaded");
      return;
    }
    if (!screens.isOn(startedFrom) || !this.isOneScreen.value) return;
    seating.complete(this.#lastDevice ?? { kind: "keys", index: 0 });
    const seats = seating.seats.value;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const game = createGame({ course, mode, players: seats.length, seed });
    this.#playthrough = createPlaythrough(game, seats.map(() => this.#stickOfSeat));
    this.#standStill();
    display.own = [...seats.keys()].filter((seat) => isPerson(seats[seat]));
    batch(() => {
      display.scoreboard.update(game);
      screens.goTo("live");
    });
  }

  pause(): void {
    if (this.isSteering()) this.screens.goTo("paused");
  }

  resume(): void {
    if (this.screens.isOn("paused")) this.screens.countIn();
  }

  /** Back to the lobby, with everybody still seated. */
  quit(): void {
    this.#playthrough = undefined;
    batch(() => {
      this.screens.goTo("title");
      this.display.clear();
    });
  }

  /** A bot covers for a gamepad that is unplugged, unless its player is alone and so can use any device. */
  readonly #stickOfSeat: StickSource = (game, seat) => {
    const occupant = this.seating.seats.peek()[seat];
    if (!isPerson(occupant)) return chooseSeatStick(game, seat, occupant);
    const isCovered = occupant.isUnplugged && this.seating.people.peek().length > 1;
    return isCovered ? chooseSeatStick(game, seat, "easy") : this.controlsOf(occupant).takeStick();
  };

  #allControls(): Controls[] {
    return [this.controls, ...this.#deviceControls.values()];
  }

  #standStill(): void {
    this.display.speaker?.hush();
    for (const controls of this.#allControls()) controls.releaseAll();
  }

  #tick(): void {
    const { screens, display } = this;
    const playthrough = this.#playthrough!;
    const before = playthrough.game.phase;
    if (screens.isOn("counting")) {
      if (screens.tickCount()) display.speaker?.play("count");
      return;
    }
    playTick(playthrough);
    if (playthrough.game.phase === "ready" && before !== "ready") {
      this.#allControls().forEach((each) => each.forgetTurn());
    }
    display.follow(playthrough.game);
    if (isOver(playthrough)) screens.goTo("ended");
  }

  #writeAddress(): void {
    history.replaceState(history.state, "", choiceLink(this.mode.value, this.maze.value.course) + location.hash);
  }

  /** A swipe from a phone's edge is also Back, so in play that only pauses. */
  #followHistory(): void {
    if (this.isSteering()) {
      this.pause();
      history.pushState(ONE_SCREEN, "", ONE_SCREEN);
    } else {
      this.quit();
      this.isOneScreen.value = location.hash === ONE_SCREEN;
    }
    this.#writeAddress();
  }
}
