import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EditorState } from "./state.ts";
import { ToolIcon } from "./tool-icon.tsx";

interface Props {
  editor: EditorState;
  title: string;
  wide?: boolean;
  onClose?(): void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({ editor, title, wide, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  function close(): void {
    onClose?.();
    editor.overlay.value = null;
  }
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
        <ToolIcon name="close" />
      </button>
    </dialog>
  );
}
