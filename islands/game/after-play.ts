/** What lazy-parts.ts fetches, as one script. */
export { nameProblem } from "../../lib/protocol/names.ts";
export { Appeal } from "../moderation/appeal.tsx";
export { PasskeyOffer } from "../players/passkey-offer.tsx";
export { startSync } from "../players/sync.ts";
export { NextToBeat } from "./NextToBeat.tsx";
export { dropRemovedBests } from "./removed-best.ts";
export { restoreResult } from "./restoring.ts";
export { ResultFigures, ResultLinks } from "./ResultDetails.tsx";
export { SavedGames } from "./SavedGames.tsx";
export { WhoIsPlaying } from "./WhoIsPlaying.tsx";
