import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { changeSettings, settings } from "../../lib/browser/settings.ts";
import { nameProblem } from "../../lib/protocol/names.ts";
import type { Session } from "./session.ts";

export function NameForm({ session }: { session: Session }): JSX.Element {
  const saved = session.saved(), name = useSignal(saved?.name ?? settings.peek().name);
  const problem = useSignal(saved?.state === "refused" ? saved.problem : null);
  const typeFirst = !!problem.value || !name.peek();
  const submit = (event: Event): void => {
    event.preventDefault();
    problem.value = nameProblem(name.peek());
    if (problem.value) return (event.target as HTMLElement).querySelector("input")!.focus();
    changeSettings({ name: name.peek() });
    session.submit(name.peek());
  };
  return (
    <form onSubmit={submit}>
      <label>
        Name
        <input
          type="text"
          name="name"
          value={name}
          onInput={(event) => name.value = event.currentTarget.value}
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
      <p class="note by-gamepad">↑ ↓ change a letter, → adds one, ← takes one away.</p>
      {problem.value && <p key={problem.value} class="problem" role="alert">{problem.value}</p>}
    </form>
  );
}
