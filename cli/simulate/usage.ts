import { DEFAULT_OPTIONS } from "../../core/games/craps-table/house.ts";
import { DEFAULT_STRATEGIES } from "../../core/simulator/named.ts";
import { DEFAULT_ROLLS, DEFAULT_SESSIONS, DEFAULT_UNIT } from "../../core/simulator/plan.ts";

const { bankroll, minBet, maxBet, odds, field12, commission } = DEFAULT_OPTIONS;

export const USAGE = `Usage: parlour simulate [STRATEGY | FILE.json]... [options]

Plays craps strategies on the same dice, and compares what they cost.
With none named: ${DEFAULT_STRATEGIES.join(" ")}

Strategies
  --list             name the built-in strategies
  --all              compare all of them
  --show             print one strategy as a file to edit, and run nothing
  --unit CHIPS       their base stake (${DEFAULT_UNIT})

Sessions
  --sessions N       how many (${DEFAULT_SESSIONS})
  --rolls N          the length of each (${DEFAULT_ROLLS})
  --bankroll CHIPS   what each starts with (${bankroll})
  --win-goal CHIPS   stop once this far ahead
  --loss-limit CHIPS never lose more than this
  --seed N           the same seed gives the same dice (a new one each run)

Table
  --min-bet CHIPS    (${minBet})
  --max-bet CHIPS    (${maxBet})
  --odds LIMIT       3-4-5, or a multiple from 1 to 100 (${odds})
  --field12 2|3      what a 12 pays in the field (${field12})
  --commission WHEN  on-win or upfront (${commission})

Output
  --json             everything, with the spread over time and the histogram
  --csv              a row for each strategy

Example: parlour simulate pass-odds martingale --win-goal 200 --seed 7
`;
