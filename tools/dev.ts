/** Runs `deno task start`, which rebuilds what is stale, and runs it again whenever a source file changes. */
const WATCHED = ["main.ts", "islands", "lib", "routes", "static"];
/** An editor's save is several events in a row. */
const SETTLE_MS = 100;

const start = (): Deno.ChildProcess =>
  new Deno.Command(Deno.execPath(), { args: ["task", "--quiet", "start"] }).spawn();

let server = Promise.resolve(start());
let timer: ReturnType<typeof setTimeout> | undefined;

async function restart(running: Deno.ChildProcess): Promise<Deno.ChildProcess> {
  // Disposing ends the process and waits for it, and unlike kill() accepts one that has already failed.
  await running[Symbol.asyncDispose]();
  return start();
}

// Ctrl+C reaches the server by itself, but a signal sent to this process alone would leave it holding the port.
Deno.addSignalListener("SIGTERM", async () => {
  await (await server)[Symbol.asyncDispose]();
  Deno.exit();
});

for await (const { kind } of Deno.watchFs(WATCHED)) {
  if (kind === "access") continue;
  clearTimeout(timer);
  timer = setTimeout(() => server = server.then(restart), SETTLE_MS);
}
