/** Saying whose a game is: the form that takes a name, and the dialog that also lists this browser's people. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { labelOf, people, type Person } from "../../lib/players/browser/people.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import { cleanText, nameProblem } from "../../lib/plumbing/text/names.ts";
import { personNamed } from "../../lib/runs/browser/choosing.ts";
import { refusedName } from "../../lib/runs/browser/outbox.ts";
import { Button } from "../plumbing/button.tsx";
import { CloseButton, Dialog } from "../plumbing/dialog.tsx";

type OnChoose = (person: Person) => void;

/** If the server has refused the last name, the form begins with that name and the reason. */
export function NameForm(
  { label, takesFocus, onChoose }: { label: string; takesFocus?: boolean; onChoose: OnChoose },
): JSX.Element {
  const name = useSignal(refusedName.value?.name ?? "");
  const problem = useSignal(refusedName.value?.message ?? null);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (takesFocus && box.current!.focus()), []);
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    problem.value = nameProblem(name.value);
    if (problem.value) box.current!.focus();
    else onChoose(personNamed(cleanText(name.value)));
  }
  return (
    <form class="name-form" onSubmit={submit}>
      <label>
        <span>{label}</span>
        <input
          ref={box}
          type="text"
          name="name"
          value={name.value}
          onInput={(event) => name.value = event.currentTarget.value}
          dir="auto"
          autocomplete="nickname"
          spellcheck={false}
          enterkeyhint="done"
          aria-invalid={!!problem.value}
        />
      </label>
      <button type="submit" class="button">{t("play:saveName")}</button>
      {problem.value && <p key={problem.value} class="problem" role="alert">{problem.value}</p>}
    </form>
  );
}

interface ChooserProps {
  /** The text of the button that opens the dialog. */
  label: string;
  /** The dialog's heading. */
  question: string;
  /** The id of the person who is chosen already, and so is not offered. */
  current: string;
  onChoose: OnChoose;
}

function PersonDialog({ question, current, onChoose, onClose }: ChooserProps & { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const others = people.value.filter(({ id }) => id !== current);
  function choose(person: Person): void {
    const screen = dialog.current!.closest(".card, .side")!;
    dialog.current!.close();
    screen.querySelector<HTMLElement>(".primary")?.focus();
    onChoose(person);
  }
  return (
    <Dialog title={question} kind="who-dialog" element={dialog} onClose={onClose}>
      {others.map((person) => (
        <Button key={person.id} kind="person" onClick={() => choose(person)}>
          <bdi translate={false}>{labelOf(person)}</bdi>
        </Button>
      ))}
      <NameForm label={people.value.length > 0 ? t("play:someoneNew") : t("play:yourName")} onChoose={choose} />
      <CloseButton>{t("plumbing:cancel")}</CloseButton>
    </Dialog>
  );
}

/** A button that looks like a link, and opens the dialog. */
export function PersonChooser(props: ChooserProps): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <>
      {" "}
      <button key={props.label} type="button" class="text-button" onClick={() => isOpen.value = true}>
        {props.label}
      </button>
      {isOpen.value && <PersonDialog {...props} onClose={() => isOpen.value = false} />}
    </>
  );
}
