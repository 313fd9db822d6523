/** The four seats before a match: who has each, and how to fill the rest. */
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { BOT_IDS, type BotId } from "../../../lib/bot/seats/roster.ts";
import { t } from "../../../lib/plumbing/messages/mod.ts";
import type { RoomClient } from "../../../lib/together/browser/room-client.ts";
import { BOT_WORDS, nameInWords } from "../../../lib/together/names.ts";
import { MOST_SEATS } from "../../../lib/together/room-protocol.ts";
import { SeatIcon } from "../../../lib/together/ui/seat-icon.tsx";
import { SEAT_LOOKS } from "../../../lib/together/ui/seat-looks.ts";

export interface SeatRow {
  name: string;
  /** Under the name. */
  detail?: ComponentChildren;
  bot?: BotId | null;
  /** It is lit up. */
  isOwn?: boolean;
  /** The icon hops whenever this changes. */
  presses?: number;
  /** Before the button that empties the seat. */
  control?: ComponentChildren;
  onRemove?(): void;
}

interface Props {
  seats: SeatRow[];
  /** What the first free seat says. */
  invitation: string;
  /** Without these, the bots are somebody else's choice. */
  bots?: { add(bot: BotId): void; change(seat: number, bot: BotId): void };
}

/** Longer than a double tap. */
const SETTLE_MS = 700;

/** True for a moment after a removal, which slides another row's button under the finger. */
const isSettling = signal(false);

interface RowButtonProps {
  kind?: string;
  label?: string;
  onClick(): void;
  children: ComponentChildren;
}

/** A button in a list of people. It ignores the second half of a double tap on ×. */
function RowButton({ kind = "", label, onClick, children }: RowButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-label={label}
      aria-disabled={isSettling.value}
      onClick={() => isSettling.value || onClick()}
    >
      {children}
    </button>
  );
}

export function RemoveButton({ name, onRemove }: { name: string; onRemove(): void }): JSX.Element {
  function remove(): void {
    isSettling.value = true;
    setTimeout(() => isSettling.value = false, SETTLE_MS);
    onRemove();
  }
  return <RowButton kind="remove" label={t("together:remove", { name })} onClick={remove}>×</RowButton>;
}

/** The host's way back from a removal. */
export function Removed({ client }: { client: RoomClient }): JSX.Element | null {
  const { removed } = client.room.value!;
  if (removed.length === 0) return null;
  return (
    <ul class="removed" aria-label={t("together:removedList")}>
      {removed.map(({ id, name }) => (
        <li key={id}>
          <bdi>{nameInWords(name)}</bdi> <small>{t("together:isRemoved")}</small>
          <RowButton
            label={t("together:undoRemoving", { name: nameInWords(name) })}
            onClick={() => client.ask({ type: "readmit", member: id })}
          >
            {t("together:undo")}
          </RowButton>
        </li>
      ))}
    </ul>
  );
}

function BotPicker({ seat, bot, onChange }: { seat: number; bot: BotId; onChange(bot: BotId): void }): JSX.Element {
  return (
    <select
      aria-label={t("together:botSkill", { seat: seat + 1 })}
      value={bot}
      onChange={(event) => onChange(event.currentTarget.value as BotId)}
    >
      {BOT_IDS.map((id, index) => <option key={id} value={id}>{t("together:skill", { skill: index + 1 })}</option>)}
    </select>
  );
}

function Taken({ row, seat, bots }: { row: SeatRow; seat: number; bots: Props["bots"] }): JSX.Element {
  const { name, detail, bot, isOwn, presses, control, onRemove } = row;
  return (
    <li class={isOwn ? "own" : undefined} style={{ "--seat": SEAT_LOOKS[seat].colour }}>
      <SeatIcon key={presses} seat={seat} />
      <p>
        <bdi key={name}>{name}</bdi> <small>{bot ? t(BOT_WORDS[bot].style) : detail}</small>
      </p>
      {control}
      {bot && bots && <BotPicker seat={seat} bot={bot} onChange={(other) => bots.change(seat, other)} />}
      {onRemove && <RemoveButton name={name} onRemove={onRemove} />}
    </li>
  );
}

export function SeatList({ seats, invitation, bots }: Props): JSX.Element {
  const free = Array.from({ length: MOST_SEATS - seats.length }, (_, index) => seats.length + index);
  return (
    <ol class="seat-list" aria-label={t("together:seats")}>
      {seats.map((row, seat) => <Taken key={seat} row={row} seat={seat} bots={bots} />)}
      {free.map((seat, index) => (
        <li key={`free ${index}`} class="free">
          <SeatIcon seat={seat} />
          <p>{index === 0 ? invitation : t("together:freeSeat")}</p>
          {index === 0 && bots && <RowButton onClick={() => bots.add("easy")}>{t("together:addBot")}</RowButton>}
        </li>
      ))}
    </ol>
  );
}
