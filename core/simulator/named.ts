/** The well-known systems. Each is an ordinary strategy, scaled to a betting unit. */
import { type Rule, STRATEGY_FORMAT, type Strategy } from "./strategy.ts";

export interface NamedStrategy {
  id: string;
  name: string;
  about: string;
  rules(unit: number): Rule[];
}

/** Place bets, each raised to the next stake that is paid in full. */
function place(numbers: readonly number[], unit: number, more: Partial<Rule> = {}): Rule[] {
  return numbers.map((number) => ({
    bet: `place ${number}`,
    amount: Math.ceil(unit / 5) * (number === 6 || number === 8 ? 6 : 5),
    when: "point",
    ...more,
  }));
}

export const NAMED_STRATEGIES: readonly NamedStrategy[] = [
  {
    id: "pass",
    name: "Pass line",
    about: "One unit on the pass line, and nothing else.",
    rules: (amount) => [{ bet: "pass", amount }],
  },
  {
    id: "pass-odds",
    name: "Pass with odds",
    about: "The pass line, backed with full odds.",
    rules: (amount) => [{ bet: "pass", amount, odds: "max" }],
  },
  {
    id: "dont-pass",
    name: "Don't pass",
    about: "One unit against the shooter.",
    rules: (amount) => [{ bet: "dont-pass", amount }],
  },
  {
    id: "dont-pass-odds",
    name: "Don't pass with odds",
    about: "Against the shooter, laying full odds.",
    rules: (amount) => [{ bet: "dont-pass", amount, odds: "max" }],
  },
  {
    id: "three-point-molly",
    name: "Three-point Molly",
    about: "Pass and two come bets, all with full odds.",
    rules: (amount) => [
      { bet: "pass", amount, odds: "max" },
      { bet: "come", amount, odds: "max", upTo: 2 },
    ],
  },
  {
    id: "three-point-dolly",
    name: "Three-point Dolly",
    about: "Don't pass and two don't come bets, all with full odds.",
    rules: (amount) => [
      { bet: "dont-pass", amount, odds: "max" },
      { bet: "dont-come", amount, odds: "max", upTo: 2 },
    ],
  },
  {
    id: "place-6-8",
    name: "Place 6 and 8",
    about: "The two cheapest place bets, left up.",
    rules: (unit) => place([6, 8], unit),
  },
  {
    id: "press-6-8",
    name: "Press 6 and 8",
    about: "Place both, let two wins ride, and collect the third.",
    rules: (unit) => place([6, 8], unit, { onWin: "press", resetAfter: 3 }),
  },
  {
    id: "inside",
    name: "Inside numbers",
    about: "Place the 5, 6, 8 and 9.",
    rules: (unit) => place([5, 6, 8, 9], unit),
  },
  {
    id: "across",
    name: "Across",
    about: "Place all six numbers.",
    rules: (unit) => place([4, 5, 6, 8, 9, 10], unit),
  },
  {
    id: "iron-cross",
    name: "Iron cross",
    about: "The field with the 5, 6 and 8 placed: only a 7 loses.",
    rules: (amount) => [...place([5, 6, 8], 2 * amount), { bet: "field", amount, when: "point" }],
  },
  {
    id: "field",
    name: "Field",
    about: "One unit on the field at every roll.",
    rules: (amount) => [{ bet: "field", amount }],
  },
  {
    id: "martingale",
    name: "Martingale",
    about: "The pass line, doubled after each loss.",
    rules: (amount) => [{ bet: "pass", amount, onLoss: "double" }],
  },
  {
    id: "paroli",
    name: "Paroli",
    about: "The pass line, doubled after each win, up to three in a row.",
    rules: (amount) => [{ bet: "pass", amount, onWin: "double", resetAfter: 3 }],
  },
  {
    id: "dalembert",
    name: "D'Alembert",
    about: "The pass line, one unit up after a loss and one down after a win.",
    rules: (amount) => [{ bet: "pass", amount, onWin: "subtract", onLoss: "add" }],
  },
  {
    id: "hard-ways",
    name: "Hard ways",
    about: "One unit on each of the four hard ways.",
    rules: (amount) => [4, 6, 8, 10].map((number) => ({ bet: `hard ${number}`, amount })),
  },
];

export const DEFAULT_STRATEGIES: readonly string[] = ["pass-odds", "place-6-8", "iron-cross", "martingale"];

export function strategyOf({ name, rules }: NamedStrategy, unit: number): Strategy {
  return { format: STRATEGY_FORMAT, name, bets: rules(unit) };
}
