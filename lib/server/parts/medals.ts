import * as v from "valibot";
import { MEDALS } from "../../protocol/players.ts";
import { ID, KEY_PART } from "../schemas.ts";
import { keys } from "../store/keys.ts";
import type { WonMedal } from "../store/records.ts";
import { moveRecords, type Part, plainRecordType, scanValues } from "./part.ts";

const keyOf = ({ player, level, medal }: WonMedal): Deno.KvKey => keys.medal(player, level, medal);

export const medalsPart: Part = {
  name: "medals",
  records: [
    plainRecordType("medal", { player: ID, level: KEY_PART, medal: v.picklist(MEDALS) }, keys.allMedals, keyOf),
  ],
  download: (store, player) => scanValues(store, keys.medals(player.id)),
  merge: (store, from, into) => moveRecords(store, keys.medals(from), into, keyOf),
  erase: (store, player) => store.deleteAll(keys.medals(player)),
};
