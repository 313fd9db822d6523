// The endpoints of a player's medals.
import * as v from "valibot";
import { NOT_HELD } from "../players/api.ts";
import type { Api, Infer } from "../plumbing/http/endpoints.ts";
import { described, object, oneOf, text } from "../plumbing/http/requests.ts";
import { MEDALS } from "./protocol.ts";

export const MEDALS_BY_LEVEL = described(
  v.record(text, v.array(oneOf(MEDALS), "must be an array"), "must be an object"),
  "By the id of a built-in level. A campaign maze's are also under `ID:DIFFICULTY`, where that is known.",
);
export type Medals = Infer<typeof MEDALS_BY_LEVEL>;

const PROGRESS = object({ medals: MEDALS_BY_LEVEL });

export const CAMPAIGN_API = {
  "GET /api/players/:id/progress": {
    summary: "Read your player's medals",
    answers: { 200: PROGRESS },
    refusals: NOT_HELD,
  },
  "POST /api/players/:id/progress": {
    summary: "Add medals to your player, and take others away",
    body: object({ medals: MEDALS_BY_LEVEL, withdrawn: v.optional(MEDALS_BY_LEVEL) }),
    answers: { 200: PROGRESS },
    refusals: NOT_HELD,
  },
} satisfies Api;
