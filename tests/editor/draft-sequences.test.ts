/** Seeded sequences of actions over two pages and one storage, against the rule that only Delete loses work. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { DraftStore } from "../../lib/editor/draft-store.ts";
import { newDraft } from "../../lib/editor/draft.ts";
import { Drafts } from "../../lib/editor/drafts.ts";
import { emptyRoom, solidBlock } from "../../lib/editor/drawing.ts";
import { setTiles } from "../../lib/editor/rows.ts";

function memoryStorage(stored = {}) {
  const texts = new Map(Object.entries(stored).map(([key, value]) => [key, JSON.stringify(value)]));
  return {
    full: false,
    load: (key, fallback) => texts.has(key) ? JSON.parse(texts.get(key)) : fallback,
    save(key, value) {
      const text = JSON.stringify(value);
      const fits = !this.full || text.length <= (texts.get(key)?.length ?? 0);
      if (fits) texts.set(key, text);
      return fits;
    },
    forget: (key) => texts.delete(key),
    keysStarting: (start) => [...texts.keys()].filter((key) => key.startsWith(start)),
  };
}

function openPage(storage, id) {
  const drafts = new Drafts(new DraftStore(storage));
  drafts.switchTo(id ?? drafts.all.value[0]?.id);
  return drafts;
}

const oldDraft = (name) => ({ drawing: { ...emptyRoom(), name }, typed: null, edited: true });
const namesIn = ({ history: { past, present, future } }) =>
  [...past, present, ...future].map(({ drawing }) => drawing.name);
const titles = (drafts) => drafts.all.value.map(({ history }) => history.present.drawing.name).sort();

Deno.test("whatever two pages do, each piece of work stays in some draft or its history", async () => {
  const kinds = "edit edit edit undo redo new switch rename delete reload hear hear fill free".split(" ");
  const actions = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(1), fc.nat(20)), { maxLength: 40, size: "max" });
  await fc.assert(
    fc.property(actions, (actions) => {
      const storage = memoryStorage({ "draft.0.5": oldDraft("old 1"), "draft.0.25": oldDraft("old 2") });
      const pages = [openPage(storage), openPage(storage)];
      const work = new Set(["old 1", "old 2"]);
      const giveUp = (names) => names.forEach((name) => work.delete(name));
      // A step after Undo gives up what could have been redone, as it does in any editor.
      const giveUpRedo = ({ history }) => giveUp(history.future.map(({ drawing }) => drawing.name));
      actions.forEach(([kind, index, pick], count) => {
        const page = pages[index];
        const name = `work ${count}`;
        // A page that has not heard of the other's changes is one in the back/forward cache, or frozen.
        if (["hear", "switch", "rename", "delete"].includes(kind)) page.follow();
        const picked = page.all.value[pick % page.all.value.length];
        if (kind === "edit") {
          giveUpRedo(page.open.whole.value);
          page.open.change({ name });
          work.add(name);
        } else if (kind === "undo" || kind === "redo") page.open[kind]();
        else if (kind === "new") page.start(newDraft(pick % 2 ? emptyRoom() : solidBlock()));
        else if (kind === "switch" && picked) page.switchTo(picked.id);
        else if (kind === "rename" && picked) {
          giveUpRedo(picked);
          page.rename(picked.id, name);
          work.add(name);
        } else if (kind === "delete" && picked) giveUp(namesIn(page.remove(picked.id)));
        else if (kind === "reload" && !page.unsavedIds.value.length) {
          pages[index] = openPage(storage, page.open.id.value);
        } else if (kind === "fill" || kind === "free") storage.full = kind === "fill";
      });
      storage.full = false;
      for (const page of pages) page.follow();
      const kept = new Set(openPage(storage).all.value.flatMap(namesIn));
      assert.deepEqual([...work].filter((name) => !kept.has(name)), []);
    }),
    { seed: 9, numRuns: 150 },
  );
});

Deno.test("there is no limit to drafts, and an untouched starting point is not repeated", () => {
  const storage = memoryStorage();
  const page = openPage(storage);
  for (let i = 0; i < 60; i++) page.start(newDraft({ ...emptyRoom(), name: `Maze ${i % 30}` }));
  assert.equal(openPage(storage).all.value.length, 30);
});

Deno.test("each draft has its own history, and all of it can be redone after a reload", () => {
  const storage = memoryStorage();
  const page = openPage(storage);
  page.open.change({ name: "First" });
  page.start(newDraft(solidBlock()));
  for (let x = 1; x < 20; x++) page.open.change({ rows: setTiles(page.open.rows.value, [{ x, y: x }], "o") });
  page.open.type("not a maze");
  const last = page.open.content.value;
  for (let i = 0; i < 50; i++) page.open.undo();
  const { open } = openPage(storage, page.open.id.value);
  assert.deepEqual(open.rows.value, solidBlock().rows);
  while (open.canRedo.value) open.redo();
  assert.deepEqual(open.content.value, last);
  assert.deepEqual(titles(openPage(storage)), ["", "First"]);
});

Deno.test("a history too long to store says that it was cut", () => {
  const storage = memoryStorage();
  const page = openPage(storage);
  page.open.resize({ width: 64, height: 64 });
  const isCutAfterReload = () => openPage(storage).open.whole.value.history.isCut;
  assert.equal(isCutAfterReload(), false);
  for (const tile of ".o".repeat(8)) page.open.change({ rows: page.open.rows.value.map(() => tile.repeat(64)) });
  assert.equal(isCutAfterReload(), true);
});

Deno.test("a deleted draft can be put back after a reload, until it is old or its room is needed", () => {
  const storage = memoryStorage();
  const page = openPage(storage);
  for (const name of ["Kept", "Old"]) {
    page.start(newDraft({ ...emptyRoom(), name }));
    page.remove(page.open.id.value);
  }
  const reloaded = openPage(storage);
  reloaded.putBack(reloaded.deleted.value.find((draft) => namesIn(draft).includes("Kept")));
  assert.deepEqual([titles(reloaded), reloaded.deleted.value.flatMap(namesIn)], [["Kept"], ["Old"]]);
  for (const [days, left] of [[29, 1], [31, 0]]) {
    const later = new DraftStore(storage, () => Date.now() + days * 86_400_000);
    later.forgetExpired();
    assert.equal(later.listDeleted().length, left);
  }

  reloaded.remove(reloaded.all.value[0].id);
  const oneKeyOnly = { ...storage, save: (key, value) => !storage.keysStarting("").length && storage.save(key, value) };
  assert.ok(new DraftStore(oneKeyOnly).put(newDraft(solidBlock())));
});

Deno.test("a smaller size says what it cuts, and the old size brings it back even after a reload", () => {
  const storage = memoryStorage();
  const page = openPage(storage);
  assert.equal(page.open.resize({ width: 23, height: 21 }), 0);
  assert.equal(page.open.resize({ width: 19, height: 21 }), 4);
  page.open.resize({ width: 3, height: 21 });
  const { open } = openPage(storage);
  open.resize({ width: 21, height: 21 });
  assert.deepEqual(open.rows.value, emptyRoom().rows);
});

Deno.test("bare drafts open with storage full, and broken records are passed over", () => {
  const withRows = (rows) => ({ ...oldDraft("Broken"), drawing: { ...emptyRoom(), rows } });
  const broken = [null, 7, {}, { drawing: 3 }, ...[[], [""], ["##", "#"], ["?"], [null, "#"], "##"].map(withRows)];
  const storage = memoryStorage({
    ...Object.fromEntries(broken.map((record, i) => [`draft.broken${i}`, record])),
    "draft.1": oldDraft("One"),
    "draft.2": oldDraft("Two"),
    "draft.a": "junk",
    "draft.b": { ...oldDraft("Three"), past: [null, 4], future: "x", mirror: 3 },
  });
  storage.full = true;
  const page = openPage(storage);
  page.rename("1", "Uno");
  assert.deepEqual([titles(page), page.unsavedIds.value], [["Three", "Two", "Uno"], ["1"]]);
  assert.deepEqual(titles(openPage(storage)), ["One", "Three", "Two"]);
  storage.full = false;
  page.follow();
  assert.deepEqual(titles(openPage(storage)), ["Three", "Two", "Uno"]);
});

Deno.test("a write that another page overwrites in the same instant becomes a copy", () => {
  const storage = memoryStorage({ "draft.1": oldDraft("Both") });
  const page = openPage(storage);
  const lagging = memoryStorage({ "draft.1": oldDraft("Both") });
  page.open.change({ name: "Mine" });
  openPage(lagging).open.change({ name: "Theirs" });
  storage.save("draft.1", lagging.load("draft.1"));
  page.follow();
  assert.deepEqual(titles(page), ["Mine", "Theirs"]);
});

Deno.test("when the open draft is dropped, the page turns to an exact copy, and never to another draft", () => {
  const storage = memoryStorage({ "draft.a": oldDraft("One"), "draft.b": oldDraft("Two"), "draft.c": oldDraft("One") });
  const page = openPage(storage, "a");
  storage.forget("draft.a");
  page.follow();
  assert.equal(page.open.id.value, "c");
  storage.forget("draft.c");
  page.follow();
  assert.equal(page.open.id.value, "c");
});
