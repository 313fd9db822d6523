/** Joins a session to the page: canvas, sound, every kind of input, and the comings and goings of the tab. */
import { effect } from "@preact/signals";
import { createScene } from "../../lib/browser/draw/scene.ts";
import { watchForGamepads } from "../../lib/browser/input/gamepad-watch.ts";
import { bindKeyboard, isSpokenFor } from "../../lib/browser/input/keyboard.ts";
import { bindTouch } from "../../lib/browser/input/touch.ts";
import { startLoop } from "../../lib/browser/loop.ts";
import { keepAwake } from "../../lib/browser/screen.ts";
import { createSpeaker } from "../../lib/browser/sound/speaker.ts";
import { createPlayLoop } from "./play-loop.ts";
import type { Session } from "./session.ts";
import { isTestPlay } from "./setup.ts";

/** Returns the function that undoes all of it. */
export function connect(session: Session, root: HTMLElement): () => void {
  const life = new AbortController(), { signal } = life, { controls, interludes, isSteering, screen } = session;
  const speaker = createSpeaker(signal), pause = (): void => session.pause();
  const scene = createScene(root.querySelector(".screen canvas")!, root.querySelector(".maze-area")!, signal);
  session.open(speaker);

  addEventListener("keydown", (event) => {
    if (event.repeat || isSpokenFor(event) && !(event.key === "Escape" && root.contains(event.target as Node))) return;
    if (isSteering() && interludes.skip()) return;
    const onControl = (event.target as Element).closest?.("a, button, input, select, summary");
    if (event.key === "Enter" && !onControl && !isSteering()) {
      // The focus is about to move, and this same press must not land on it.
      event.preventDefault();
      session.proceed();
    } else if (event.key === "Escape" && !document.querySelector("dialog[open]")) {
      if (isTestPlay(session.setup)) session.quit();
      else if (isSteering()) pause();
      else session.resume();
    }
  }, { signal });
  bindKeyboard(controls, isSteering, signal);
  bindTouch(root, controls, signal);
  root.addEventListener("pointerdown", interludes.skip, { signal });
  watchForGamepads(signal, {
    controls,
    steering: isSteering,
    onButton: () => (speaker.wake(), interludes.skip()),
    onStart: session.proceed,
    onUnplug: pause,
  });

  for (const away of ["blur", "pagehide"]) addEventListener(away, pause, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
  const stopWatching = effect(() => {
    if (screen.value !== "live") return;
    root.focus();
    return keepAwake();
  });
  const stopLoop = startLoop(createPlayLoop(session, scene, speaker));
  return () => {
    life.abort();
    stopWatching();
    stopLoop();
  };
}
