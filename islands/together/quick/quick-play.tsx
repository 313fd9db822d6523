/** A quick match in its room, and its result. */
import type { JSX } from "preact";
import { t } from "../../../lib/plumbing/messages/mod.ts";
import { RatingBadge } from "../../../lib/ratings/ui/rating-badge.tsx";
import type { RoomClient } from "../../../lib/together/browser/room-client.ts";
import { standingsOfResult } from "../../../lib/together/match/standings.ts";
import { Button } from "../../plumbing/button.tsx";
import { Card } from "../../plumbing/card.tsx";
import { Tool } from "../../plumbing/tools.tsx";
import { useSettingsDialog } from "../../settings/use-dialog.tsx";
import { ResultCard } from "../match/match-screen.tsx";
import { noticeOf, RoomMatchScreen } from "../room/room-play.tsx";
import { shownNames } from "./hidden-names.ts";
import type { QuickSession } from "./session.ts";
import { NextMatch } from "./waiting.tsx";

const LEAVE_ICON = "M10 4H5v16h5m5-12 4 4-4 4m4-4H9";

interface Props {
  session: QuickSession;
  client: RoomClient;
}

export function idleWarningOf({ room, you }: RoomClient): string {
  return room.value!.quick!.idle.includes(you.value!) ? t("together:idleWarning") : "";
}

function quickNoticeOf(client: RoomClient): string {
  return client.seat.value === null ? t("together:seatComing") : idleWarningOf(client);
}

function PlayersButton({ session }: Pick<Props, "session">): JSX.Element {
  return <Button onClick={() => session.isListOpen.value = true}>{t("together:players")}</Button>;
}

export function QuickPlay({ session, client }: Props): JSX.Element {
  const { seats, result } = client.room.value!;
  const [dialog, openSettings] = useSettingsDialog();
  return (
    <>
      <RoomMatchScreen
        session={session}
        client={client}
        names={shownNames(result?.seats ?? seats)}
        notice={noticeOf(client) || quickNoticeOf(client)}
        tool={<Tool label={t("together:leave")} icon={LEAVE_ICON} onClick={() => session.leave()} />}
      />
      {session.isMenuOpen.value && (
        <Card title={t("together:matchMenu")}>
          <p>{t("together:botPlaysForYou")}</p>
          <p class="note">{quickNoticeOf(client) || t("together:leavingLoses")}</p>
          <div class="choices">
            <Button kind="primary" first onClick={() => session.toggleMenu()}>{t("together:backToMatch")}</Button>
            <PlayersButton session={session} />
            <Button onClick={openSettings}>{t("together:settings")}</Button>
            <Button onClick={() => session.leave()}>{t("together:leave")}</Button>
          </div>
        </Card>
      )}
      {dialog}
    </>
  );
}

export function QuickResult({ session, client }: Props): JSX.Element {
  const result = session.result.value!;
  const { quick, seats } = client.room.value!;
  const own = seats.find(({ member }) => member?.id === client.you.value);
  const change = quick!.ratings[client.you.value!];
  const unrated = own?.member?.player ? t("together:notRated") : t("together:guestNotRated");
  return (
    <ResultCard
      standings={standingsOfResult(result)}
      names={shownNames(result.seats)}
      title={result.cutShort ? t("together:cutShort") : undefined}
    >
      <p role="status">{change ? <RatingBadge {...change} /> : <span class="note">{unrated}</span>}</p>
      <NextMatch
        seconds={quick!.secondsLeft}
        onPlay={own?.ready ? undefined : () => session.sayReady()}
        onLeave={() => session.leave()}
      >
        <PlayersButton session={session} />
      </NextMatch>
    </ResultCard>
  );
}
