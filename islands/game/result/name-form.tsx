import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { changeSettings, settings } from "../../../lib/browser/storage/settings.ts";
import { lazyParts } from "../lazy-parts.ts";
import type { Session } from "../session.ts";

export function NameForm({ session }: { session: Session }): JSX.Element {
  const saved = session.saved(), typed = useSignal(saved?.name), name = typed.value ?? settings.value.name;
  const WhoIsPlaying = lazyParts.value?.WhoIsPlaying;
  const problem = useSignal(saved?.state === "refused" ? saved.problem : null);
  const typeFirst = !!problem.value || !name;
  const submit = (event: Event): void => {
    event.preventDefault();
    const last = settings.peek(), given = typed.peek() ?? last.name;
    // The server checks it too.
    problem.value = lazyParts.peek()?.nameProblem(given);
    if (problem.value) return (event.target as HTMLElement).querySelector("input")!.focus();
    // By id, the run finds its player whatever they are called by then. An id that was refused is not sent again.
    const player = given === last.name && last.player !== saved?.player ? last.player : "";
    changeSettings({ name: given, player });
    session.submit(given, player || undefined);
  };
  return (
    <form onSubmit={submit}>
      <label>
        Name
        <input
          type="text"
          name="name"
          value={name}
          onInput={(event) => typed.value = event.currentTarget.value}
          required
          dir="auto"
          autocomplete="nickname"
          spellcheck={false}
          enterkeyhint="send"
          aria-invalid={!!problem.value}
          data-focus={typeFirst || undefined}
        />
      </label>
      <button type="submit" class="button primary" data-focus>Submit score</button>
      {WhoIsPlaying && <WhoIsPlaying name={name} onSwitch={() => typed.value = undefined} />}
      {problem.value && <p key={problem.value} class="problem" role="alert">{problem.value}</p>}
    </form>
  );
}
