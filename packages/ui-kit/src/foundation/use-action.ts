import { useState } from "react";

export interface Action {
  busy: boolean;
  error: string | undefined;
  run(work: () => unknown): Promise<void>;
}

/** Tracks a callback that may return a promise, so that a control can disable itself and show why it failed. */
export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  async function run(work: () => unknown): Promise<void> {
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error instanceof Error ? error.message : String(error) });
    }
  }
  return { busy: state.busy, error: state.error, run };
}
