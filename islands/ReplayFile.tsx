/** Watching a replay from a file, which is read in the browser and sent nowhere. */
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { decodeText, EncodingError } from "../lib/editor/import/decode.ts";
import { loadRuleset, type MatchReplay, openReplay, type Replay, ReplayError } from "../lib/mod.ts";
import { checkFileSize, parseReplayFile } from "../lib/replay/file.ts";
import { capitalise } from "../lib/ui/format.ts";
import { useHydrated } from "../lib/ui/hydrated.ts";
import { ModeGuide } from "../lib/ui/match/mode-guide.tsx";
import { courseTitle } from "../lib/ui/titles.ts";
import { Side } from "./replay/common.tsx";
import { MatchView } from "./replay/match-view.tsx";
import { RunView } from "./replay/run-view.tsx";

interface Opened {
  name: string;
  /** The course's. */
  title: string;
  replay: Replay | MatchReplay;
  /** Tells one opening from the next, even of the same file. */
  key: number;
}

async function readReplay(file: File): Promise<Pick<Opened, "title" | "replay">> {
  checkFileSize(file.size);
  const replay = parseReplayFile(decodeText(new Uint8Array(await file.arrayBuffer())));
  await loadRuleset(replay);
  return { replay, title: courseTitle(replay.course, openReplay(replay).game.maze.name) };
}

function describeFailure(error: unknown): string {
  if (error instanceof ReplayError) return error.message;
  if (error instanceof EncodingError) return "It is not a text file in UTF-8, as a replay is.";
  return error instanceof DOMException ? "It cannot be read." : "Its rules could not be fetched. Reload and try again.";
}

/** Gives the function that opens the first of some files. A bad one leaves the last good one on screen. */
function useOpener(opened: Signal<Opened | null>, problem: Signal<string>): (files: FileList) => Promise<void> {
  const latest = useRef(0);
  async function open([file]: FileList): Promise<void> {
    if (!file) return;
    const key = ++latest.current;
    problem.value = "";
    try {
      const read = await readReplay(file);
      if (key === latest.current) opened.value = { ...read, name: file.name, key };
    } catch (error) {
      if (key === latest.current) problem.value = `Cannot open ${file.name}. ${describeFailure(error)}`;
    }
  }
  useEffect(() => {
    const life = new AbortController(), { signal } = life;
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => (event.preventDefault(), open(event.dataTransfer!.files)), { signal });
    return () => life.abort();
  }, []);
  return open;
}

function Chooser(
  { label, problem, open }: { label: string; problem: Signal<string>; open(files: FileList): Promise<void> },
): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  async function choose(input: HTMLInputElement): Promise<void> {
    await open(input.files!);
    // Or choosing the same file again would do nothing.
    input.value = "";
  }
  return (
    <>
      <div class="choices">
        <input ref={picker} type="file" hidden onChange={({ currentTarget }) => choose(currentTarget)} />
        <button type="button" class="button primary" disabled={!useHydrated()} onClick={() => picker.current!.click()}>
          {label}
        </button>
      </div>
      {problem.value && <p key={problem.value} class="problem" role="alert">{problem.value}</p>}
    </>
  );
}

function Watch({ opened: { name, title, replay }, chooser }: { opened: Opened; chooser: JSX.Element }): JSX.Element {
  const { course, difficulty, ticks, inputs } = replay, { mode } = replay as Partial<MatchReplay>;
  const about = (
    <>
      <h1 class="file-name">
        <bdi>{name}</bdi>
      </h1>
      <p>
        {mode && `${capitalise(mode)} in `}
        <bdi>{title}</bdi>, {difficulty}. From a file, so unranked.
      </p>
      {mode && <ModeGuide mode={mode} />}
      {chooser}
    </>
  );
  if (!mode) return <RunView source={replay} course={course} expected={{ ticks, score: 0 }}>{() => about}</RunView>;
  const names = Array.from(inputs, (_, seat) => `Player ${seat + 1}`);
  return <MatchView source={replay} names={names} ticks={ticks}>{() => about}</MatchView>;
}

export default function ReplayFile(): JSX.Element {
  const opened = useSignal<Opened | null>(null), problem = useSignal(""), open = useOpener(opened, problem);
  const chooser = <Chooser label={opened.value ? "Open another" : "Choose a file"} problem={problem} open={open} />;
  if (opened.value) return <Watch key={opened.value.key} opened={opened.value} chooser={chooser} />;
  return (
    <div class="no-replay">
      <Side>
        <h1>Open a replay</h1>
        <p>Drop a replay file here, of a solo game or a match. It is played on this device, and is not uploaded.</p>
        {chooser}
      </Side>
    </div>
  );
}
