/** "Try it": the player steers through a moment, inside the coach's dialog. Nothing of it is saved or sent. */
import { computed, type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Assist } from "../../lib/assists/aid.ts";
import { pace, startFrames } from "../../lib/plumbing/browser/loop.ts";
import { chosenAssist, settings } from "../../lib/plumbing/browser/settings.ts";
import { actionOf } from "../../lib/plumbing/input/bindings.ts";
import { type Controls, createControls, type InputTarget, isDirection } from "../../lib/plumbing/input/controls.ts";
import { bindGamepads, gamepadTarget } from "../../lib/plumbing/input/gamepad-watch.ts";
import { bindTouch } from "../../lib/plumbing/input/touch.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import type { Speaker } from "../../lib/plumbing/sound/speaker.ts";
import { Drill, type DrillState } from "../../lib/review/drill.ts";
import type { Moment } from "../../lib/review/mod.ts";
import { type AssistedSession, assistSession } from "../assists/in-game.tsx";
import { Button } from "../plumbing/button.tsx";
import { DirectionPad } from "../plumbing/direction-pad.tsx";
import { useMounted } from "../plumbing/wiring.ts";
import type { Outputs } from "./coach.tsx";
import { BETTER_COLOUR, putRoute, routeOf } from "./route.ts";

/** How much of the better way is drawn ahead of where it would be by now, and behind. */
const AHEAD_TICKS = 130;
const BEHIND_TICKS = 20;

interface Props {
  moment: Moment;
  outputs: Outputs;
  onBack(): void;
}

/** One go after another at a moment. */
interface Tries {
  drill: Drill;
  state: Signal<DrillState>;
  controls: Controls;
  /** The assist that is on, once it has been fetched. */
  assist: Signal<Assist | null>;
}

function createTries(moment: Moment): Tries {
  const assist = signal<Assist | null>(null);
  const controls = createControls((action) => isDirection(action) && assist.peek()?.press(action));
  return { drill: new Drill(moment), state: signal("waiting"), controls, assist };
}

function isUnderWay(state: DrillState): boolean {
  return state === "waiting" || state === "playing";
}

function describeState({ mistake }: Moment, state: DrillState, eaten: number): string {
  if (state === "waiting") return t("review:yourTurn");
  if (state === "playing") return t("review:following");
  if (state === "caught") return t("review:caughtAgain");
  if (mistake.kind === "caught") return t("review:gotAway");
  if (mistake.kind === "fruit") return t(state === "better" ? "review:gotFruit" : "review:noFruit");
  return state === "better" ? t("review:ateGhosts", { count: eaten }) : t("review:noMoreGhosts");
}

/** The page's own game hears nothing while a dialog is open, so the devices are bound afresh. */
function bindDevices(root: HTMLElement, { controls, state }: Tries, life: AbortSignal): void {
  const isSteering = (): boolean => isUnderWay(state.peek());
  const input: InputTarget = { controls, isSteering, skip: () => false, proceed() {}, back() {} };
  const pagesInput = gamepadTarget;
  bindTouch(root, input, life);
  bindGamepads(input, life);
  if (pagesInput) life.addEventListener("abort", () => bindGamepads(pagesInput, new AbortController().signal));
  addEventListener("keydown", (event) => {
    const action = actionOf(event, settings.peek().keys);
    if (!action || !isDirection(action) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (isSteering() && !event.repeat) controls.press(event.code, action);
  }, { signal: life });
  addEventListener("keyup", ({ code }) => controls.release(code), { signal: life });
}

/** One switch's offer of a pause leads back to the moments. */
function fitAssist(root: HTMLElement, tries: Tries, speaker: Speaker, onBack: () => void, life: AbortSignal): void {
  const name = chosenAssist.peek();
  const session: AssistedSession = {
    assist: tries.assist,
    screen: computed(() => isUnderWay(tries.state.value) ? "live" : "ended"),
    get playthrough() {
      return tries.drill;
    },
    pause: onBack,
  };
  // If it cannot be fetched, the try is steered without it.
  if (name) assistSession(name, session, root, speaker, life).catch(() => {});
}

function runTries(root: HTMLElement, { moment, outputs, onBack }: Props, tries: Tries, life: AbortSignal): void {
  const scene = outputs.createScene(root.querySelector("canvas")!, root.querySelector(".coach-maze")!, life);
  const speaker = outputs.createSpeaker(life);
  const route = routeOf(moment.runUp, moment.better, moment.better.ticks, BETTER_COLOUR);
  const { controls, state } = tries;
  bindDevices(root, tries, life);
  fitAssist(root, tries, speaker, onBack, life);
  const onFrame = pace({
    speed: () => tries.assist.peek()?.speed(tries.drill.game) ?? 1,
    tick() {
      const { drill } = tries;
      const assist = tries.assist.peek();
      if (!isUnderWay(drill.state) || assist?.holdsBack(drill.game)) return;
      const own = controls.takeStick();
      if (!drill.play(assist ? assist.stick(own) : own)) return;
      assist?.follow(drill.game);
      scene.follow(drill.game);
      state.value = drill.state;
      if (drill.state === "playing") return void (assist?.replacesSounds || speaker.follow(drill.game));
      speaker.hush();
      if (drill.state !== "noBetter") speaker.play(drill.state === "better" ? "extraLife" : "hit");
    },
    draw(blend) {
      const { game } = tries.drill;
      putRoute(scene.stage, route, Math.max(moment.from, game.tick - BEHIND_TICKS), game.tick + AHEAD_TICKS);
      const assist = tries.assist.peek();
      assist?.decorate(scene, game, blend);
      const isMoving = state.peek() === "playing" && !assist?.isWaiting();
      scene.draw(game, isMoving ? blend : 1, assist ? assist.stick(controls.wanted()) : controls.wanted());
    },
  });
  startFrames(onFrame, life);
  life.addEventListener("abort", state.subscribe((now) => now === "waiting" && speaker.hush()));
}

export function TryMoment(props: Props): JSX.Element {
  const { moment, onBack } = props;
  const tries = useMemo(() => createTries(moment), []);
  const { state } = tries;
  const assist = tries.assist.value;
  const root = useMounted((element, life) => runTries(element, props, tries, life));
  const choices = useRef<HTMLDivElement>(null);
  const isOver = !isUnderWay(state.value);
  useLayoutEffect(() => {
    // An assist's own controls have the focus while the player steers.
    if (isOver || !assist?.Controls) choices.current!.querySelector("button")!.focus();
  }, [isOver]);

  function restart(): void {
    tries.controls.releaseAll();
    tries.drill = new Drill(moment);
    state.value = "waiting";
  }

  return (
    <div class="coach-try" ref={root} data-state={state.value}>
      <p class="coach-sentence" role="status">{describeState(moment, state.value, tries.drill.eaten)}</p>
      <div class="coach-maze">
        <canvas role="img" aria-label={t("plumbing:maze")} />
      </div>
      {assist?.Overlay && <assist.Overlay />}
      {assist?.Controls && (
        <div class="coach-assist">
          <assist.Controls />
        </div>
      )}
      {settings.value.pad && <DirectionPad />}
      <div class="coach-choices" ref={choices}>
        <Button kind={isOver ? "primary" : ""} onClick={restart}>{t("review:tryAgain")}</Button>
        <Button onClick={onBack}>{t("review:backToMoments")}</Button>
      </div>
    </div>
  );
}
