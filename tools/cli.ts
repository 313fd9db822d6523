/** What the command-line tasks share. */

export function fail(message: string): never {
  console.error(message);
  Deno.exit(1);
}

export async function readText(file: string): Promise<string> {
  const bytes = await Deno.readFile(file).catch((error) => fail(`Cannot read ${file}: ${error.message}`));
  return new TextDecoder().decode(bytes);
}
