import type { ZodType } from "zod";
import { describeIssues } from "../core/input/schema.ts";
import { isRefusal, type Refusal, refuse } from "../core/refusal.ts";
import { type Flag, type Syntax, usageError } from "./command-line.ts";

/** Flags as they were given, by name or by the option that they set. */
export type Flags = Record<string, string | boolean>;

function optionOf(flag: string): string {
  return flag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** What was given, and the usage to print if it is wrong. */
export class Given {
  constructor(
    readonly values: Flags,
    readonly syntax: Syntax,
  ) {}

  sure<Value>(value: Value | Refusal): Value {
    if (isRefusal(value)) throw usageError(value.refused, this.syntax);
    return value;
  }

  flag<Value>(name: string, schema: ZodType<Value>): Value | undefined {
    if (!(name in this.values)) return undefined;
    const parsed = schema.safeParse(this.values[name]);
    return this.sure(parsed.success ? parsed.data : refuse(`--${name}: ${describeIssues(parsed.error)}`));
  }

  allowOnly(flags: readonly Flag[], subject: string): void {
    const stray = Object.keys(this.values).find((name) => !flags.some((flag) => flag.name === name));
    if (stray) throw usageError(`--${stray} does not apply to ${subject}.`, this.syntax);
  }

  optionsFrom(flags: readonly Flag[]): Flags {
    const given = Object.entries(this.values).filter(([name]) => flags.some((flag) => flag.name === name));
    return Object.fromEntries(given.map(([name, value]) => [optionOf(name), value]));
  }
}
