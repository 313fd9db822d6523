/** A party's big screen: a page that watches each match, and at which keys and gamepads can join in. */
import { computed, type Signal, signal } from "@preact/signals";
import { loadForTab, saveForTab } from "../../../lib/players/browser/tab-storage.ts";
import { ApiError, request } from "../../../lib/plumbing/browser/requests.ts";
import { stayAwake } from "../../../lib/plumbing/browser/screen.ts";
import type { InputTarget } from "../../../lib/plumbing/input/controls.ts";
import { type ScreenDevice, STAGE_MS } from "../../../lib/together/party-protocol.ts";
import type { Wiring } from "../../plumbing/wiring.ts";
import { isControlPicked } from "../match/page.ts";
import { bindSeatKeys } from "../one-screen/key-sets.ts";
import { RoomSession } from "../room/session.ts";
import { ScreenDevices } from "./devices.ts";

/** Where the tab keeps its party's code, for a reload. */
const CODE = "party";

/** Any other failure may pass, and the socket goes on trying. */
function hasEnded(code: string): Promise<boolean> {
  const isNotFound = (error: unknown): boolean => error instanceof ApiError && error.code === "not_found";
  return request("GET /api/rooms/:code", { params: { code } }).then(() => false, isNotFound);
}

/** The code of this tab's party, which is made if there is none. */
export async function openParty(): Promise<string> {
  const saved = loadForTab<string>(CODE);
  if (saved && !await hasEnded(saved)) return saved;
  const { code } = await request("POST /api/parties", {});
  saveForTab(CODE, code);
  return code;
}

export class ScreenSession extends RoomSession {
  /** Each seat's stick in the frame that was last drawn, for the benchmark of a swipe's delay. */
  readonly sticks: Signal<string> = signal("");
  protected override readonly role = "screen";
  readonly #stage = computed(() => this.room.value?.party?.stage);

  /** In play it does nothing, so that one player's Start does not put a menu over everybody's maze. */
  override readonly proceed = (): void => this.client.value?.ask({ type: "proceed" });

  override open(life: AbortSignal): Wiring {
    const devices = new ScreenDevices({ code: this.code, build: this.build }, life);
    const isSeating = (): boolean => this.#stage.value !== undefined && this.#stage.value !== "match";
    bindSeatKeys({
      isSeating,
      isSteering: this.isSteering,
      hasSeat: (keys) => devices.controlsOf(keys as ScreenDevice) !== undefined,
      takeSeat: (keys) => devices.add(keys as ScreenDevice),
      controlsOf: (keys) => devices.controlsOf(keys as ScreenDevice)!,
    }, life);
    stayAwake(life);
    const wiring = super.open(life);
    const onFrame = (now: number): void => {
      wiring.onFrame(now);
      this.sticks.value = this.client.peek()!.match.peek()?.game.seats.map(({ stick }) => stick).join() ?? "";
    };
    return { ...wiring, onFrame, input: { ...wiring.input, pads: this.#gamepadsOf(devices) } };
  }

  /** Ends the party for everybody. */
  override leave(): void {
    this.client.value?.ask({ type: "close" });
    saveForTab(CODE, undefined);
    location.assign("/together");
  }

  protected override ownSeats(): number[] {
    const { seats } = this.room.value!;
    return [...seats.keys()].filter((seat) => seats[seat].member);
  }

  #gamepadsOf(devices: ScreenDevices): InputTarget["pads"] {
    return {
      controlsOf: (index) => devices.controlsOf({ kind: "pad", index }) ?? this.controls,
      claim: (index, meaning) => {
        const device: ScreenDevice = { kind: "pad", index };
        const stage = this.#stage.value;
        if (!stage || this.client.value!.status.value === "closed") return false;
        if (!devices.controlsOf(device)) {
          devices.add(device);
          return true;
        }
        // A player who is still pressing when a match ends must not choose anything.
        if (meaning === "choose") return stage in STAGE_MS || (stage !== "match" && !isControlPicked());
        if (meaning !== "back" || stage !== "lobby") return false;
        devices.remove(device);
        return true;
      },
    };
  }
}
