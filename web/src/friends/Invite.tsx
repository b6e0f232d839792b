import { Check, Copy, Share2 } from "lucide-preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import type { Company, InviteLink } from "../net/wire";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import type { Send } from "./useCommand";
import "./invite.css";

export function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3, ecc: "M" }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="invite-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code">
      <path d={squares.join("")} />
    </svg>
  );
}

function Link({ url }: { url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    field.current?.select();
    // Unlike navigator.clipboard, this works on plain http.
    if (document.execCommand("copy")) setCopied(url);
  }

  return (
    <div class="invite-link">
      <input
        ref={field}
        aria-label="Invite link"
        readOnly
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button onClick={copy} aria-live="polite">
        {copied === url ? <Check size={18} /> : <Copy size={18} />}
        {copied === url ? "Copied" : "Copy"}
      </Button>
      {"share" in navigator && (
        // It rejects when the person closes the share sheet.
        <Button aria-label="Share" onClick={() => navigator.share({ url }).catch(() => {})}>
          <Share2 size={18} />
        </Button>
      )}
    </div>
  );
}

function HowToOpenUp() {
  return (
    <div class="invite-closed">
      <h3>Only this computer can reach this table</h3>
      <p>For friends on your Wi-Fi, stop the server with Ctrl-C and start it again with:</p>
      <code>hearts serve --share</code>
      <p>For friends elsewhere, run a tunnel (see docs/hosting.md) and give its address:</p>
      <code>hearts serve --public-url https://…</code>
      <p class="muted">
        In a clone, type scripts/run for hearts. This table will still be here, with a link and a QR
        code.
      </p>
    </div>
  );
}

function label({ reach, url }: InviteLink, links: InviteLink[]): string {
  if (reach === "internet") return "Anywhere";
  const alone = links.filter((link) => link.reach === reach).length === 1;
  return alone ? "Same Wi-Fi" : new URL(url).hostname;
}

/** The invitation as a QR code and a link, or how to get one that friends can open. */
export function Invite({ company, send }: { company: Company; send: Send }) {
  const { links, me, host } = company;
  // The address by which this browser came is known to work.
  const own = links.findIndex(({ url }) => url.startsWith(`${location.origin}/`));
  const [chosen, setChosen] = useState(Math.max(own, 0));
  const link = links[chosen] ?? links[0];
  if (!link) return null;
  return (
    <div class="invite">
      {links.length > 1 && (
        <Choice
          label="Where is your friend?"
          options={links.map((each, index) => [index, label(each, links)] as const)}
          value={chosen}
          onChange={setChosen}
        />
      )}
      {link.reach === "this_computer" ? <HowToOpenUp /> : <QrCode text={link.url} />}
      <Link url={link.url} />
      <p class="invite-foot muted">
        {link.reach === "local_network"
          ? "Anyone on the host’s network can join with this link."
          : "Anyone who can open this link can join."}
        {me === host && (
          <Button variant="quiet" onClick={() => send({ type: "new_invite" })}>
            Replace link
          </Button>
        )}
      </p>
    </div>
  );
}
