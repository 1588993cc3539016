import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isRefusal } from "../../core/refusal.ts";
import { FRESH_SEEDS } from "../../core/simulator/plan.ts";
import { makePlan, readSettings, type SettingFaults } from "../../core/simulator/read-plan.ts";
import type { Strategy } from "../../core/simulator/strategy.ts";
import { reveal } from "../ui/motion.ts";
import { useTitle } from "../ui/title.ts";
import { Builder } from "./builder.tsx";
import { Picker } from "./picker.tsx";
import { Results } from "./results.tsx";
import { RunBar } from "./run-bar.tsx";
import { SettingsForm } from "./settings-form.tsx";
import { linkTo, openSetup, type Setup, store, withOwn, withoutOwn } from "./setup.ts";
import { useSimulation } from "./use-simulation.ts";
import "./simulator.css";
import "./results.css";

export default function Simulator(): JSX.Element {
  useTitle("Craps simulator");
  const [setup, setSetup] = useState(() => openSetup(location.hash).setup);
  const [faults, setFaults] = useState<SettingFaults>({});
  const [fault, setFault] = useState<string | null>(null);
  const [editing, setEditing] = useState<{ original: Strategy | null } | null>(null);
  const simulation = useSimulation();
  const { result, status } = simulation;
  const output = useRef<HTMLDivElement>(null);
  /** The run under way was asked for here, and did not come with the address. */
  const asked = useRef(false);

  const run = (next: Setup, byHand: boolean): void => {
    const settings = readSettings(next.typed, Math.floor(Math.random() * FRESH_SEEDS));
    const plan = "faults" in settings ? null : makePlan(settings, next.chosen);
    setSetup(next);
    setFaults("faults" in settings ? settings.faults : {});
    setFault(isRefusal(plan) ? plan.refused : null);
    if (plan === null || isRefusal(plan)) return;
    const link = linkTo(next, plan.settings.seed);
    if (byHand) history.replaceState(history.state, "", link);
    asked.current = byHand;
    simulation.start(plan, link);
  };

  useEffect(() => {
    const follow = (): void => {
      const opened = openSetup(location.hash);
      setSetup(opened.setup);
      if (opened.fault === null) run(opened.setup, false);
      else setFault(opened.fault);
    };
    // Another fragment, such as the skip link's, is no setup.
    const onHashChange = (): unknown => location.hash.includes("=") && follow();
    follow();
    addEventListener("hashchange", onHashChange);
    return () => removeEventListener("hashchange", onHashChange);
  }, []);

  useEffect(() => {
    const top = output.current?.getBoundingClientRect().top ?? 0;
    if (!asked.current || (top > 0 && top < innerHeight / 2)) return;
    reveal(output.current, "start");
  }, [result]);

  const closeBuilder = (): void => {
    setEditing(null);
    document.getElementById("sim-build")?.focus();
  };
  const replaceOwn = (removed: Strategy | null, added: Strategy | null): void => {
    store(removed, added);
    const rest = withoutOwn(setup, removed);
    if (added) run(withOwn(rest, added), true);
    else setSetup(rest);
  };
  const finishEditing = (strategy: Strategy | null): void => {
    replaceOwn(editing?.original ?? null, strategy);
    closeBuilder();
  };
  // Typing and progress leave the charts alone.
  const results = useMemo(() => result && <Results {...result} />, [result]);

  return (
    <div class="sim">
      <header class="sim-head">
        <h1>Craps simulator</h1>
        <p>What does a craps system really cost? Play thousands of sessions of each, on the same dice, and see.</p>
      </header>
      <form
        class="panel sim-setup"
        aria-label="Simulation"
        onSubmit={(event) => {
          event.preventDefault();
          run(setup, true);
        }}
      >
        <Picker
          setup={setup}
          onChoose={(chosen) => setSetup({ ...setup, chosen })}
          onOpen={(strategy) => replaceOwn(null, strategy)}
          onEdit={(original) => setEditing({ original })}
        />
        <SettingsForm typed={setup.typed} faults={faults} onChange={(typed) => setSetup({ ...setup, typed })} />
        <RunBar simulation={simulation} fault={fault} />
      </form>
      <div class="stack">
        {editing && (
          <Builder
            key={editing}
            original={editing.original}
            onSave={finishEditing}
            onDelete={() => finishEditing(null)}
            onClose={closeBuilder}
          />
        )}
        <div ref={output} class="stack sim-output" aria-busy={status === "running"}>
          {results ?? <p class="sim-empty">{status === "running" ? "Rolling the dice…" : "Results appear here."}</p>}
        </div>
      </div>
    </div>
  );
}
