import type { JSX } from "preact";

/** Attributes for an element that a browser must not translate. In lower case, Preact would set a property to true. */
export const UNTRANSLATED: object = { TRANSLATE: "no" };

/**
 * Text that changes while the page is open. A browser that translates the page swaps its text nodes for others, after
 * which a change to the old node is never seen. So each new text gets a new element. A `figure` is not translated.
 */
export function LiveText({ text, figure }: { text: string | number; figure?: boolean }): JSX.Element {
  return <span key={text} {...figure && UNTRANSLATED}>{text}</span>;
}
