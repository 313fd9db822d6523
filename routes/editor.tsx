import type { Context } from "hono";
import Editor from "../islands/Editor.tsx";
import type { AppEnv } from "../lib/server/http/env.ts";
import { Island } from "../lib/ui/island.tsx";
import { renderPage } from "./_app.tsx";

export default function editorPage(c: Context<AppEnv>): Response {
  return renderPage(
    c,
    { title: "Maze editor", description: "Draw a maze, test it and share it.", styles: ["game.css", "editor.css"] },
    <>
      <noscript>
        <p>The editor needs JavaScript.</p>
      </noscript>
      <Island of={Editor} props={{}} />
    </>,
  );
}
