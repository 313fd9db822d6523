import assert from "node:assert/strict";
import { rebind } from "../../islands/settings/rebind.ts";
import { actionOf, keyLabels } from "../../lib/browser/input/bindings.ts";
import { createControls } from "../../lib/browser/input/controls.ts";
import { readGamepad } from "../../lib/browser/input/gamepad.ts";
import { changeSettings, DEFAULT_KEYS, DEFAULT_SETTINGS } from "../../lib/browser/settings.ts";

/** Plays a script such as "+up tick -up tick", and gives the stick on each tick. */
function sticks(script, rawStick = false) {
  changeSettings({ rawStick });
  const controls = createControls(() => {});
  return script.split(" ").flatMap((word) => {
    if (word === "tick") return [controls.takeStick()];
    if (word === "death") controls.forgetTurn();
    else if (word[0] === "+") controls.press(word.slice(1), word.slice(1));
    else controls.release(word.slice(1));
    return [];
  });
}

Deno.test("an early turn waits until it is replaced, but not into the next life", () => {
  assert.deepEqual(sticks("+up tick -up tick tick +left -left tick tick"), ["up", "up", "up", "left", "left"]);
  assert.deepEqual(sticks("+up -up tick death tick +down death tick"), ["up", null, "down"]);
});

Deno.test("the newest held key wins", () => {
  assert.deepEqual(sticks("+left tick +up tick -up tick +down -left tick"), ["left", "up", "left", "down"]);
});

Deno.test("with the cabinet's stick a released key is neutral, yet a tap between two ticks counts", () => {
  assert.deepEqual(sticks("+up tick -up tick +left -left tick tick", true), ["up", null, "left", null]);
});

Deno.test("a d-pad steers as buttons, axes or a hat, and nothing moves at rest", () => {
  const read = (mapping, axes, pressed = -1, before = new Map()) => {
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === pressed }));
    return [...readGamepad({ mapping, axes: Object.assign(Array(10).fill(0), axes), buttons }, before).values()];
  };
  assert.deepEqual([12, 13, 14, 15].flatMap((button) => read("standard", {}, button)), ["up", "down", "left", "right"]);
  assert.deepEqual([{ 0: 0.9, 1: 0.3 }, { 7: -1 }, { 9: -1 }, { 9: 5 / 7 }].flatMap((axes) => read("", axes)), [
    "right",
    "up",
    "up",
    "left",
  ]);
  for (const axes of [{}, { 0: 0.3, 1: -0.4 }, { 9: 9 / 7 }, { 9: 3.29 }, { 2: -1, 5: -1 }]) {
    assert.deepEqual(read("", axes), []);
  }
  assert.deepEqual(read("standard", { 0: 0.4 }, -1, new Map([["axis 0", "right"]])), ["right"]);
});

Deno.test("binding a key that is in use swaps the two, and says so", () => {
  const { bindings, clashes } = rebind(DEFAULT_SETTINGS, "up", 1, { code: "KeyP", key: "p" });
  assert.deepEqual(bindings.keys, { ...DEFAULT_KEYS, up: ["ArrowUp", "KeyP"], pause: ["KeyW"] });
  assert.deepEqual(clashes, ["P was the key for Pause, which is now W."]);
  assert.deepEqual(rebind(DEFAULT_SETTINGS, "up", 1, { code: "KeyW", key: "w" }).clashes, []);
});

Deno.test("on AZERTY a clash is between keys, not between their names, and either is shown", () => {
  const A = { code: "KeyQ", key: "a" }, Q = { code: "KeyA", key: "q" }, P = { code: "KeyP", key: "p" };
  const actions = ({ keys }) => [A, Q, P].map((key) => actionOf(key, keys));
  const byName = rebind(DEFAULT_SETTINGS, "pause", 0, A);
  assert.deepEqual(actions(byName.bindings), ["pause", "left", undefined]);
  assert.match(byName.clashes.join(), /^Left is unchanged/);

  const byKey = rebind(byName.bindings, "pause", 0, Q);
  assert.deepEqual(actions(byKey.bindings), ["left", "pause", undefined]);
  assert.deepEqual(byKey.clashes, ["Q was the key for Left, which is now A."]);
  assert.deepEqual(keyLabels(byKey.bindings, "left"), ["←", "A"]);
});
