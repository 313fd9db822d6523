/** How a page comes into a room, and who it is there. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { loadRuleset } from "../../../lib/mod.ts";
import { addPerson, GUEST, heldPlayers, people, playerId, readPersonId } from "../../../lib/players/browser/people.ts";
import { loadForTab, saveForTab } from "../../../lib/players/browser/tab-storage.ts";
import { request } from "../../../lib/plumbing/browser/requests.ts";
import { presentIdOf } from "../../../lib/runs/browser/belongings.ts";
import { playAs } from "../../../lib/runs/browser/choosing.ts";
import { connectToRoom } from "../../../lib/together/browser/connect.ts";
import type { RoomClient } from "../../../lib/together/browser/room-client.ts";
import type { Hello } from "../../../lib/together/room-protocol.ts";
import { watch } from "../../plumbing/wiring.ts";

export interface RoomAddress {
  code: string;
  /** The id of the build that made the page. */
  build: string;
}

export function createToken(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export function connect(
  options: RoomAddress & Pick<Hello, "token" | "player" | "role">,
  life: AbortSignal,
): RoomClient {
  const now = (): number => performance.now();
  return connectToRoom({ ...options, origin: location.origin, prepare: loadRuleset, now, signal: life });
}

interface JoinOptions extends RoomAddress, Pick<Hello, "role"> {
  identity: RoomIdentity;
  /** Whether the player is in a menu. */
  isBusy?: ReadonlySignal<boolean>;
}

/** Connects, and keeps the room told of who is at this tab and whether they are away. */
export function joinRoom({ identity, isBusy, ...rest }: JoinOptions, life: AbortSignal): RoomClient {
  const options = { signal: life };
  const client = connect({ ...rest, token: identity.token, player: identity.player.peek() }, life);
  watch(life, () => {
    if (identity.player.value !== undefined) client.playAs(identity.player.value);
  });
  // A match does not wait, so a bot plays for whoever is in the menu or has hidden the tab. The seat of one who is away
  // is kept for minutes. A closing tab is hidden too, so it says that it is not away, to free its seat sooner.
  const isHidden = signal(document.hidden);
  const isClosing = signal(false);
  watch(life, () => client.setAway((isBusy?.value || isHidden.value) && !isClosing.value));
  document.addEventListener("visibilitychange", () => isHidden.value = document.hidden, options);
  addEventListener("pagehide", () => isClosing.value = true, options);
  addEventListener("pageshow", () => isClosing.value = false, options);
  addEventListener("online", () => client.status.value === "reconnecting" && client.rejoin(), options);
  return client;
}

type Saved = Pick<Hello, "token" | "player">;

/** Who this tab is in a room. A reload or a duplicate of the tab is the same member, and a new tab is somebody else. */
export class RoomIdentity {
  readonly token: string;
  /** As in `Hello`. A player who was merged is followed, and one who has left this browser gives way to a guest. */
  readonly player: ReadonlySignal<Hello["player"]> = computed(() => {
    const chosen = this.#chosen.value;
    // A browser that has lost its storage may still have a player by its cookie, which only the server can tell.
    if (chosen === undefined) return people.value.length === 0 ? undefined : playerId.value || null;
    const present = chosen && presentIdOf(chosen);
    return heldPlayers.value.find(({ id }) => id === present)?.id ?? null;
  });

  /** Null for a guest by choice, and undefined for one who has had no player to choose. */
  readonly #chosen: Signal<Hello["player"]> = signal(undefined);
  readonly #key: string;

  constructor(code: string) {
    this.#key = `room.${code}`;
    const saved = loadForTab<Saved>(this.#key);
    this.token = saved?.token ?? createToken();
    this.choose(saved?.player === undefined ? playerId.peek() || undefined : saved.player);
    // After a merge the choice is saved again, so that a reload finds the player who is left.
    this.player.subscribe((player) => {
      if (player && this.#chosen.peek()) this.choose(player);
    });
  }

  get isGuestByChoice(): boolean {
    return this.#chosen.value === null;
  }

  choose(player: Hello["player"]): void {
    this.#chosen.value = player;
    saveForTab(this.#key, { token: this.token, player } satisfies Saved, player ?? undefined);
  }

  /** Plays as the browser's player of that name, who is made if need be. Throws the server's refusal. */
  async takeName(name: string): Promise<void> {
    const player = await request("POST /api/players", { body: { name } });
    // Whoever is playing at this browser stays so outside the room, unless they had no name until now.
    if (readPersonId() === GUEST) playAs(player);
    else addPerson(player);
    this.choose(player.id);
  }
}
