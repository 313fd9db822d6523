/** Every kind of room, sent messages that are damaged, out of order, or from the wrong page. */
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { MODES } from "../../../lib/mod.ts";
import { buildManifest } from "../../../lib/plumbing/http/assets.ts";
import { Refusal } from "../../../lib/plumbing/server/refusal.ts";
import type { RoomKind } from "../../../lib/together/room-protocol.ts";
import { parseMessage } from "../../../lib/together/server/connection.ts";
import { fieldDamage, toJson } from "../../support/damage.ts";
import { until } from "../../support/eventually.ts";
import { startServer } from "../../support/server.ts";
import { Simulation } from "./simulation.ts";
import { makeRoom, pages, play, rawSocket } from "./support.ts";

/** For a longer search, give another FUZZ_SEED, and so many FUZZ_TIMES as many cases. */
const SEED = Number(Deno.env.get("FUZZ_SEED") ?? 1);
const TIMES = Number(Deno.env.get("FUZZ_TIMES") ?? 1);

const ROLES = ["screen", undefined, undefined, undefined, undefined, { kind: "pad", index: 0 }] as const;

const ofType = (type: string, fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
const bot = fc.constantFrom("easy", "hard");
const mode = fc.constantFrom(...MODES);
const validMessage = fc.oneof(
  { arbitrary: fc.tuple(fc.oneof(fc.nat(400), fc.nat(200_000)), fc.nat(4)), weight: 3 },
  ..."stand leave loaded resync proceed proceed stop".split(" ").map((type) => ofType(type)),
  ofType("ready", { ready: fc.boolean() }),
  ofType("ready", { ready: fc.constant(true) }),
  ofType("away", { away: fc.boolean() }),
  ofType("lock", { locked: fc.boolean() }),
  ofType("mode", { mode }),
  ofType("options", { mode: fc.option(mode), hasBots: fc.boolean() }),
  ofType("addBot", { strength: bot }),
  ofType("setBot", { seat: fc.nat(3), strength: fc.option(bot) }),
  ofType("remove", { member: fc.nat(7) }),
  ofType("readmit", { member: fc.nat(7) }),
);

/** The text of a message, which is damaged one time in ten. */
function textOf(message: fc.Arbitrary<unknown>) {
  return fc.tuple(message, fc.nat(9), fieldDamage).map(([json, odds, damage]) =>
    toJson(odds === 9 ? damage(json) : json)!
  );
}

function parsed(text: string) {
  try {
    return parseMessage(text);
  } catch (error) {
    assert.ok(error instanceof Refusal);
  }
}

/** What the pages take for granted. */
function assertInOrder({ seats, phase, party, quick, result }, isScreenOpen: boolean) {
  const ids = seats.flatMap(({ member }) => member?.id ?? []);
  assert.ok(seats.length <= 4 && new Set(ids).size === ids.length);
  if (phase === "playing") assert.ok(seats.length >= (quick ? 4 : 2));
  if (!party) return;
  assert.equal(party.hasScreen, isScreenOpen);
  if (party.stage === "tally" || party.stage === "podium") assert.ok(result);
  for (const { member, seat } of party.entrants) assert.equal(seats[seat]?.member?.id ?? member, member);
}

Deno.test("any text is a message or is refused", async () => {
  await fc.assert(fc.property(fc.oneof(fc.string(), fc.json()), (text) => void parsed(text)), {
    seed: SEED,
    numRuns: 500,
  });
});

for (const kind of ["private", "party", "quick"] satisfies RoomKind[]) {
  Deno.test(`whatever its pages do, a ${kind} room stays in order, and an honest page in step`, async () => {
    const action = fc.oneof(
      { arbitrary: textOf(validMessage), weight: 30 },
      { arbitrary: fc.constantFrom("drop", "drop", "reload", "end the match", "change server"), weight: 6 },
    );
    const wait = fc.oneof({ arbitrary: fc.nat(100), weight: 15 }, { arbitrary: fc.nat(9000), weight: 1 });
    const steps = fc.array(fc.tuple(fc.nat(ROLES.length - 1), action, wait), { minLength: 80, maxLength: 80 });
    const property = fc.asyncProperty(steps, async (steps) => {
      const world = new Simulation("battle", 1, kind);
      let stays = [];
      let view;
      function join(page: number) {
        const { room } = world;
        const role = ROLES[page];
        const peer = {
          send: (text: string) => {
            if (room === world.room && text.startsWith('{"type":"room"')) view = JSON.parse(text).room;
          },
          close: () => stays[page] = null,
        };
        const identity = page % 2 ? { player: `${page}`, name: `${page}`, tag: "0000" } : null;
        const visitor = { token: `${page}`, browser: role ? "tv" : `${page % 3}`, identity, away: false, role };
        return stays[page] = room.join(visitor, peer);
      }
      join(0);
      const honest = await world.open({ roundTrip: 50 });
      world.every(500, () => honest.view?.phase === "playing" || honest.ready());
      for (const [page, action, wait] of steps) {
        if (world.hasEnded) break;
        const stay = stays[page] ?? join(page);
        if (action === "reload") join(page);
        else if (action === "end the match") await world.room.finish();
        else if (action === "change server") {
          world.room = world.hold(world.room.save());
          stays = [];
          honest.client.rejoin();
        } else if (action === "drop" || !parsed(action)) {
          stays[page] = null;
          stay?.end();
        } else stay?.receive(parsed(action));
        await world.run(wait);
        if (stays.some(Boolean)) assertInOrder(view, !!stays[0]);
      }
      assert.equal(honest.resyncs, 0);
    });
    await fc.assert(property, { seed: SEED, numRuns: 20 * TIMES, endOnFailure: true });
  });
}

Deno.test("no messages on the sockets of a party or a quick match are a fault, or stop another room", async () => {
  await using server = await startServer({ TRUST_PROXY: "1" });
  using tabs = pages();
  const bystander = await tabs.open(server.client(), await makeRoom(server.client()));
  bystander.ask({ type: "addBot", strength: "easy" });
  await play([bystander], 1);

  const ada = server.client();
  const { player } = await ada.play();
  const hello = (page: number) => {
    const token = `the token of page ${page}`;
    return { type: "hello", build: buildManifest().id, token, player, away: false, role: ROLES[page] };
  };
  const page = fc.nat(ROLES.length - 1);
  const message = fc.oneof(
    { arbitrary: validMessage, weight: 20 },
    page.map(hello),
    fc.constantFrom({ type: "player", player }, { type: "course", course: "random-1" }, { type: "alive" }),
  );
  const script = page.chain((page) =>
    fc.tuple(textOf(fc.constant(hello(page))), fc.array(textOf(message), { minLength: 10, maxLength: 20 }))
  );
  const cases = await fc.sample(fc.tuple(fc.boolean(), fc.array(script, { minLength: 6, maxLength: 6 })), {
    seed: SEED,
    numRuns: 10 * TIMES,
  });
  const reasons = new Set();
  for (const [index, [isQuick, scripts]] of cases.entries()) {
    // An address for each, since a page that is over a limit would not reach the room.
    const headers = { "X-Forwarded-For": `10.0.${index >> 8}.${index & 255}` };
    const { code } = (await ada.post(isQuick ? "/api/quick" : "/api/parties", { player }, headers)).body;
    await Promise.all(scripts.map(async ([first, rest]) => {
      const raw = await rawSocket(server.url, code, { ...headers, Cookie: ada.cookie });
      for (const text of [first, ...rest, '{"type":"close"}', '{"type":"leave"}']) raw.socket.send(text);
      reasons.add((await raw.lastWord())?.reason);
    }));
    server.skip(1000);
  }
  assert.deepEqual(server.log.filter((line) => /fault|could not/.test(line)), []);
  assert.ok(reasons.has("left") && reasons.has("refused"), [...reasons].join());
  const { tick } = bystander.match.value.confirmed;
  await until(() => bystander.match.value.confirmed.tick > tick || bystander.room.value.result?.cutShort === false);
});
