/**
 * Seeded sequences of what people do on two devices with two tabs each, while requests are delayed, crossed and lost.
 * Nothing may be shown as another's at any step, and at the end nothing may be missing.
 */
import assert from "node:assert/strict";
import { dayAt } from "../../lib/engine/rules/course.ts";
import { createRoll } from "../../lib/mod.ts";
import { startServer } from "../support/server.ts";
import { type Device, Household, type Tab } from "./household.ts";

const SEEDS = Number(Deno.env.get("SEEDS") ?? 6);
const ACTIONS_EACH = 50;
const LEVELS = ["first-bite", "twin-tunnels", "waterfall"];

/** A game or a draft. `owner` is a name, or the device whose guest has it. */
interface Thing {
  owner: string | Device;
  device: Device;
  draft?: string;
  game?: { at: number; course: string; score: number; ticket: string | null; level?: string };
}

async function runSequence(seed: number) {
  await using server = await startServer();
  server.skipToNewWeek();
  const rush = `rush-${dayAt(server.store.now())}`;
  const roll = createRoll(seed);
  const pick = <T>(list: T[]) => list[roll(list.length)];
  const household = new Household(server);
  const devices = [household.addDevice(), household.addDevice()];
  /** A third device, which is signed in as everyone so that nobody is locked out. */
  const home = server.client();
  const log: string[] = [];

  const things: Thing[] = [];
  const names = new Set<string>();
  const ids = new Map<string, string>();
  const heirs = new Map<string, string>();
  const erased = new Set<string>();
  /** The game that each tab is playing, and the one whose card it shows. */
  const playing = new Map<Tab, { finish(): void; thing: Thing }>();
  const cards = new Map<Tab, Thing>();

  const heirOf = (name: string) => heirs.has(name) ? heirOf(heirs.get(name)!) : name;
  const nameOf = (tab: Tab, id = tab.page.readPersonId()) => {
    const name = tab.page.readPeople().find((person) => person.id === id)?.name;
    return name ? heirOf(name) : tab.device;
  };
  const thingsOf = (owner) => things.filter((thing) => thing.owner === owner);
  const passOn = (from, to) => thingsOf(from).forEach((thing) => thing.owner = to);
  const heldBy = async (device: Device) => (await device.client.get("/api/me")).body.players.map(({ name }) => name);

  /** Someone at this browser, or someone new while there are fewer than three. */
  function chooseName(tab: Tab) {
    const known = tab.page.readPeople().map(({ name }) => name);
    if (known.length > 0 && (names.size >= 3 || roll(3) > 0)) return pick(known);
    const name = `${pick(["Ann", "Bob"])} ${log.length}`;
    names.add(name);
    return name;
  }

  async function bringUpToDate() {
    for (const device of devices) device.setOnline(true);
    await household.settle();
    for (const { client } of devices) {
      for (const { id, name } of (await client.get("/api/me")).body.players) {
        if (!ids.has(name)) await home.post("/api/links", (await client.post(`/api/players/${id}/link`, {})).body);
        ids.set(name, id);
      }
    }
  }

  /** One of the device's players, once all has been sent. A card does not outlast what is done with them. */
  async function settledPlayer(tab: Tab) {
    await bringUpToDate();
    cards.clear();
    const listed = tab.page.readPeople().map(({ name }) => name);
    return pick((await heldBy(tab.device)).filter((name) => listed.includes(name)));
  }

  function assertNoTrace(device: Device, name: string) {
    assert.doesNotMatch(device.storedText(), new RegExp(`${name}"|${ids.get(name)}`));
  }

  function reload(tab: Tab) {
    playing.delete(tab);
    cards.delete(tab);
    tab.close();
    return tab.device.open();
  }

  async function play(tab: Tab) {
    const current = playing.get(tab);
    if (current) {
      current.finish();
      playing.delete(tab);
      // A game whose player has left this browser has no card.
      if (tab.page.readSavedGame(current.thing.game!.at)) cards.set(tab, current.thing);
      return;
    }
    const level = pick([...LEVELS, undefined]);
    const course = level ? "classic" : rush;
    const medals = level && { [level]: ["cleared"] };
    const { finish, ...game } = await tab.begin({ course, ticks: 275 + roll(25), medals });
    const thing = { owner: nameOf(tab), device: tab.device, game: { ...game, level } };
    things.push(thing);
    playing.set(tab, { finish, thing });
    cards.delete(tab);
    if (roll(3) > 0) await play(tab);
  }

  function playAs(tab: Tab) {
    const name = chooseName(tab);
    const isNew = !tab.page.isHere(tab.page.personNamed(name).id);
    if (isNew && nameOf(tab) === tab.device) passOn(tab.device, name);
    tab.playAs(name);
  }

  /** Someone else has played, and gives the game away on its card, whether or not it has landed by then. */
  async function give(tab: Tab) {
    if (!cards.has(tab)) await play(tab);
    if (roll(2) === 0) await household.settle();
    const thing = cards.get(tab);
    const held = await heldBy(tab.device);
    const canTakePart = (name) => typeof name === "string" && (held.includes(name) || !ids.has(name));
    if (!thing || !canTakePart(thing.owner) || tab.page.readPeople().some(({ name }) => !canTakePart(name))) return;
    thing.owner = chooseName(tab);
    tab.page.giveGame(thing.game!.at, tab.page.personNamed(thing.owner));
    // Storage has no transactions, so a tab that lands the game before it hears of this would write over it.
    for (const each of tab.device.tabs) each.catchUp();
  }

  function draw(tab: Tab) {
    const draft = `Maze ${log.length}`;
    things.push({ owner: nameOf(tab), device: tab.device, draft });
    tab.addDraft(draft);
  }

  async function signIn(tab: Tab) {
    await bringUpToDate();
    const name = pick([...names]);
    const takeOver = roll(2) === 0;
    if (!name) return;
    if (takeOver && nameOf(tab) === tab.device) passOn(tab.device, name);
    await tab.signIn(ids.get(name)!, home, takeOver);
  }

  async function signOut(tab: Tab) {
    const name = await settledPlayer(tab);
    if (!name) return;
    await household.finish(tab.page.signOut(ids.get(name), false));
    assertNoTrace(tab.device, name);
  }

  async function erase(tab: Tab) {
    const name = await settledPlayer(tab);
    if (!name) return;
    await household.finish(tab.page.erase(ids.get(name)));
    names.delete(name);
    erased.add(name);
    assertNoTrace(tab.device, name);
  }

  async function merge(tab: Tab) {
    const [from, into] = [await settledPlayer(tab), await settledPlayer(tab)];
    if (from === into) return;
    await household.finish(tab.page.merge(ids.get(from), ids.get(into)));
    names.delete(from);
    heirs.set(from, into);
    passOn(from, into);
  }

  /** Another device removes this one, which goes on as if nothing had happened. */
  async function beRemoved(tab: Tab) {
    const name = await settledPlayer(tab);
    if (name) await tab.device.client.delete(`/api/players/${ids.get(name)}/devices/current`);
  }

  function changeNetwork({ device }: Tab) {
    device.setOnline(!device.isOnline || roll(2) === 0);
  }

  const actions = [
    ...[play, play, play, play, play, play, give, give, give, playAs, playAs, playAs, draw, draw, reload],
    ...[changeNetwork, signIn, signIn, signOut, beRemoved, merge, ...roll(2) ? [erase] : []],
  ];

  /** A tab may lag behind another's write for a moment, so only one that has heard everything is asked. */
  function assertNothingIsAnothers() {
    for (const tab of devices.flatMap(({ tabs }) => [...tabs])) {
      if (household.steps.some((step) => step.tab === tab)) continue;
      const { name, games, drafts } = tab.shown();
      const own = thingsOf(name ? heirOf(name) : tab.device);
      for (const at of games) assert.ok(own.some(({ game }) => game?.at === at), `${name} is shown another's game`);
      for (const title of drafts) assert.ok(own.some(({ draft }) => draft === title), `${name} is shown ${title}`);
    }
  }

  async function assertNothingIsLost() {
    for (const [tab, { finish }] of playing) {
      tab.catchUp();
      finish();
    }
    await bringUpToDate();
    const tabs = devices.map((device) =>
      [...device.tabs].map(reload).map((tab, index) => index ? tab.close() : tab)[0]!
    );
    await household.settle();
    for (const [index, tab] of tabs.entries()) {
      const name = `Guest ${index}`;
      tab.page.switchTo(tab.page.GUEST);
      tab.playAs(name);
      names.add(name);
      passOn(tab.device, name);
      tab.page.readSavedGames().forEach(tab.page.finishGame);
    }
    await bringUpToDate();
    for (const tab of tabs) for (const name of names) await tab.signIn(ids.get(name)!, home);
    for (const tab of tabs.map(reload)) await household.finish(tab.page.startSync());

    for (const name of names) {
      const id = ids.get(name)!;
      const games = thingsOf(name).flatMap(({ game }) => game ?? []);
      const ranked = games.filter(({ ticket }) => ticket);
      const scoresOf = (list) => list.map(({ course, score }) => `${course} ${score}`).sort();
      const { runs } = (await home.get(`/api/players/${id}/download`)).body;
      assert.deepEqual(scoresOf(runs), scoresOf(ranked), `the runs of ${name}`);
      for (const device of devices) {
        [...device.tabs][0].page.switchTo(id);
        const tab = reload([...device.tabs][0]);
        await tab.pullDrafts();
        const { medals, drafts, hasStreak } = tab.shown();
        assert.deepEqual(
          medals,
          [...new Set(games.flatMap(({ level }) => level ?? []))].sort(),
          `the medals of ${name}`,
        );
        assert.deepEqual(drafts, thingsOf(name).flatMap(({ draft }) => draft ?? []).sort(), `the drafts of ${name}`);
        // An unranked game counts only on its device, and only until its player leaves that.
        const known = games.filter(({ at, ticket }) => ticket || tab.shown().games.includes(at));
        const best = Math.max(0, ...known.map(({ course, score }) => course === "classic" ? score : 0));
        assert.equal(tab.page.bestScore(id, "classic", "arcade"), best, `the best of ${name}`);
        if (ranked.some(({ course }) => course === rush)) assert.ok(hasStreak, `the streak of ${name}`);
        if (!known.some(({ course }) => course === rush)) assert.ok(!hasStreak, `${name} has another's streak`);
      }
    }
    for (const name of erased) for (const device of devices) assertNoTrace(device, name);
    assert.deepEqual((await heldBy(devices[0])).sort(), [...names].sort(), "a namesake was made");
  }

  try {
    for (const device of [...devices, ...devices]) device.open();
    for (let count = 0; count < ACTIONS_EACH; count++) {
      const tab = pick([...pick(devices).tabs]);
      const action = pick(actions);
      log.push(`${action.name} on device ${devices.indexOf(tab.device)}`);
      tab.catchUp();
      await action(tab);
      for (let steps = roll(12); steps > 0; steps--) {
        await household.takeStep(roll(household.steps.length || 1), roll(12) === 0);
        assertNothingIsAnothers();
      }
    }
    await assertNothingIsLost();
  } catch (error) {
    throw new Error(`Seed ${seed}, after: ${log.join(", ")}`, { cause: error });
  }
}

Deno.test("over people, tabs and devices, nothing is lost and nothing is shown as another's", async () => {
  for (let seed = Number(Deno.env.get("FIRST_SEED") ?? 1); seed <= SEEDS; seed++) await runSequence(seed);
});
