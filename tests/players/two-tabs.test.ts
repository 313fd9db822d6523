/** Two tabs of one browser, when one acts before all of the other's writes have reached it. */
import assert from "node:assert/strict";
import { startServer } from "../support/server.ts";
import { Household } from "./household.ts";

/** More than naming a game takes. */
const MOST_WRITES = 12;
const REFUSED_NAME = "x".repeat(100);

/**
 * Someone plays and draws, as `before` or as the guest, and then gives the game a name on its card. A second tab hears
 * of the first writes alone, and gets its answers first.
 */
async function nameWithSlowTab(server, name: string, heardWrites: number, before?: string) {
  const household = new Household(server);
  const device = household.addDevice();
  const [tab, other] = [device.open(), device.open()];
  if (before) tab.playAs(before);
  const game = await tab.play();
  tab.addDraft("Sketch");
  await household.settle();
  tab.playAs(name);
  tab.page.giveGame(game.at, tab.page.personNamed(name));
  for (let count = 0; count < heardWrites; count++) other.hearWrite();
  other.page.refreshSoon();
  await household.answerOnly(other);
  const expected = { games: [game.at], medals: [], drafts: before ? [] : ["Sketch"], hasStreak: false };
  return { household, device, tab, other, game, expected };
}

for (const before of [undefined, "Bob"]) {
  Deno.test(`a name that follows ${before ?? "the guest"} gets its things, however little the other tab has heard`, async (t) => {
    await using server = await startServer();
    for (const closedTabs of [0, 1, 2]) {
      await t.step(`${closedTabs} of the tabs close at once`, async () => {
        for (let heard = 1; heard <= MOST_WRITES; heard++) {
          const { household, device, tab, other, game, expected } = await nameWithSlowTab(server, "Ann", heard, before);
          for (const each of [tab, other].slice(0, closedTabs)) each.close();
          const last = closedTabs === 2 ? device.open() : other;
          await household.settle();
          assert.deepEqual(last.shown(), { name: "Ann", ...expected });
          assert.equal(last.page.readSavedGame(game.at).state, "landed");
          assert.doesNotMatch(device.storedText(), /new-/);
        }
      });
    }

    await t.step("the guest gets them if the name is refused", async () => {
      for (let heard = 1; heard <= MOST_WRITES; heard++) {
        const { household, tab, expected } = await nameWithSlowTab(server, REFUSED_NAME, heard, before);
        await household.settle();
        assert.deepEqual(tab.shown(), { name: undefined, ...expected });
        assert.equal(tab.page.personId.value, tab.page.GUEST);
      }
    });
  });
}

Deno.test("a name that is refused to both tabs leaves the guest's things for the next name", async () => {
  await using server = await startServer();
  for (let heard = 0; heard <= MOST_WRITES; heard++) {
    const household = new Household(server);
    const device = household.addDevice();
    const [tab, other] = [device.open(), device.open()];
    const game = await tab.play();
    tab.addDraft("Sketch");
    await household.settle();
    tab.playAs(REFUSED_NAME);
    other.catchUp();
    await household.answerOnly(tab);
    for (let count = 0; count < heard; count++) other.hearWrite();
    await household.answerOnly(other);
    await household.settle();
    tab.playAs("Ann");
    await household.settle();
    assert.deepEqual(tab.shown(), { name: "Ann", games: [game.at], medals: [], drafts: ["Sketch"], hasStreak: false });
  }
});

Deno.test("if storage had no room for a name, the next page plays as the guest, who can claim its game", async () => {
  await using server = await startServer();
  const household = new Household(server);
  const device = household.addDevice();
  const first = device.open();
  const game = await first.play();
  await household.settle();
  device.setOnline(false);
  device.quota = device.storedText().length + 70;
  first.playAs("Ann");
  first.close();
  device.quota = Infinity;
  device.setOnline(true);

  const tab = device.open();
  await household.settle();
  assert.equal(tab.page.personId.value, tab.page.GUEST);
  tab.playAs("Annie");
  await household.settle();
  const ann = tab.page.newcomerId("Ann");
  assert.ok(tab.page.isClaimable(ann));
  tab.page.claim(ann, tab.page.personId.value);
  await household.settle();
  assert.equal(tab.page.readSavedGame(game.at).state, "landed");
});

/** Two tabs in which Ann is playing. */
async function twoTabs(server) {
  const household = new Household(server);
  const device = household.addDevice();
  const tabs = [device.open(), device.open()];
  tabs[0].playAs("Ann");
  await household.settle();
  const ann = tabs[0].page.playerId.value;
  async function atOnce(action: "pushAtOnce" | "pull") {
    for (const tab of tabs) tab.page.draftSyncOf(ann)[action]();
    for (const tab of tabs) await household.answerOnly(tab);
    await household.settle();
  }
  const onServer = async () => (await device.client.get(`/api/players/${ann}/drafts`)).body.drafts;
  return { household, device, tabs, ann, atOnce, onServer };
}

Deno.test("a draft that two tabs send at once is one draft", async () => {
  await using server = await startServer();
  const { tabs, atOnce, onServer } = await twoTabs(server);
  tabs[0].addDraft("Sketch");
  tabs[1].catchUp();
  await atOnce("pushAtOnce");
  await tabs[0].pullDrafts();
  assert.deepEqual(tabs[0].shown().drafts, ["Sketch"]);
  assert.equal((await onServer()).length, 1);
});

Deno.test("a draft that two tabs fetch at once is one draft after the next sync, whichever copy is deleted", async () => {
  await using server = await startServer();
  for (const deleted of [undefined, 0, 1]) {
    const { household, device, tabs: [tab], ann, atOnce, onServer } = await twoTabs(server);
    const phone = household.addDevice().open();
    await phone.signIn(ann, device.client);
    phone.addDraft("Sketch");
    await household.finish(phone.page.draftSyncOf(ann).push());
    await atOnce("pull");
    const drafts = new tab.page.DraftStore(tab.page.storageOf(ann));
    const ids = drafts.list().map(({ id }) => id).sort();
    if (deleted !== undefined) drafts.remove(ids[deleted]);
    await household.finish(tab.page.draftSyncOf(ann).push());
    assert.deepEqual(tab.shown().drafts, ["Sketch"]);
    assert.equal((await onServer()).length, 1);
  }
});

Deno.test("a conflict that two tabs find at once leaves one copy of each side", async () => {
  await using server = await startServer();
  const { household, device, tabs, ann, onServer } = await twoTabs(server);
  const phone = household.addDevice().open();
  await phone.signIn(ann, device.client);
  tabs[0].addDraft("Sketch");
  await household.finish(tabs[0].page.draftSyncOf(ann).push());
  await phone.pullDrafts();
  for (const [tab, name] of [[phone, "On the phone"], [tabs[0], "In a tab"]] as const) {
    const drafts = new tab.page.DraftStore(tab.page.storageOf(ann));
    const [draft] = drafts.list();
    draft.history.present.drawing.name = name;
    drafts.put({ ...draft, revision: name });
  }
  await household.finish(phone.page.draftSyncOf(ann).push());
  for (const tab of tabs) tab.page.draftSyncOf(ann).pull();
  for (const tab of tabs) await household.answerOnly(tab);
  for (const tab of tabs) tab.page.draftSyncOf(ann).pushAtOnce();
  await household.settle();
  await tabs[0].pullDrafts();
  assert.deepEqual(tabs[0].shown().drafts, ["In a tab", "On the phone"]);
  assert.equal((await onServer()).length, 2);
});

Deno.test("with storage too full to move what a newcomer left, two tabs come to rest and keep it", async () => {
  await using server = await startServer();
  const { household, device, tabs: [tab] } = await twoTabs(server);
  // A player's id is the longer, so each key grows as it moves.
  const left = tab.page.storageOf(tab.page.newcomerId("Ann"));
  for (let count = 0; count < 80; count++) left.save(`thing${count}`, count);
  for (const each of device.tabs) each.page.forgetServerRecord(tab.page.playerId.value);
  device.quota = device.storedText().length;
  await household.settle();
  assert.equal(device.storedText().match(/thing/g).length, 80);
});
