import type { JSX } from "preact";
import type { Format } from "../../core/competition/course.ts";
import { LEVELS, type Level } from "../../core/games/game.ts";
import { findListing, LISTINGS } from "../games/list.tsx";
import { useGamePage } from "../games/use-game-page.ts";
import { useForm } from "../pages/use-form.ts";
import { api, create } from "../requests/session.ts";
import { useAction } from "../ui/async.ts";
import { Choices } from "../ui/choices.tsx";
import { ErrorText } from "../ui/notice.tsx";
import { FieldErrors, TextField } from "../ui/text-field.tsx";
import { useOnward } from "../ui/use-onward.ts";
import { type Length, LengthFields, lengthRequest } from "./length-fields.tsx";

interface Form extends Length {
  name: string;
  game: string;
  /** By game. */
  options: Record<string, Record<string, unknown>>;
  format: Format;
  secondsPerMove: number;
  house: Level[];
}

const BLANK: Form = {
  name: "",
  game: "nim",
  options: {},
  format: "round-robin",
  rounds: "",
  gamesEach: 1,
  secondsPerMove: 30,
  house: [],
};
const GAMES = LISTINGS.filter(({ seats }) => seats === 2).map(({ id, name }) => [id, name] as const);
const FORMATS = [
  ["round-robin", "Round robin"],
  ["swiss", "Swiss"],
] as const;
const FORMAT_WORDS: Record<Format, string> = {
  "round-robin": "Everyone meets everyone. Best for up to about eight.",
  swiss: "A few rounds, each between entrants with like scores. Best for a class.",
};
const CLOCKS = [
  [15, "15 s"],
  [30, "30 s"],
  [60, "1 min"],
  [86_400, "1 day"],
] as const;

export function OrganiseForm(): JSX.Element {
  const action = useAction();
  const onward = useOnward();
  const { form, change, element, refusals } = useForm("tournament", BLANK, action);
  const { game, format, secondsPerMove } = form;
  const listing = findListing(game);
  const Customise = useGamePage(game).value?.Customise;
  const options = form.options[game] ?? {};
  const usualName = `${listing?.name} tournament`;

  const submit = (event: Event): void => {
    event.preventDefault();
    const house = listing?.hasComputer ? form.house : [];
    const json = {
      name: form.name.trim() || usualName,
      game,
      options,
      format,
      ...lengthRequest(format, form),
      secondsPerMove,
      house,
    };
    void action.run(() => onward(create(json, api.tournaments.$post).then(({ id }) => `/t/${id}`)));
  };
  const toggle = (level: Level): void =>
    change({ house: LEVELS.filter((each) => form.house.includes(each) !== (each === level)) });
  return (
    <form ref={element} class="panel stack" aria-labelledby="organise" onSubmit={submit}>
      <h2 id="organise">Organise a tournament</h2>
      <FieldErrors.Provider value={refusals.byField}>
        <TextField
          label="Name"
          name="name"
          placeholder={usualName}
          value={form.name}
          onInput={(name) => change({ name })}
        />
        <Choices legend="Game" value={game} choices={GAMES} onChange={(chosen) => change({ game: chosen })} />
        {Customise && (
          <details>
            <summary>{listing?.name} options</summary>
            <div class="stack">
              <Customise
                options={options}
                onChange={(chosen) => change({ options: { ...form.options, [game]: chosen } })}
              />
            </div>
          </details>
        )}
        <Choices legend="Format" value={format} choices={FORMATS} onChange={(chosen) => change({ format: chosen })} />
        <p class="muted">{FORMAT_WORDS[format]}</p>
        <LengthFields format={format} length={form} change={change} />
      </FieldErrors.Provider>
      <Choices<number>
        legend="Time for each move"
        value={secondsPerMove}
        choices={CLOCKS}
        onChange={(seconds) => change({ secondsPerMove: seconds })}
      />
      {listing?.hasComputer && (
        <fieldset class="choices">
          <legend>Enter the computer too</legend>
          {LEVELS.map((level) => (
            <label key={level} class="level">
              <input type="checkbox" checked={form.house.includes(level)} onChange={() => toggle(level)} />
              {level}
            </label>
          ))}
        </fieldset>
      )}
      <div class="stack submit-bar">
        <ErrorText error={refusals.rest} />
        <button type="submit" class="button primary" aria-disabled={action.busy}>
          Get the invitation
        </button>
      </div>
    </form>
  );
}
