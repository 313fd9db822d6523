import type { Settings } from "../settings.ts";
import type { StoredMatch } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { storeMatch } from "../store/write-matches.ts";
import { HeldRooms } from "./held-rooms.ts";
import type { FinishedMatch } from "./room-match.ts";
import type { Rooms } from "./rooms.ts";
import { isMember } from "./roster.ts";

export const WHY_NO_ROOMS =
  "Online play is off. Deno Deploy may send two players to two instances, so rooms need ROOMS_URL, the address of a Redis or Valkey.";

function recordOf({ id, replay, seats, result }: FinishedMatch, at: number): StoredMatch {
  const { mode, course, rules, seed, ticks } = replay, { winners, cutShort } = result;
  const storedSeats = seats.map((seat, index) => ({
    player: isMember(seat) ? seat.identity?.player ?? null : null,
    bot: isMember(seat) ? null : seat,
    score: result.seats[index].score,
  }));
  return { id, mode, course, rules, seed, ticks, at, seats: storedSeats, winners, cutShort };
}

/** Null where online play cannot be offered. */
export async function openRooms(store: Store, settings: Settings, log: (line: string) => void): Promise<Rooms | null> {
  const { roomsUrl, onDeploy } = settings;
  if (onDeploy && !roomsUrl) return null;
  const held = new HeldRooms((match) => storeMatch(store, recordOf(match, store.now()), match.replay.inputs), log);
  if (!roomsUrl) return held;
  const { SharedRooms } = await import("./shared-rooms.ts");
  return new SharedRooms(roomsUrl, held, log);
}
