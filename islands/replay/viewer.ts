/** The state of the replay page: what has loaded, where it stands and how fast it runs. */
import { type Signal, signal } from "@preact/signals";
import { request } from "../../lib/browser/api.ts";
import { createScene } from "../../lib/browser/draw/scene.ts";
import { startLoop } from "../../lib/browser/loop.ts";
import { prefersStillness } from "../../lib/browser/screen.ts";
import { createSpeaker, type Speaker } from "../../lib/browser/sound/speaker.ts";
import { advance, type Playback, type Replay, TICKS_PER_SECOND } from "../../lib/mod.ts";
import { hasEnded } from "../../lib/replay/playback.ts";
import { extend, type Milestone, openTimeline, seek, type Timeline } from "../../lib/replay/timeline.ts";
import { createScoreboard, type Scoreboard } from "../game/scoreboard.ts";

/** The run is read in slices this long, so that it can be watched meanwhile. */
const SLICE_MS = 8;

export class Viewer {
  readonly scoreboard: Scoreboard = createScoreboard();
  readonly tick: Signal<number> = signal(0);
  readonly playing: Signal<boolean> = signal(false);
  readonly speed: Signal<number> = signal(1);
  /** Null until the whole run has been read. */
  readonly milestones: Signal<Milestone[] | null> = signal(null);
  readonly problem: Signal<string> = signal("");

  #timeline?: Timeline;
  #playback?: Playback;
  #speaker?: Speaker;

  async open(id: string, root: HTMLElement, life: AbortSignal): Promise<void> {
    const scene = createScene(root.querySelector(".screen canvas")!, root.querySelector(".room")!, life);
    const speaker = this.#speaker = createSpeaker(life);
    const timeline = this.#timeline = openTimeline(await request<Replay>("GET", `/api/replays/${id}`));
    const moment = Math.round(Number(new URLSearchParams(location.search).get("t")) * TICKS_PER_SECOND) || 0;
    const readUntil = async (tick: number): Promise<void> => {
      for (let since = performance.now(); timeline.head.game.tick < tick && !extend(timeline);) {
        if (performance.now() - since < SLICE_MS) continue;
        await new Promise((resolve) => setTimeout(resolve));
        since = performance.now();
      }
    };
    await readUntil(moment);
    this.seek(moment);
    this.playing.value = !prefersStillness() && !hasEnded(this.#playback!);
    document.addEventListener("visibilitychange", () => this.pause(), { signal: life });
    life.addEventListener(
      "abort",
      startLoop({
        speed: () => this.playing.peek() ? this.speed.peek() : 0,
        tick: () => {
          const playback = this.#playback!, ended = advance(playback, 1);
          scene.follow(playback.game);
          if (this.speed.peek() === 1) speaker.follow(playback.game);
          else speaker.hush();
          if (ended) this.playing.value = false;
          if (ended && playback.game.phase === "playing") speaker.hush();
        },
        draw: (blend) => {
          this.#publish();
          scene.draw(this.#playback!.game, this.playing.peek() ? blend : 1);
        },
      }),
    );
    await readUntil(Infinity);
    this.milestones.value = timeline.milestones;
  }

  #publish(): void {
    this.tick.value = this.#playback!.game.tick;
    this.scoreboard.update(this.#playback!.game);
  }

  seek(tick: number): void {
    if (!this.#timeline) return;
    this.#playback = seek(this.#timeline, tick);
    this.#speaker!.hush();
    if (hasEnded(this.#playback)) this.playing.value = false;
    this.#publish();
  }

  pause(): void {
    this.playing.value = false;
    this.#speaker?.hush();
  }

  toggle(): void {
    if (this.playing.peek() || !this.#playback) return this.pause();
    if (hasEnded(this.#playback)) this.seek(0);
    this.playing.value = !hasEnded(this.#playback);
  }

  stepBy(ticks: number): void {
    this.pause();
    this.seek(this.tick.peek() + ticks);
  }
}
