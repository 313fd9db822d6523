import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";

type Props = {
  title: string;
  /** The label of the button that goes ahead. */
  verb: string;
  children: ComponentChildren;
  /** If this throws, the dialog stays open with what was typed, and shows the error's message. */
  act: (fields: FormData) => Promise<unknown>;
  onClose: (done: boolean) => void;
};

/** A modal question, open for as long as it is rendered. */
export function Confirm({ title, verb, children, act, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const sending = useRef(false);
  const [problem, setProblem] = useState("");
  useEffect(() => dialog.current!.showModal(), []);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (sending.current) return;
    sending.current = true;
    try {
      await act(new FormData(event.target as HTMLFormElement));
      dialog.current?.close("done");
    } catch (error) {
      setProblem((error as Error).message);
    }
    sending.current = false;
  }

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={() => onClose(dialog.current!.returnValue === "done")}>
      <form class="confirm" onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        {children}
        <p class="problem" role="alert">{problem}</p>
        <div class="actions">
          <button type="button" class="button" onClick={() => dialog.current!.close()}>Cancel</button>
          <button type="submit" class="button primary">{verb}</button>
        </div>
      </form>
    </dialog>
  );
}
