import { useEffect, useMemo, useState } from "preact/hooks";
import type { TableView } from "../../../core/games/craps-table/schemas.ts";
import { recall, remember } from "../../ui/storage.ts";
import { applySteps, type Pending } from "./pending.ts";

interface Draft {
  steps: string[];
  /** The version at which the steps went with a roll. Past it they count as played, even if a reload missed that. */
  sentAt: number | null;
}

const EMPTY: Draft = { steps: [], sentAt: null };

function recallDraft(key: string): Draft {
  const draft = recall<Draft>(key);
  return Array.isArray(draft?.steps) ? { steps: draft.steps.map(String), sentAt: draft.sentAt ?? null } : EMPTY;
}

interface PendingBets extends Pending {
  setSteps(steps: string[]): void;
  /** Runs `send`, and gives the steps back if it fails. */
  sendSteps(send: () => Promise<boolean>): Promise<boolean>;
}

export function usePending(id: string, view: TableView, version: number, canMove: boolean): PendingBets {
  const key = `pending.${id}`;
  const [draft, setDraft] = useState(() => recallDraft(key));
  const waiting = canMove && (draft.sentAt === null || draft.sentAt === version);
  const pending = useMemo(() => applySteps(view, waiting ? draft.steps : []), [view, waiting, draft]);

  useEffect(() => {
    if (!waiting) remember(key, null);
  }, [key, waiting]);

  // Tabs share one draft, so that bets rolled in one are not still waiting in another.
  useEffect(() => {
    const reread = (): void => setDraft(recallDraft(key));
    addEventListener("storage", reread);
    return () => removeEventListener("storage", reread);
  }, [key]);

  function keep(steps: string[], sentAt: number | null): void {
    setDraft({ steps, sentAt });
    remember(key, steps.length > 0 ? { steps, sentAt } : null);
  }

  async function sendSteps(send: () => Promise<boolean>): Promise<boolean> {
    keep(pending.steps, version);
    const played = await send();
    if (!played) keep(pending.steps, null);
    return played;
  }

  return { ...pending, setSteps: (steps) => keep(steps, null), sendSteps };
}
