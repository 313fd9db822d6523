/**
 * Working every page with one switch. The focus moves from control to control at the player's pace, and the switch
 * chooses the one that has it. A list is offered whole, and opened by choosing it. While a game is being steered, the
 * switch is that game's: see one-switch.tsx.
 *
 * The switch is Space, a gamepad's A, or a tap that hits no control. Other keys and taps work as ever, and hold the
 * focus still for a while, so that someone else can lend a hand.
 */
import { effect } from "@preact/signals";
import { assistOptions } from "../../lib/assists/browser/options.ts";
import { chosenAssist } from "../../lib/plumbing/browser/settings.ts";
import { announceEdit, isTextBox, MAIN_CONTROL, pageControls } from "../../lib/plumbing/input/focus.ts";
import { gamepadTarget } from "../../lib/plumbing/input/gamepad-watch.ts";
import { currentScreen, isStoppedByCard, openDialog, PAGE_CONTROLS } from "../../lib/plumbing/input/presses.ts";
import { spellInto } from "./speller.tsx";

const LISTS = "nav, footer, table, ol, [data-switch-group]";
/** A shorter list is quicker to pass than to open. */
const SHORTEST_LIST = 3;
/** How often to look whether the screen has changed, or the focus is due to move. */
const LOOK_EVERY_MS = 50;
/** A screen's first offer lasts this many turns, to leave time to read it. */
const FIRST_OFFER_TURNS = 2;
const HOLD_STILL_MS = 8000;
/** A second press this soon is the first one bouncing. */
const BOUNCE_MS = 250;
const SLIDER_STOPS = 5;

/** The game that has the switch during play. The coach's takes it from the page's, and gives it back. */
let played: { root: HTMLElement; press(): void } | undefined;

/** Until `life` aborts, a press during play goes to the game in `root`. */
export function takeSwitchInPlay(root: HTMLElement, press: () => void, life: AbortSignal): void {
  const before = played;
  played = { root, press };
  life.addEventListener("abort", () => played?.press === press && (played = before));
}

function isInPlay(): boolean {
  const dialog = openDialog();
  return !!gamepadTarget?.isSteering() && (!dialog || dialog.contains(played?.root ?? null));
}

/** What is offered on the screen, or in one of its lists. */
function offersIn(list?: Element): HTMLElement[] {
  const controls = pageControls().filter((control) =>
    control.matches(PAGE_CONTROLS) && !control.closest("details:not([open]) > :not(summary), [inert]")
  );
  if (list) return controls.filter((control) => list.contains(control));
  const lists = controls.map((control) => control.closest<HTMLElement>(LISTS));
  const isLong = (whole: HTMLElement): boolean => lists.filter((each) => each === whole).length >= SHORTEST_LIST;
  return [...new Set(lists.map((whole, index) => whole && isLong(whole) ? whole : controls[index]))];
}

/** Moves a menu, a slider or a number on by one step, and from its end back to its beginning. */
function stepOn(field: HTMLSelectElement | HTMLInputElement): void {
  if (field instanceof HTMLSelectElement) field.selectedIndex = (field.selectedIndex + 1) % field.length;
  else if (field.value === field.max) field.value = field.min;
  else if (field.type === "range") field.valueAsNumber += Number(field.max) / SLIDER_STOPS;
  else field.stepUp();
  announceEdit(field);
}

class Scanner {
  /** Null during play. */
  #screen: Element | null = null;
  /** The list that has been opened. */
  #list?: HTMLElement;
  #offered?: HTMLElement;
  #movesAt = 0;
  #pressedAt = -Infinity;
  /** Whether another key or a tap was the last to act. */
  #isHelped = false;

  /** The element may refuse the focus, and is then passed over at the next look. */
  #offer(element: HTMLElement | undefined, turns = 1): void {
    if (element?.matches(LISTS)) element.tabIndex = -1;
    element?.focus();
    const hasFocus = document.activeElement === element;
    this.#offered = element;
    this.#isHelped = false;
    this.#movesAt = performance.now() + (hasFocus ? turns * assistOptions.peek().pace * 1000 : 0);
  }

  /** Begins with whatever the screen has put the focus on, or else with its main button. */
  #begin(): void {
    this.#list = undefined;
    const offers = offersIn();
    const focused = offers.find((offer) => offer.contains(document.activeElement));
    this.#offer(focused ?? offers.find((offer) => offer.matches(MAIN_CONTROL)) ?? offers[0], FIRST_OFFER_TURNS);
  }

  #moveOn(): void {
    const list = this.#list;
    const offers = offersIn(list);
    const from = this.#isHelped ? document.activeElement : this.#offered;
    const next = offers[offers.findIndex((offer) => offer.contains(from ?? null)) + 1];
    // A list in which nothing was chosen closes again.
    if (!next) this.#list = undefined;
    this.#offer(next ?? list ?? offers[0]);
  }

  look(): void {
    const screen = isInPlay() ? null : currentScreen();
    const hasChanged = screen !== this.#screen;
    this.#screen = screen;
    if (!screen || document.hidden) return;
    const isDue = performance.now() >= this.#movesAt;
    if (this.#isHelped && !isDue) return;
    if (hasChanged || !this.#offered?.isConnected) this.#begin();
    else if (isDue) this.#moveOn();
  }

  holdStill(): void {
    if (isInPlay()) return;
    this.#isHelped = true;
    this.#list = undefined;
    this.#movesAt = performance.now() + HOLD_STILL_MS;
  }

  /** Whether someone is typing, for whom Space is a space. */
  isTyping(): boolean {
    return this.#isHelped && !!document.activeElement?.matches("textarea, input[type=text], input[type=search]");
  }

  /** What a press would choose now. */
  current(): HTMLElement | undefined {
    return this.#isHelped ? document.activeElement as HTMLElement : this.#offered;
  }

  press(chosen = this.current()): void {
    if (isInPlay()) return void (gamepadTarget!.skip() || played?.press());
    const isBounce = performance.now() - this.#pressedAt < BOUNCE_MS;
    this.#pressedAt = performance.now();
    if (isBounce || isStoppedByCard(false)) return;
    if (chosen && currentScreen().contains(chosen) && chosen.matches(`${PAGE_CONTROLS}, ${LISTS}`)) {
      this.#choose(chosen);
    } else this.#begin();
  }

  #choose(chosen: HTMLElement): void {
    if (chosen.matches(LISTS)) {
      this.#list = chosen;
      return this.#offer(offersIn(chosen)[0], FIRST_OFFER_TURNS);
    }
    this.#list = undefined;
    // It stays on offer, so that it can be chosen again.
    this.#offer(chosen, FIRST_OFFER_TURNS);
    if (isTextBox(chosen)) spellInto(chosen, () => this.#passOn(chosen));
    else if (chosen.matches("select, [type=range], [type=number]")) stepOn(chosen as HTMLInputElement);
    else chosen.click();
    // What it did may have moved the focus, as to the box of a form that it opened.
    setTimeout(() => document.activeElement !== chosen && !isInPlay() && this.#begin(), LOOK_EVERY_MS);
  }

  /** Goes on to the control after a box that has been filled in. */
  #passOn(box: HTMLElement): void {
    const offers = offersIn();
    this.#screen = currentScreen();
    this.#offer(offers[offers.indexOf(box) + 1] ?? box, FIRST_OFFER_TURNS);
  }
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A match waits for nobody, so there the switch is left to be whatever it was. */
function isInMatch(): boolean {
  return isInPlay() && !played;
}

function bindSpace(scanner: Scanner, options: AddEventListenerOptions): void {
  const isSwitch = ({ key }: KeyboardEvent): boolean => key === " " && !scanner.isTyping() && !isInMatch();
  addEventListener("keydown", (event) => {
    if (!isSwitch(event)) return scanner.holdStill();
    swallow(event);
    if (!event.repeat) scanner.press();
  }, options);
  // Letting go of Space would press the button that has the focus by then.
  addEventListener("keyup", (event) => isSwitch(event) && event.preventDefault(), options);
}

/** Outside play a tap chooses when it is lifted, since a finger that scrolls is never lifted but cancelled. */
function bindTaps(scanner: Scanner, options: AddEventListenerOptions): void {
  let isSwitch = false;
  let chosen: HTMLElement | undefined;
  addEventListener("pointerdown", (event) => {
    const isOnControl = !!(event.target as Element).closest(`${PAGE_CONTROLS}, label, textarea, .pad`);
    isSwitch = event.button === 0 && !isInMatch() && (!isOnControl || assistOptions.peek().everyTap);
    chosen = isInPlay() ? undefined : scanner.current();
    if (!isSwitch) return scanner.holdStill();
    event.stopImmediatePropagation();
    if (!chosen) scanner.press();
  }, options);
  addEventListener("pointerup", () => isSwitch && chosen && scanner.press(chosen), options);
  // These would move the focus, or press what is under the pointer. `detail` is 0 for the scanner's own click.
  for (const type of ["mousedown", "click"] as const) {
    addEventListener(type, (event) => isSwitch && event.detail > 0 && swallow(event), options);
  }
}

function scanPage(): () => void {
  const life = new AbortController();
  const options = { signal: life.signal, capture: true };
  const scanner = new Scanner();
  const timer = setInterval(() => scanner.look(), LOOK_EVERY_MS);
  bindSpace(scanner, options);
  bindTaps(scanner, options);
  addEventListener("gamepadchoose", (event) => {
    if (isInMatch()) return;
    event.preventDefault();
    scanner.press();
  }, options);
  document.documentElement.classList.add("one-switch");
  scanner.look();
  return () => {
    life.abort();
    clearInterval(timer);
    document.documentElement.classList.remove("one-switch");
  };
}

let isStarted = false;

/** From now on, the page is scanned whenever One switch is on. Safe to repeat. */
export function startScanning(): void {
  if (isStarted) return;
  isStarted = true;
  effect(() => chosenAssist.value === "switch" ? scanPage() : undefined);
}
