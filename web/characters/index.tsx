import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { MAX_CHARACTERS, ROSTER_NEED } from "../../core/characters/attributes.ts";
import type { Character } from "../../core/contract/character.ts";
import { useLoaded } from "../ui/async.ts";
import { Choices } from "../ui/choices.tsx";
import { ErrorText, Loading } from "../ui/notice.tsx";
import { useTitle } from "../ui/title.ts";
import { useOnward } from "../ui/use-onward.ts";
import { addressOf, WORKSHOP } from "./address.ts";
import { Decoder } from "./decoder.tsx";
import { HowTo } from "./how-to.tsx";
import { Maker } from "./maker.tsx";
import { PortraitPicture } from "./portrait.tsx";
import { Cards, FormattedList, RawList, TotalsStrip } from "./reports.tsx";
import { Sheet } from "./sheet.tsx";
import { type Holdings, loadHoldings, useRoster } from "./use-roster.ts";
import "./card.css";
import "./workshop.css";

const LISTS = [
  [Cards, "Cards"],
  [FormattedList, "Formatted"],
  [RawList, "Raw"],
] as const;

/** The places in the roster that must be filled before the reports open. */
function Progress({ characters }: { characters: readonly Character[] }): JSX.Element {
  const places = Array.from({ length: ROSTER_NEED }, (_, place) => characters[place] ?? place + 1);
  return (
    <div class="ws-progress">
      {places.map((place) =>
        typeof place === "number" ? (
          <span key={place} aria-hidden="true">
            {place}
          </span>
        ) : (
          <PortraitPicture key={place.id} portrait={place} size={40} label="" />
        ),
      )}
      <p class="muted">
        {characters.length} of {ROSTER_NEED} made
      </p>
    </div>
  );
}

interface FaceProps {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

function Face({ title, aside, children }: FaceProps): JSX.Element {
  return (
    <section class="stack">
      <div class="ws-face-head">
        <h2 tabIndex={-1}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

function Faces({ loaded }: { loaded: Holdings }): JSX.Element {
  const roster = useRoster(loaded);
  const { query, url } = useLocation();
  const onward = useOnward();
  const [list, setList] = useState(0);
  const { characters, avatarId } = roster;
  const complete = characters.length >= ROSTER_NEED;
  const hasRoom = characters.length < MAX_CHARACTERS;
  const opened = characters.find(({ id }) => id === (query.show ?? query.edit));
  const List = LISTS[list]?.[0] ?? Cards;

  // The control that was pressed goes with its face, so focus moves to the new face's heading.
  const page = useRef<HTMLDivElement>(null);
  const arrived = useRef(false);
  useEffect(() => {
    if (arrived.current) page.current?.querySelector("h2")?.focus();
    arrived.current = true;
  }, [url, complete]);

  const thenGo = (change: Promise<void>, address: string): Promise<void> =>
    onward(
      change.then(() => address),
      true,
    );

  function face(): JSX.Element {
    if (opened && query.edit) {
      const back = addressOf({ show: opened.id });
      return (
        <Face title={`Edit ${opened.name}`}>
          <Maker
            key={opened.id}
            roster={characters}
            editing={opened}
            onSave={(draft) => thenGo(roster.update(opened, draft), back)}
            cancelTo={back}
          />
        </Face>
      );
    }
    if (opened) {
      return (
        <Face title={opened.name} aside={<a href={WORKSHOP}>All characters</a>}>
          <Sheet
            key={opened.id}
            character={opened}
            roster={roster}
            onDelete={() => thenGo(roster.remove(opened), WORKSHOP)}
          />
        </Face>
      );
    }
    if (!complete) {
      return (
        <Face title="Make your roster" aside={<Progress characters={characters} />}>
          <Maker key="first" roster={characters} onSave={roster.create} />
          {characters.length > 0 && <Cards roster={characters} avatarId={avatarId} />}
        </Face>
      );
    }
    if (query.make && hasRoom) {
      return (
        <Face title="A new character">
          <Maker roster={characters} onSave={(draft) => thenGo(roster.create(draft), WORKSHOP)} cancelTo={WORKSHOP} />
        </Face>
      );
    }
    const more = hasRoom ? (
      <a class="button primary" href={addressOf({ make: "new" })}>
        New character
      </a>
    ) : (
      <p class="muted">It is full: delete a character to make another.</p>
    );
    return (
      <Face title="Your roster" aside={more}>
        <div class="ws-bar">
          <TotalsStrip roster={characters} />
          <Choices legend="List" value={list} choices={LISTS.map(([, name], at) => [at, name])} onChange={setList} />
        </div>
        <List roster={characters} avatarId={avatarId} />
      </Face>
    );
  }

  return (
    <div ref={page}>
      {face()}
      <p class="visually-hidden" role="status">
        {roster.news}
      </p>
    </div>
  );
}

export default function Workshop(): JSX.Element {
  const { value: loaded, error } = useLoaded(WORKSHOP, loadHoldings);
  useTitle("Character workshop");
  if (!loaded && !error) return <Loading />;
  return (
    <div class="ws">
      <h1>Character workshop</h1>
      {loaded && <Faces loaded={loaded} />}
      <ErrorText error={error?.message ?? null} />
      <div class="ws-extras">
        <Decoder />
        <HowTo />
      </div>
    </div>
  );
}
