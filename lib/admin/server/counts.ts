// How many players, games and matches each day had. A server counts in memory and seldom adds that to the store, so a
// game costs no read or write for it.
//
// Servers must not count one player twice, yet keep no list of who played. So each player sets one bit of the day's
// few thousand, and the number of players is estimated from the bits that are set. This is called linear counting.
import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, dayAt } from "../../engine/rules/course.ts";
import { digest } from "../../plumbing/server/digest.ts";
import { isRemote, type Location } from "../../plumbing/store/location.ts";
import type { Store } from "../../plumbing/store/store.ts";
import type { Run } from "../../runs/server/records.ts";
import type { StoredMatch } from "../../together/server/records.ts";
import { adminKeys, type DayCounts } from "./records.ts";

/** They count 20,000 players to within about 4%, and a save still takes one of Deploy's write units. */
const BITS = 4096;
const BITS_LIFE_MS = 2 * DAY_MS;
const SAVE_MS = 60_000;
/** A remote database bills each write. */
const REMOTE_SAVE_MS = 60 * 60_000;

interface Unsaved {
  day: string;
  bits: Uint8Array;
  games: number;
  matches: number;
}

const unsavedByStore = new WeakMap<Deno.Kv, Unsaved[]>();

function unsavedOf({ kv }: Store): Unsaved[] {
  if (!unsavedByStore.has(kv)) unsavedByStore.set(kv, []);
  return unsavedByStore.get(kv)!;
}

function count(store: Store, what: "games" | "matches", players: string[]): Promise<void> {
  const day = dayAt(store.now());
  const unsaved = unsavedOf(store);
  if (unsaved.at(-1)?.day !== day) unsaved.push({ day, bits: new Uint8Array(BITS / 8), games: 0, matches: 0 });
  const today = unsaved.at(-1)!;
  today[what]++;
  for (const player of players) {
    const bit = parseInt(digest(day, player, 8), 16) % BITS;
    today.bits[bit >> 3] |= 1 << (bit & 7);
  }
  return Promise.resolve();
}

export async function countGame(store: Store, { league, player }: Run): Promise<void> {
  if (league !== "bots") await count(store, "games", [player]);
}

export function countMatch(store: Store, { seats }: StoredMatch): Promise<void> {
  return count(store, "matches", seats.flatMap(({ player }) => player ?? []));
}

function estimatePlayers(bits: Uint8Array): number {
  const set = bits.reduce((sum, byte) => sum + byte.toString(2).replaceAll("0", "").length, 0);
  return Math.round(BITS * Math.log(BITS / Math.max(1, BITS - set)));
}

function noCounts(day: string): DayCounts {
  return { day, players: 0, games: 0, matches: 0 };
}

function addToStore(store: Store, { day, bits, games, matches }: Unsaved): Promise<void> {
  return store.transact(async (operation) => {
    const [counts, storedBits] = await store.getMany([adminKeys.day(day), adminKeys.playerBits(day)]);
    const before = counts.value ?? noCounts(day);
    const bitsBefore = Buffer.from(storedBits.value ?? "", "base64");
    const allBits = bits.map((byte, i) => byte | (bitsBefore[i] ?? 0));
    // A store that was restored has the day's count, but not its bits.
    const players = Math.max(before.players, estimatePlayers(allBits));
    operation.check(counts)
      .set(counts.key, { day, players, games: before.games + games, matches: before.matches + matches })
      .set(storedBits.key, Buffer.from(allBits).toString("base64"), { expireIn: BITS_LIFE_MS });
  });
}

/** It never rejects: what the store refuses is kept for the next time. */
export async function saveCounts(store: Store): Promise<void> {
  const unsaved = unsavedOf(store);
  for (const counts of unsaved.splice(0)) await addToStore(store, counts).catch(() => unsaved.unshift(counts));
}

export async function keepSavingCounts(store: Store, { kvPath }: Location): Promise<never> {
  for (;;) {
    await sleep(isRemote(kvPath) ? REMOTE_SAVE_MS : SAVE_MS, undefined, { ref: false });
    await saveCounts(store);
  }
}

/** So many days up to today, oldest first. */
export async function readCounts(store: Store, length: number): Promise<DayCounts[]> {
  await saveCounts(store);
  const days = Array.from({ length }, (_, i) => dayAt(store.now() - (length - 1 - i) * DAY_MS));
  const stored = await store.list({ prefix: adminKeys.days, start: adminKeys.day(days[0]) }, length);
  return days.map((day) => stored.find(({ value }) => value.day === day)?.value ?? noCounts(day));
}
