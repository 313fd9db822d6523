import * as v from "valibot";
import { DIFFICULTIES } from "../../mod.ts";
import { MAX_EVENT_COURSES, MAX_EVENTS, MAX_MEMBERS } from "../../protocol/clubs.ts";
import { TIME } from "../clubs/requests.ts";
import { REMEMBERED_TRIES } from "../clubs/tries.ts";
import { COUNT, ID, KEY_PART } from "../schemas.ts";
import { clubIdsOf, clubsOf, findEventEntry, ownerOf } from "../store/clubs.ts";
import { keys } from "../store/keys.ts";
import type { Club, ClubEvent, Player, Tries } from "../store/records.ts";
import { runsOfPlayer } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import {
  changeClub,
  stageClub,
  stageTries,
  stageTriesErasure,
  takeOutOfEvent,
  withoutMember,
} from "../store/write-clubs.ts";
import { type Part, recordType, scanValues } from "./part.ts";
import { RUN_FIELDS } from "./runs.ts";

// An export is not one snapshot, so it may name members, clubs and events that it does not have. Those are left out.
const clubs = recordType({
  type: "club",
  fields: {
    id: ID,
    name: v.string(),
    invite: KEY_PART,
    members: v.pipe(v.array(ID), v.maxLength(MAX_MEMBERS)),
    events: v.pipe(v.array(ID), v.maxLength(MAX_EVENTS)),
    at: COUNT,
    hidden: v.boolean(),
  },
  read: (store) => scanValues<Club>(store, keys.clubs),
  async stage(store, operation, records) {
    for (const club of records) {
      const players = await store.values<Player>(club.members.map(keys.player));
      stageClub(operation, null, { ...club, members: players.map(({ id }) => id) });
    }
  },
});

const COURSE = v.object({ course: RUN_FIELDS.course, difficulty: v.picklist(DIFFICULTIES), rules: COUNT });

const events = recordType({
  type: "event",
  fields: {
    id: ID,
    club: ID,
    name: v.string(),
    courses: v.pipe(v.array(COURSE), v.maxLength(MAX_EVENT_COURSES)),
    from: TIME,
    to: TIME,
    tries: v.nullable(COUNT),
    hidden: v.boolean(),
  },
  read: (store) => scanValues<ClubEvent>(store, keys.events),
  async stage(store, operation, records) {
    const owners = await store.values<Club>([...new Set(records.map(({ club }) => club))].map(keys.club));
    const listed = new Set(owners.flatMap((club) => club.events));
    for (const event of records) if (listed.has(event.id)) operation.set(keys.event(event.id), event);
  },
});

const tries = recordType({
  type: "tries",
  fields: {
    event: ID,
    player: ID,
    course: RUN_FIELDS.course,
    spent: COUNT,
    recent: v.pipe(v.array(ID), v.maxLength(REMEMBERED_TRIES)),
  },
  read: (store) => scanValues<Tries>(store, keys.allTries),
  async stage(store, operation, records) {
    const stored = await store.values<ClubEvent>([...new Set(records.map(({ event }) => event))].map(keys.event));
    const ids = new Set(stored.map(({ id }) => id));
    for (const record of records) if (ids.has(record.event)) stageTries(operation, record);
  },
});

export const clubsPart: Part = {
  name: "clubs",
  records: [clubs],
  async *download(store, player) {
    for (const club of await clubsOf(store, [player.id])) {
      const events = (await store.values<ClubEvent>(club.events.map(keys.event))).filter(({ hidden }) => !hidden);
      yield { id: club.id, name: club.name, owner: await ownerOf(store, club) === player.id, events };
    }
  },
  async merge(store, from, into) {
    // Where both are members the earlier place is kept, and with it the ownership.
    for (const id of await clubIdsOf(store, from)) {
      await changeClub(store, id, (club) => {
        return { ...club, members: [...new Set(club.members.map((member) => member === from ? into : member))] };
      });
    }
  },
  async erase(store, player) {
    for (const id of await clubIdsOf(store, player)) await changeClub(store, id, (club) => withoutMember(club, player));
  },
};

/** Tries add up. If that makes too many, the departing player's runs stop counting, or merging would buy more. */
async function mergeTries(store: Store, { event, player, course }: Tries, into: string): Promise<void> {
  const limit = (await findEventEntry(store, event))?.value.tries ?? Infinity;
  await store.transact(async (operation) => {
    const [theirs, heirs] = await store.getMany<[Tries, Tries]>([
      keys.tries({ event, player, course }),
      keys.tries({ event, player: into, course }),
    ]);
    if (!theirs.value) return;
    const spent = theirs.value.spent + (heirs.value?.spent ?? 0);
    for await (const run of spent > limit ? runsOfPlayer(store, player) : []) {
      if (run.event === event && run.course === course) await takeOutOfEvent(store, run);
    }
    stageTriesErasure(operation.check(theirs, heirs), theirs.value);
    stageTries(operation, { event, player: into, course, spent, recent: heirs.value?.recent ?? [] });
  });
}

export const eventsPart: Part = {
  name: "tries",
  records: [events, tries],
  async *download(store, player) {
    for await (const { event, course, spent } of scanValues<Tries>(store, keys.triesOfPlayer(player.id))) {
      yield { event, course, spent };
    }
  },
  async merge(store, from, into) {
    for await (const spent of scanValues<Tries>(store, keys.triesOfPlayer(from))) await mergeTries(store, spent, into);
  },
  async erase(store, player) {
    for await (const spent of scanValues<Tries>(store, keys.triesOfPlayer(player))) {
      await store.transact((operation) => stageTriesErasure(operation, spent));
    }
  },
};
