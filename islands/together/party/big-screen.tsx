/** What a party's big screen shows at each stage of a cup. */
import type { JSX } from "preact";
import { type MessageKey, t } from "../../../lib/plumbing/messages/mod.ts";
import { isolate } from "../../../lib/plumbing/ui/format.ts";
import type { RoomClient } from "../../../lib/together/browser/room-client.ts";
import { standingsOfResult } from "../../../lib/together/match/standings.ts";
import { MODE_VIEWS, resultTitle } from "../../../lib/together/modes.ts";
import { type PartyStage, STAGE_MS } from "../../../lib/together/party-protocol.ts";
import { cupTitle, entrantName, matchCount, seatName } from "../../../lib/together/party-standings.ts";
import { MatchResult } from "../../../lib/together/ui/hud.tsx";
import { ModeGuide } from "../../../lib/together/ui/mode-guide.tsx";
import { Button } from "../../plumbing/button.tsx";
import { Card } from "../../plumbing/card.tsx";
import { MENU_ICON, Tool } from "../../plumbing/tools.tsx";
import { Lobby } from "../lobby/lobby.tsx";
import { MatchScreen } from "../match/match-screen.tsx";
import { labelOfSet } from "../one-screen/key-sets.ts";
import { noteOf, noticeOf } from "../room/room-play.tsx";
import { Podium, Tally } from "./cup.tsx";
import { Options, People, ProceedButton } from "./host-controls.tsx";
import type { ScreenSession } from "./screen-session.ts";

interface Props {
  session: ScreenSession;
  client: RoomClient;
  invite: JSX.Element;
}

function Gathering({ client, invite }: Props): JSX.Element {
  return (
    <>
      {invite}
      <div class="people">
        <People client={client} mayRemove />
        <p class="note">{t("together:joinAtScreen", { keys: labelOfSet(1) })}</p>
        <Options client={client} />
      </div>
    </>
  );
}

function Teaching({ client, invite }: Props): JSX.Element {
  const { mode } = client.room.value!;
  return (
    <>
      <div class="party-main">
        <h2>{t(MODE_VIEWS[mode].name)}</h2>
        <ModeGuide mode={mode} />
      </div>
      <div class="people">
        <People client={client} />
        {invite}
      </div>
    </>
  );
}

function AfterMatch({ client, invite }: Props): JSX.Element {
  const party = client.room.value!.party!;
  const result = client.room.value!.result!;
  const standings = standingsOfResult(result);
  const names = result.seats.map(({ name, member }) => seatName(party, name, member));
  const isPodium = party.stage === "podium";
  return (
    <>
      <div class="party-main">
        <h2>{isPodium ? cupTitle(party) : resultTitle(standings, names)}</h2>
        {isPodium ? <Podium party={party} /> : <MatchResult standings={standings} names={names} />}
      </div>
      <div class="people">
        <Tally party={party} />
        {invite}
      </div>
    </>
  );
}

/** A match shows its teaching until it has loaded. */
const STAGES: Record<PartyStage, (props: Props) => JSX.Element> = {
  lobby: Gathering,
  teaching: Teaching,
  match: Teaching,
  tally: AfterMatch,
  podium: AfterMatch,
};

const EXITS: Partial<Record<PartyStage, MessageKey>> = { lobby: "together:endParty", podium: "together:lobby" };

function statusOf({ status, closed, notice, room }: RoomClient): string {
  if (status.value !== "open") return closed.value?.message ?? t("together:reconnecting");
  const { stage, entrants } = room.value!.party!;
  if (notice.value || (stage !== "lobby" && stage !== "podium")) return notice.value;
  const host = entrants.find(({ member }) => member !== null && member === room.value!.host);
  if (host) return t("together:hostStarts", { name: isolate(entrantName(host)) });
  return entrants.some(({ device }) => device?.kind === "pad") ? t("together:pressStart") : "";
}

export function BetweenMatches(props: Props): JSX.Element {
  const { session, client } = props;
  const party = client.room.value!.party!;
  const { stage } = party;
  const Stage = STAGES[stage];
  const isLobby = stage === "lobby";
  const exit = {
    label: t(EXITS[stage] ?? "together:endCup"),
    to: () => isLobby ? session.leave() : client.ask({ type: "stop" }),
  };
  return (
    <Lobby
      title={isLobby || stage === "podium" ? t("together:party") : matchCount(party)}
      kind="party"
      exit={exit}
      status={statusOf(client)}
      action={
        <>
          {stage in STAGE_MS && <i key={stage} class="stage-timer" style={{ "--wait": `${STAGE_MS[stage]}ms` }} />}
          <ProceedButton client={client} />
        </>
      }
    >
      <Stage {...props} />
    </Lobby>
  );
}

export function InMatch({ session, client, invite }: Props): JSX.Element {
  const { mode, seats, party } = client.room.value!;
  const toggleMenu = (): void => session.toggleMenu();
  return (
    <>
      <MatchScreen
        display={session.display}
        mode={mode}
        names={seats.map(({ name, member }) => seatName(party!, name, member?.id ?? null))}
        notes={seats.map(noteOf)}
        notice={noticeOf(client)}
        hint={matchCount(party!)}
        hasPad={false}
        tool={session.isSteering() && <Tool label={t("together:matchMenu")} icon={MENU_ICON} onClick={toggleMenu} />}
      >
        {invite}
      </MatchScreen>
      {session.isMenuOpen.value && (
        <Card title={t("together:matchMenu")}>
          <p>{t("together:matchGoesOn")}</p>
          <People client={client} mayRemove />
          <div class="choices">
            <Button kind="primary" first onClick={toggleMenu}>{t("together:backToMatch")}</Button>
            <Button onClick={() => client.ask({ type: "stop" })}>{t("together:endCup")}</Button>
          </div>
        </Card>
      )}
    </>
  );
}
