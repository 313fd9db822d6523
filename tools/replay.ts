/** `deno task replay FILE`: plays a replay file and prints its result. */
import { playReplay, ReplayError } from "../lib/mod.ts";
import { fail, readText } from "./cli.ts";

if (Deno.args.length !== 1) fail("Usage: deno task replay FILE");
const [file] = Deno.args;
try {
  const { inputs: _inputs, ...result } = playReplay(JSON.parse(await readText(file)));
  console.log(JSON.stringify(result));
} catch (error) {
  if (error instanceof SyntaxError) fail(`${file} is not JSON: ${error.message}`);
  if (error instanceof ReplayError) fail(`${file}: ${error.message}`);
  throw error;
}
