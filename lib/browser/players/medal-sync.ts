/** Medals are only ever added, so the server's and this browser's are brought into step by joining them. */
import type { Medals, Progress } from "../../protocol/players.ts";
import { request } from "../network/api.ts";
import { FIRST_RELEASE_KEY, joinMedals, MEDALS_KEY, readMedals } from "../storage/medals.ts";
import { forget, save } from "../storage/storage.ts";

function without(medals: Medals, others: Medals): Medals {
  const rest = Object.entries(medals).map(([level, won]) => [level, won.filter((m) => !others[level]?.includes(m))]);
  return Object.fromEntries(rest.filter(([, won]) => won.length > 0));
}

function isEmpty(medals: Medals): boolean {
  return Object.keys(medals).length === 0;
}

export function hasMedals(owner: string): boolean {
  return !isEmpty(readMedals(owner));
}

export function transferMedals(from: string, to: string): void {
  if (!hasMedals(from) || !save(MEDALS_KEY + to, joinMedals(readMedals(to), readMedals(from)))) return;
  if (!from) forget(FIRST_RELEASE_KEY);
  forget(MEDALS_KEY + from);
}

/** The server keeps medals for built-in levels alone. A published level's id is a hash. */
function onBuiltInLevels(medals: Medals): Medals {
  return Object.fromEntries(Object.entries(medals).filter(([level]) => !/^[0-9a-f]{16}$/.test(level)));
}

/** Gives the medals that the server has afterwards. */
export async function syncMedals(player: string): Promise<Medals> {
  const path = `/api/players/${player}/progress`;
  let { medals } = await request<Progress>("GET", path);
  const unsent = without(onBuiltInLevels(readMedals(player)), medals);
  if (!isEmpty(unsent)) ({ medals } = await request<Progress>("POST", path, { medals: unsent }));
  const here = readMedals(player);
  if (!isEmpty(without(medals, here))) save(MEDALS_KEY + player, joinMedals(here, medals));
  return medals;
}

/** Any others stay, out of sight until their player comes back. */
export function dropMedals(player: string, medals = readMedals(player)): void {
  const rest = without(readMedals(player), medals);
  if (isEmpty(rest)) forget(MEDALS_KEY + player);
  else save(MEDALS_KEY + player, rest);
}
