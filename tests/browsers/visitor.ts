/** Uses a page through a driver, by what it says and how its controls are labelled. */
import assert from "node:assert/strict";
import { eventually } from "../support/eventually.ts";
import type { Driver } from "./drivers.ts";

/** In the page: where to click the first control on show whose label or text matches. */
function placeOf(selector: string, pattern: string) {
  for (const control of document.querySelectorAll<HTMLInputElement>(selector)) {
    const name = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
    if (control.disabled || !control.checkVisibility() || !new RegExp(pattern).test(name.trim())) continue;
    control.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    return [Math.round(left + width / 2), Math.round(top + height / 2)];
  }
}

/** In the page: notes what goes wrong from now on, where a reload will not lose it. */
function noteFaults() {
  const note = (text) => sessionStorage.faults = `${sessionStorage.faults ?? ""}${text}\n`;
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
}

export class Visitor {
  constructor(readonly driver: Driver) {}

  run(script: (...args: never[]) => unknown, ...args: unknown[]) {
    return this.driver.evaluate(`(${script})(...${JSON.stringify(args)})`);
  }

  async open(url: string) {
    await this.driver.goto(url);
    await this.run(noteFaults);
  }

  async reload() {
    await this.driver.reload();
    await this.run(noteFaults);
  }

  faults() {
    return this.run(() => sessionStorage.faults ?? "");
  }

  /** Waits for text, and gives the match. */
  sees(pattern: RegExp) {
    return eventually(async () => {
      const text = await this.run(() => document.body.innerText) as string;
      assert.match(text, pattern);
      return text.match(pattern)!;
    });
  }

  async click(name: RegExp, selector = "button, input") {
    const [x, y] = await eventually(async () =>
      await this.run(placeOf, selector, name.source) as number[] ?? assert.fail(`No control is called ${name}.`)
    );
    await this.driver.click(x, y);
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.driver.press(key);
  }

  /** Waits until the game's `data-phase` and `data-score` pass a test, and gives the score. */
  game(isReached: (game: { phase: string; score: number }) => boolean) {
    return eventually(async () => {
      const data = await this.run(() => ({ ...document.querySelector<HTMLElement>("[data-phase]")!.dataset }));
      const game = { phase: data.phase, score: Number(data.score) };
      assert.ok(isReached(game), `The game stayed at ${JSON.stringify(game)}.`);
      return game.score;
    });
  }
}
