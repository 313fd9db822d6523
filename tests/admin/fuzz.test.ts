/** Every form and query of /admin, sent valid but for one field. */
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { ACTIONS } from "../../lib/admin/server/records.ts";
import { REPORT_KINDS } from "../../lib/moderation/protocol.ts";
import { ADMIN_ROUTES } from "../../routes/admin/_routes.tsx";
import { clubOf } from "../clubs/support.ts";
import { makeAuthenticator } from "../players/software-authenticator.ts";
import { fieldDamage, toJson } from "../support/damage.ts";
import { checkInvariants } from "../support/invariants.ts";
import { startServer } from "../support/server.ts";
import { loginPath, troubledSite } from "./support.ts";

const SEED = 1;
const DAMAGES_EACH = 10;

/** A route, and the values of its `:names` and its fields. Whatever removes something comes after all that needs it. */
async function validRequests(server, { host, ada, mo, level }) {
  const club = await clubOf(server, "Cy");
  const ids = { run: ada.run, level, player: ada.id, club: club.id, event: (await club.addEvent()).id };
  const back = "/admin/find?q=ada";
  const mark = `${server.store.now()}-${ada.id}`;
  const code = (await loginPath(server.store)).split("=")[1];
  const authenticator = makeAuthenticator(server.url);
  const options = await host.post("/admin/passkeys/options");
  host.cookie += `; ${options.headers.get("Set-Cookie").split(";")[0]}`;
  const credential = authenticator.create(JSON.parse(options.text));
  const proof = authenticator.get(JSON.parse((await host.send("POST", "/admin/passkeys/options")).text));
  const things = REPORT_KINDS.map((kind) => ({ kind, id: ids[kind], back, from: "0" }));
  const acts = (action) => things.map((thing) => ["POST /admin/act", { ...thing, action }]);
  return [
    ["GET /admin", { from: "1", done: mark, back }],
    ["GET /admin/runs", { course: "classic", difficulty: "easy", from: "10" }],
    ["GET /admin/find", { q: `${server.url}/play?rival=${ada.run}`, hidden: "run" }],
    ["GET /admin/find", { q: "Ada #" }],
    ["GET /admin/log", { from: mark, done: mark }],
    ["GET /admin/site", { back }],
    ["GET /admin/access", { done: mark }],
    ...things.map((thing) => ["GET /admin/things/:kind/:id", thing]),
    ["GET /admin/things/:kind/:id/erase", things[0]],
    ["GET /admin/replays/:id", { id: ada.run }],
    ["GET /admin/mazes/:id", { id: level }],
    ["GET /admin/login", { code }],
    ["POST /admin/login", { code }],
    ["POST /admin/code", { id: ada.id, back }],
    ["POST /admin/backup", { name: "mazechomp.jsonl.gz" }],
    ["POST /admin/moderators/add", { id: ada.id, back }],
    ["POST /admin/moderators/remove", { id: mo.id, back }],
    ["POST /admin/passkeys/add", { credential, back }],
    ["POST /host", { credential: proof }],
    ["POST /admin/passkeys/remove", { id: ada.id, back }],
    ["POST /admin/logout-others", { back }],
    ...ACTIONS.filter((action) => action !== "erase").flatMap(acts),
    ...acts("erase"),
  ];
}

function send(host, route: string, values) {
  const [method, pattern] = route.split(" ");
  const asText = (value) => typeof value === "string" ? value.toWellFormed() : toJson(value) ?? "";
  const fields = new URLSearchParams(Object.entries(values).map(([name, value]) => [name, asText(value)]));
  const path = pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(fields.get(name)!));
  return method === "GET" || path === "/admin/login" ? host.send(method, `${path}?${fields}`) : host.post(path, fields);
}

Deno.test("no damaged form or query of /admin gets a 5xx or leads out of /admin, and a refusal says why", async () => {
  await using server = await startServer();
  const site = await troubledSite(server);
  const requests = await validRequests(server, site);
  const untried = ADMIN_ROUTES.map(([method, path]) => `${method} ${path}`)
    .filter((route) => !requests.some(([tried]) => tried === route));
  // These read no field.
  assert.deepEqual(untried, ["POST /admin/passkeys/options", "POST /admin/logout", "GET /host"]);

  let seed = SEED;
  for (const [route, valid] of requests) {
    for (const damage of [...await fc.sample(fieldDamage, { seed: seed++, numRuns: DAMAGES_EACH }), (same) => same]) {
      const values = damage(valid);
      const { status, headers, text } = await send(site.host, route, values);
      const about = `${status} ${route} ${toJson(values).slice(0, 500)}\n${server.log.at(-1)}`;
      assert.ok(status < 500, about);
      if (status === 303) assert.match(headers.get("Location"), /^\/admin\b/, about);
      if (status >= 400 && ![404, 413].includes(status)) assert.match(text, /role="alert">\w/, about);
      server.skip(1000);
    }
  }
  await checkInvariants(server.store);
});
