import { Bot, Eye, User, UserX, Volume2, VolumeX } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Company, LobbySeat, MemberState } from "../net/wire";
import { capitalised } from "../rules/words";
import { Button } from "../ui/Button";
import { mutedAt, setMuted } from "./muting";
import type { Send } from "./useCommand";
import "./people.css";

interface Props {
  table: string;
  seats: LobbySeat[];
  company: Company;
  send: Send;
  stage: "lobby" | "playing" | "over";
  /** The levels from which the host may choose for each computer player. */
  levels?: string[];
}

interface RowProps {
  icon: ComponentChildren;
  name: string;
  note: string;
  person?: boolean;
  children: ComponentChildren;
}

function Row({ icon, name, note, person, children }: RowProps) {
  return (
    <li data-person={person || undefined}>
      <span class="people-icon">{icon}</span>
      <p>
        <bdi>{name}</bdi>
        {note && <span class="muted">{note}</span>}
      </p>
      <div class="people-actions">{children}</div>
    </li>
  );
}

/** The host's two answers to a watcher who has asked for a seat. */
export function SeatAnswer({ member, send }: { member: number; send: Send }) {
  return (
    <>
      <Button variant="quiet" onClick={() => send({ type: "decline", member })}>
        Not now
      </Button>
      <Button variant="primary" onClick={() => send({ type: "admit", member })}>
        Let them in
      </Button>
    </>
  );
}

function PersonRow({ member, ...props }: Props & { member: MemberState }) {
  const { table, seats, company, send, stage } = props;
  const { id, name, seat, present, wants_seat: wanted } = member;
  const [removing, setRemoving] = useState(false);
  const muted = mutedAt(table);
  const silent = muted.includes(id);
  const hosting = company.me === company.host && stage !== "over";
  const notes = [
    id === company.me && "You",
    id === company.host && "Host",
    seat === null && wanted === null && "Watching",
    wanted !== null && `Asks for ${seats[wanted]?.name}’s seat`,
    !present && "Away",
  ];

  function actions() {
    if (id === company.me) {
      if (wanted === null && (seat === null || stage !== "lobby")) return null;
      return (
        <Button variant="quiet" onClick={() => send({ type: "sit", seat: null })}>
          Just watch
        </Button>
      );
    }
    if (removing) {
      return (
        <>
          <Button variant="quiet" autofocus onClick={() => setRemoving(false)}>
            Keep
          </Button>
          <Button onClick={() => send({ type: "remove", member: id })}>Yes, remove</Button>
        </>
      );
    }
    return (
      <>
        {hosting && wanted !== null && <SeatAnswer member={id} send={send} />}
        <Button
          variant="quiet"
          aria-label={`Mute ${name}`}
          title={silent ? "Unmute" : "Mute"}
          aria-pressed={silent}
          onClick={() => setMuted(table, silent ? muted.filter((m) => m !== id) : [...muted, id])}
        >
          {silent ? <VolumeX size={18} /> : <Volume2 size={18} />}
        </Button>
        {hosting && (
          <Button
            variant="quiet"
            aria-label={`Remove ${name}`}
            title="Remove"
            onClick={() => setRemoving(true)}
          >
            <UserX size={18} />
          </Button>
        )}
      </>
    );
  }

  const icon = seat === null ? <Eye size={18} /> : <User size={18} />;
  return (
    <Row person icon={icon} name={name} note={notes.filter(Boolean).join(" · ")}>
      {actions()}
    </Row>
  );
}

function ComputerRow({ seat, seats, company, send, stage, levels }: Props & { seat: number }) {
  const { name = "", level } = seats[seat] ?? {};
  const me = company.members.find(({ id }) => id === company.me);
  const hosting = company.me === company.host;
  const mayAsk = stage === "playing" && me?.seat === null && me.wants_seat === null;
  const verb = mayAsk && !hosting ? "Ask to sit" : "Sit here";
  const note = levels && hosting ? "Computer" : `Computer · ${capitalised(level ?? "")}`;
  return (
    <Row icon={<Bot size={18} />} name={name} note={note}>
      {levels && hosting && (
        <select
          aria-label={`${name}’s level`}
          value={level ?? ""}
          onChange={(event) => send({ type: "configure", seat, level: event.currentTarget.value })}
        >
          {levels.map((each) => (
            <option key={each} value={each}>
              {capitalised(each)}
            </option>
          ))}
        </select>
      )}
      {(stage === "lobby" || mayAsk) && (
        <Button
          variant="quiet"
          aria-label={`${verb}, in ${name}’s seat`}
          onClick={() => send({ type: "sit", seat })}
        >
          {verb}
        </Button>
      )}
    </Row>
  );
}

/** Every seat clockwise, and then the watchers, with what may be done about each. */
export function People(props: Props) {
  const { members } = props.company;
  const row = (member: MemberState) => (
    <PersonRow key={`member ${member.id}`} member={member} {...props} />
  );
  return (
    <ul class="people">
      {[...props.seats.keys()].map((seat) => {
        const member = members.find((each) => each.seat === seat);
        return member ? row(member) : <ComputerRow key={seat} seat={seat} {...props} />;
      })}
      {members.filter(({ seat }) => seat === null).map(row)}
    </ul>
  );
}
