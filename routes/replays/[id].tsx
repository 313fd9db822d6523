import type { Context } from "hono";
import type { AppEnv } from "../../lib/server/env.ts";
import { renderPage } from "../_app.tsx";

export default function replayPage(c: Context<AppEnv>): Response {
  return renderPage(
    c,
    { title: "Replay", description: "Watch a game of Mazechomp.", bare: true },
    <main>
      <h1>Replay</h1>
    </main>,
  );
}
