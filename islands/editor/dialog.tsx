import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Glyph } from "./glyph.tsx";
import type { Workbench } from "./workbench.ts";

/** Modal for as long as it is rendered. */
export function Dialog(
  { bench, title, wide, children }: { bench: Workbench; title: string; wide?: boolean; children: ComponentChildren },
): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => void (bench.overlay.value = null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing, unlike removal, gives the focus back to where it was.
    return () => element.close();
  }, []);
  return (
    <dialog ref={dialog} class={wide ? "editor-dialog wide" : "editor-dialog"} aria-label={title} onCancel={close}>
      <h2>{title}</h2>
      {children}
      <button type="button" class="bare" aria-label="Close" onClick={close}>
        <Glyph name="close" />
      </button>
    </dialog>
  );
}
