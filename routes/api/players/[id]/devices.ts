import type { Context } from "hono";
import type { AppEnv } from "../../../../lib/server/http/env.ts";
import { readAccess, removeDevice } from "../../../../lib/server/players/devices.ts";

export async function getDevices(c: Context<AppEnv, "/:id">): Promise<Response> {
  return c.json(await readAccess(c.var.store, c.req.param("id"), c.var.browser));
}

export async function deleteDevice(c: Context<AppEnv, "/:id/:device">): Promise<Response> {
  const abandon = c.req.query("abandon") === "true";
  await removeDevice(c.var.store, c.req.param("id"), c.var.browser, c.req.param("device"), abandon);
  return c.json({ ok: true });
}
