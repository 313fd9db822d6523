/** The page of the guided game, which starts by itself and ends by leading on to a real one. */
import { computed } from "@preact/signals";
import type { ComponentProps, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { LESSONS } from "../../lib/play/lessons.ts";
import { formatNumber, t } from "../../lib/plumbing/messages/mod.ts";
import { link, TODAYS_RUSH } from "../../lib/plumbing/ui/links.ts";
import { Card } from "../plumbing/card.tsx";
import { type Hud, Stat } from "../plumbing/hud.tsx";
import { GamePage } from "./Game.tsx";
import { GuidedSession } from "./guided/session.ts";
import { ARCADE, type Presentation } from "./presentation.ts";
import { EasyLink } from "./result/easy-link.tsx";
import type { Session } from "./session.ts";

/** There is no best to beat, and no life to lose. */
function GuidedHud({ scoreboard: { score, board } }: ComponentProps<typeof Hud>): JSX.Element {
  return (
    <dl class="stats guided-stats">
      <Stat label={t("plumbing:score")} value={score} />
      <div>
        <dt>{t("plumbing:board")}</dt>
        <dd>{t("play:lessonOfAll", { lesson: board.value, all: LESSONS.length })}</dd>
      </div>
    </dl>
  );
}

function ResultCard({ session }: { session: Session }): JSX.Element {
  return (
    <Card title={t("play:youWon")} endsPlay>
      <p class="final">{formatNumber(session.playthrough.game.score)}</p>
      <p>{t("play:readyForMore")}</p>
      <div class="choices">
        <EasyLink course="classic" first>{t("site:playClassic")}</EasyLink>
        <a class="button" href={link("/play", { course: TODAYS_RUSH })}>{t("site:todaysRush")}</a>
        <a class="button" href="/">{t("play:menu")}</a>
      </div>
    </Card>
  );
}

const GUIDED: Presentation = {
  ...ARCADE,
  Hud: GuidedHud,
  progress: ({ board }) => computed(() => t("play:lessonOfAll", { lesson: board.value, all: LESSONS.length })),
  fetchResult: () => Promise.resolve({ ResultCard }),
};

export default function GuidedGame(): JSX.Element {
  const session = useMemo(() => new GuidedSession(() => location.assign("/"), GUIDED), []);
  useLayoutEffect(() => void session.start(), []);
  return <GamePage session={session} />;
}
