/** Working a page with four directions and one button, which includes spelling a name as on an arcade cabinet. */
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import type { Direction } from "../../rules/game.ts";
import { CONTROLS, currentScreen } from "./presses.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
/** How many of its own steps left or right moves each type of field. A time moves by the hour. */
const STEPS: Record<string, number> = { range: 1, number: 1, date: 1, "datetime-local": 60 };

function controls(): HTMLElement[] {
  return [...currentScreen().querySelectorAll<HTMLElement>(CONTROLS)]
    .filter((control) => control.offsetParent && !control.matches(":disabled, [tabindex='-1'], .skip-link"));
}

function focusNext(step: number, wrap: boolean): void {
  const all = controls(), from = document.activeElement as HTMLElement;
  if (step < 0) all.reverse();
  const index = all.indexOf(from);
  const first = index < 0 ? all.filter((control) => control.matches(".primary")) : all.slice(index + 1);
  // One that is folded away or inert refuses the focus.
  for (const control of wrap ? [...first, ...all] : first) {
    control.focus();
    if (document.activeElement === control) return;
  }
}

/** Up and down change the last letter, right adds one and left takes one away. */
function spell(name: string, direction: Direction, alphabet = LETTERS): string {
  const letters = [...name];
  if (direction === "right" || !name) {
    return direction === "left" || letters.length >= MAX_NAME_LENGTH ? name : name + alphabet[0];
  }
  const index = alphabet.indexOf(letters.pop()!.toUpperCase());
  if (direction !== "left") letters.push(alphabet.at((index + (direction === "up" ? 1 : -1)) % alphabet.length)!);
  return letters.join("");
}

/** The change that a direction makes to a field, or null if it leaves the field. */
function editOf(field: Element | null, direction: Direction, step: number): (() => void) | null {
  if (field instanceof HTMLInputElement && ["text", "search"].includes(field.type) && !field.readOnly) {
    return () => field.value = spell(field.value, direction, field.dataset.letters);
  }
  if (direction === "up" || direction === "down") return null;
  if (field instanceof HTMLInputElement && field.type in STEPS) return () => field.stepUp(step * STEPS[field.type]);
  if (field instanceof HTMLSelectElement) {
    return () => field.selectedIndex = (field.selectedIndex + step + field.length) % field.length;
  }
  return null;
}

/**
 * Edits the focused field, or moves on from it. `beganOn` had the focus when the direction was pressed: one that is
 * held stops at the last control, and at any field that it would edit.
 */
export function moveFocus(direction: Direction, beganOn: Element | null): void {
  const field = document.activeElement, step = direction === "up" || direction === "left" ? -1 : 1;
  const edit = editOf(field, direction, step);
  if (!edit) return focusNext(step, field === beganOn);
  if (field !== beganOn) return;
  edit();
  for (const type of ["input", "change"]) field!.dispatchEvent(new Event(type, { bubbles: true }));
}

export function confirmFocused(): void {
  const control = document.activeElement as HTMLElement;
  if (control.matches("a, button, summary, [type=checkbox], [type=radio]")) control.click();
  else if (control.matches("input, select")) focusNext(1, true);
  else controls().find((each) => each.matches(".primary"))?.click();
}

/** As Escape does, so that a dialog may refuse. */
export function cancelDialog(dialog: HTMLDialogElement): void {
  if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
}
