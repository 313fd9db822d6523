const MAX_STEPS = 500;

export interface History<State> {
  past: State[];
  present: State;
  future: State[];
}

export function push<State>({ past, present }: History<State>, next: State): History<State> {
  return { past: [...past.slice(1 - MAX_STEPS), present], present: next, future: [] };
}

export function undo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  return past.length ? { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] } : history;
}

export function redo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  return future.length ? { past: [...past, present], present: future[0], future: future.slice(1) } : history;
}
