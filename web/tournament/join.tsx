import type { JSX } from "preact";
import { useTitle } from "../ui/title.ts";
import { CodeForm } from "./code-form.tsx";

/** Its address is short enough to read aloud. */
export default function Join(): JSX.Element {
  useTitle("Join a tournament");
  return (
    <div class="page stack">
      <h1>Join a tournament</h1>
      <CodeForm />
      <p>
        Or <a href="/compete">organise your own</a>.
      </p>
    </div>
  );
}
