import type { Context } from "hono";
import type { AppEnv } from "../../../../lib/server/http/env.ts";
import { downloadPlayer } from "../../../../lib/server/players/players.ts";
import { heldPlayer } from "../../../../lib/server/store/players.ts";

export async function getDownload(c: Context<AppEnv, "/:id">): Promise<Response> {
  const player = await heldPlayer(c.var.store, c.req.param("id"), c.var.browser);
  return c.body(ReadableStream.from(downloadPlayer(c.var.store, player)).pipeThrough(new TextEncoderStream()), 200, {
    "Content-Type": "application/json",
    "Content-Disposition": `attachment; filename="mazechomp-${player.id}.json"`,
  });
}
