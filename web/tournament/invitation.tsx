import type { JSX } from "preact";
import type { Tournament } from "../../core/contract/tournament.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { isOnThisComputer } from "../ui/invite-link.ts";
import { QrCode } from "../ui/qr-code.tsx";

/** For the organiser to put on the wall. */
export function Invitation({ tournament: { id, invite, code } }: { tournament: Tournament }): JSX.Element {
  const link = `${location.origin}/t/${id}#invite=${invite}`;
  return (
    <section class="panel poster" aria-label="Invitation">
      <div class="poster-words">
        <p>
          Go to <strong>{location.host}/join</strong> and type
        </p>
        <p class="poster-code">{code}</p>
      </div>
      <QrCode text={link} label="The invitation as a QR code" />
      <div class="stack poster-link">
        <CopyField label="Invitation link" text={link} />
        <p class="muted">
          A program joins with <code>parlour bot FILE --join LINK</code>.{" "}
          {isOnThisComputer() && "This address works only on this computer."}
        </p>
      </div>
    </section>
  );
}
