/** Devices with storage of their own keep one player's drafts on a real server. */
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { DraftStore } from "../../lib/editor/draft-store.ts";
import { DraftSync } from "../../lib/editor/draft-sync.ts";
import { newDraft } from "../../lib/editor/draft.ts";
import { Drafts } from "../../lib/editor/drafts.ts";
import { emptyRoom } from "../../lib/editor/drawing.ts";
import { listDrafts, removeDraft, saveDraft } from "../../lib/editor/server/drafts.ts";
import { ensurePlayer } from "../../lib/players/server/players.ts";
import { memoryStore } from "../support/store.ts";

async function twoDevices(store) {
  const browser = crypto.randomUUID();
  const { player: { id: player } } = await ensurePlayer(store, { browser, label: "", at: 0 }, "Ada");
  const changed = (error) => error.code === "draft_changed" ? "changed" : Promise.reject(error);
  const serverFor = (answer) => ({
    list: () => listDrafts(store, player, browser),
    put: (id, request) => saveDraft(store, player, browser, id, request).catch(changed).then(answer),
    remove: (id, version) => removeDraft(store, player, browser, id, version).catch(changed).then(answer),
  });
  const server = serverFor((answer) => answer);
  const silent = serverFor(() => Promise.reject(new Error("No answer.")));

  function device() {
    const stored = new Map();
    const storage = {
      load: (key, fallback) => stored.has(key) ? JSON.parse(stored.get(key)) : fallback,
      save: (key, value) => !!stored.set(key, JSON.stringify(value)),
      forget: (key) => void stored.delete(key),
      keysStarting: (start) => [...stored.keys()].filter((key) => key.startsWith(start)),
    };
    const links = new DraftSync(storage, server);
    const shelf = new DraftStore(storage);
    const drafts = new Drafts(shelf);
    const nameOf = (draft) => draft.history.present.drawing.name;
    const idOf = (name) => shelf.list().find((draft) => nameOf(draft) === name).id;
    return {
      stored,
      links,
      shelf,
      names: () => shelf.list().map(nameOf).sort(),
      make: (name) => drafts.start(newDraft({ ...emptyRoom(), name })),
      change: (name, to) => drafts.rename(idOf(name), to),
      remove: (name) => drafts.remove(idOf(name)),
      publish: (name) => drafts.markPublished(idOf(name), "level"),
      push: () => links.push(),
      pushUnanswered: () => new DraftSync(storage, silent).push().catch(() => {}),
      closeTab: () => new DraftSync(storage, silent).pushAtOnce(),
      sync: async () => await links.pull() + await links.push(),
    };
  }
  const devices = [device(), device()];
  async function settle() {
    for (const each of [...devices, ...devices]) await each.sync();
    assert.deepEqual(devices[0].names(), devices[1].names());
    return devices[0].names();
  }
  return { devices, settle };
}

const CASES = {
  "a change follows": [(a) => a.change("one", "two"), ["two"]],
  "two changes are both kept": [(a, b) => (a.change("one", "a"), b.change("one", "b")), ["a", "b"]],
  "a deletion follows": [(a) => a.remove("one"), []],
  "a deletion spares later work": [(a, b) => (a.remove("one"), b.change("one", "b")), ["b"]],
  "a deletion spares work that it had not seen": [async (a, b) => {
    b.change("one", "b");
    await b.push();
    a.remove("one");
    await a.push();
  }, ["b"]],
  "cleared storage deletes nothing": [(a) => a.stored.clear(), ["one"]],
  "signing in again after a lost cookie makes no copy": [async (a) => {
    for (const key of a.stored.keys()) if (key.startsWith("linked-draft.")) a.stored.delete(key);
    await a.push();
  }, ["one"]],
  "work whose link was lost does not replace the other device's": [async (a, b) => {
    b.change("one", "b");
    await b.push();
    for (const key of a.stored.keys()) if (key.startsWith("linked-draft.")) a.stored.delete(key);
    a.change("one", "a");
    await a.closeTab();
  }, ["a", "b"]],
  "a draft that was given a longer id by an upgrade is sent": [(a) => {
    a.shelf.put({ ...newDraft({ ...emptyRoom(), name: "old" }), id: "0.5+", revision: "first" });
  }, ["old", "one"]],
  "a lost answer makes no copy": [async (a) => {
    a.change("one", "two");
    await a.pushUnanswered();
    a.change("two", "three");
    await a.push();
  }, ["three"]],
  "a closed tab's work is continued elsewhere, and makes no copy": [async (a, b) => {
    a.change("one", "two");
    a.make("new");
    await a.closeTab();
    await b.sync();
    b.change("two", "three");
    b.change("new", "newer");
    await b.push();
  }, ["newer", "three"]],
  "a deletion can be taken back on the other device": [async (a, b) => {
    a.remove("one");
    await a.push();
    await b.sync();
    b.shelf.put(b.shelf.listDeleted()[0]);
  }, ["one"]],
  "a lost answer brings nothing back": [async (a) => {
    a.make("new");
    await a.pushUnanswered();
    a.remove("new");
    await a.push();
  }, ["one"]],
};

Deno.test("drafts on two devices", async (t) => {
  using store = await memoryStore();
  for (const [name, [act, expected]] of Object.entries(CASES)) {
    await t.step(name, async () => {
      const { devices, settle } = await twoDevices(store);
      devices[0].make("one");
      await settle();
      await act(...devices);
      assert.deepEqual(await settle(), expected);
    });
  }
});

Deno.test("every copy of a draft keeps what it was published as", async () => {
  using store = await memoryStore();
  for (const publisher of [0, 1]) {
    const { devices, settle } = await twoDevices(store);
    devices[0].make("one");
    await settle();
    devices[publisher].publish("one");
    devices[1 - publisher].change("one", "two");
    assert.deepEqual(await settle(), ["one", "two"]);
    const copies = devices.flatMap(({ shelf }) => shelf.list());
    assert.equal(new Set(copies.map(({ published, series }) => `${published} ${series}`)).size, 1);
    assert.equal(copies[0].published, "level");
  }
});

Deno.test("leaving a device takes only the drafts that the server has, and deletes none there", async () => {
  using store = await memoryStore();
  const { devices: [device], settle } = await twoDevices(store);
  device.make("sent");
  await device.push();
  device.make("unsent");
  for (const key of device.links.syncedKeys()) device.stored.delete(key);
  assert.deepEqual(device.names(), ["unsent"]);
  assert.deepEqual(await settle(), ["sent", "unsent"]);
});

Deno.test("in any order, devices end with all the work that nobody changed or deleted", async () => {
  using store = await memoryStore();
  const actions = ["make", "change", "change", "remove", "push", "pushUnanswered", "closeTab", "sync", "sync"];
  const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...actions), fc.nat()), { maxLength: 25, size: "max" });
  await fc.assert(
    fc.asyncProperty(steps, async (steps) => {
      const { devices, settle } = await twoDevices(store);
      const wanted = new Set();
      for (const [i, [which, action, pick]] of steps.entries()) {
        const device = devices[which];
        const names = device.names();
        const old = names[pick % names.length];
        const fresh = `work ${i}`;
        if (action === "make" || (action === "change" && old)) wanted.add(fresh);
        if (action === "make") device.make(fresh);
        else if (action !== "change" && action !== "remove") await device[action]();
        else if (old) {
          device[action](old, fresh);
          wanted.delete(old);
        }
      }
      const kept = await settle();
      assert.deepEqual([...wanted].filter((name) => !kept.includes(name)), []);
    }),
    { seed: 1, numRuns: 40 },
  );
});
