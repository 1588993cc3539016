import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Action } from "../ui/async.ts";
import { reveal } from "../ui/motion.ts";
import { recall, remember } from "../ui/storage.ts";
import { type Refusals, sortRefusals } from "./refusals.ts";

interface KeptForm<Form> {
  form: Form;
  change(changes: Partial<Form>): void;
  element: RefObject<HTMLFormElement | null>;
  refusals: Refusals;
}

/** A form that is remembered under `key`, and that shows what the server refused beside the field. */
export function useForm<Form extends object>(key: string, blank: Form, { error, clear }: Action): KeptForm<Form> {
  const [form, setForm] = useState<Form>(() => ({ ...blank, ...recall<Form>(`form.${key}`) }));
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const refused = element.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    refused?.closest("details")?.setAttribute("open", "");
    refused?.focus({ preventScroll: true });
    reveal(refused?.parentElement);
  }, [error]);
  const change = (changes: Partial<Form>): void => {
    remember(`form.${key}`, { ...form, ...changes });
    setForm({ ...form, ...changes });
    clear();
  };
  return {
    form,
    change,
    element,
    refusals: sortRefusals(error, (name) => Boolean(element.current?.elements.namedItem(name))),
  };
}
