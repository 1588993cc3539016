/** What the form holds, and its two homes: a link, and this browser's storage. */
import { isRefusal } from "../../core/refusal.ts";
import { DEFAULT_STRATEGIES, type NamedStrategy } from "../../core/simulator/named.ts";
import { MAX_STRATEGIES } from "../../core/simulator/plan.ts";
import { SETTING_NAMES, type TypedSettings } from "../../core/simulator/read-plan.ts";
import { findNamed, parseStrategy } from "../../core/simulator/read-strategy.ts";
import type { Strategy } from "../../core/simulator/strategy.ts";
import { recall, remember } from "../ui/storage.ts";

export type Choice = NamedStrategy | Strategy;

export interface Setup {
  chosen: Choice[];
  /** The player's own strategies, chosen or not. */
  own: Strategy[];
  typed: TypedSettings;
}

const STORAGE_KEY = "strategies";

function sameAs(strategy: Strategy): (other: unknown) => boolean {
  return (other) => JSON.stringify(other) === JSON.stringify(strategy);
}

/** Adds and chooses a strategy, unless its twin is there already. */
export function withOwn(setup: Setup, strategy: Strategy): Setup {
  const kept = setup.own.find(sameAs(strategy)) ?? strategy;
  return { ...setup, own: [...new Set([...setup.own, kept])], chosen: [...new Set([...setup.chosen, kept])] };
}

export function withoutOwn(setup: Setup, strategy: Strategy | null): Setup {
  const kept = (other: Choice): boolean => other !== strategy;
  return { ...setup, own: setup.own.filter(kept), chosen: setup.chosen.filter(kept) };
}

function stored(): unknown[] {
  const list = recall<unknown>(STORAGE_KEY);
  return Array.isArray(list) ? list : [];
}

/** It changes only these entries, so that what another tab has saved is kept. */
export function store(removed: Strategy | null, added: Strategy | null): void {
  const others = stored().filter((entry) => ![removed, added].some((strategy) => strategy && sameAs(strategy)(entry)));
  remember(STORAGE_KEY, added ? [...others, added] : others);
}

/** All of it is in the fragment, which a browser never sends to the server. */
export function linkTo({ chosen, typed }: Setup, seed: number): string {
  const fields = new URLSearchParams(
    chosen.map((choice) => ["s", "id" in choice ? choice.id : JSON.stringify(choice)]),
  );
  for (const [name, text] of Object.entries({ ...typed, seed: String(seed) })) if (text.trim()) fields.set(name, text);
  return `${location.origin}${location.pathname}#${fields}`;
}

/** `fault` tells of a strategy in the link that could not be read; the rest is still loaded. */
export function openSetup(fragment: string): { setup: Setup; fault: string | null } {
  const fields = new URLSearchParams(fragment.slice(1));
  const own = stored().map((entry) => parseStrategy(JSON.stringify(entry)));
  let setup: Setup = {
    chosen: [],
    own: own.filter((strategy): strategy is Strategy => !isRefusal(strategy)),
    typed: Object.fromEntries(SETTING_NAMES.map((name) => [name, fields.get(name) ?? ""])),
  };
  let fault: string | null = null;
  for (const text of fields.has("s") ? fields.getAll("s").slice(0, MAX_STRATEGIES + 1) : DEFAULT_STRATEGIES) {
    const choice = text.startsWith("{") ? parseStrategy(text) : findNamed(text);
    if (isRefusal(choice)) fault ??= `A strategy in this link could not be read. ${choice.refused}`;
    else
      setup = "id" in choice ? { ...setup, chosen: [...new Set([...setup.chosen, choice])] } : withOwn(setup, choice);
  }
  return { setup, fault };
}
