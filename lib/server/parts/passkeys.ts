import * as v from "valibot";
import { listPasskeys } from "../players/devices.ts";
import { COUNT, ID } from "../schemas.ts";
import { keys } from "../store/keys.ts";
import type { Passkey } from "../store/records.ts";
import { moveRecords, type Part, plainRecordType } from "./part.ts";

const FIELDS = {
  player: ID,
  id: ID,
  credential: v.string(),
  publicKey: v.string(),
  counter: COUNT,
  label: v.string(),
  at: COUNT,
};

const keyOf = ({ player, id }: Passkey): Deno.KvKey => keys.passkey(player, id);

export const passkeysPart: Part = {
  name: "passkeys",
  records: [plainRecordType("passkey", FIELDS, keys.allPasskeys, keyOf)],
  async *download(store, player) {
    yield* await listPasskeys(store, player.id);
  },
  merge: (store, from, into) => moveRecords(store, keys.passkeys(from), into, keyOf),
  erase: (store, player) => store.deleteAll(keys.passkeys(player)),
};
