import { keepTrying, type PendingRequest } from "../../lib/browser/api.ts";
import type { Controls } from "../../lib/browser/input/controls.ts";
import type { Replay } from "../../lib/mod.ts";
import { loadRuleset } from "../../lib/rules/catalogue.ts";
import { isTestPlay, type Setup } from "./setup.ts";
import type { Variant } from "./variant.ts";

/** Null for a plain game. `onRequest` is given any request that it waits for, so that a delay can be shown. */
export async function loadVariant(
  setup: Setup,
  controls: Controls,
  onRequest: (pending: PendingRequest<unknown>) => void,
): Promise<Variant | null> {
  if (isTestPlay(setup)) return null;
  if (setup.race) {
    const rival = keepTrying<Replay>("GET", `/api/replays/${encodeURIComponent(setup.race)}`);
    onRequest(rival);
    const [{ createRace }, replay] = await Promise.all([import("./race.tsx"), rival.answer]);
    await loadRuleset(replay);
    return createRace(replay);
  }
  return setup.practice ? (await import("./practice.tsx")).createPractice(setup, controls) : null;
}
