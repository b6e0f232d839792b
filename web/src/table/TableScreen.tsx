import { LobbyScreen } from "../friends/LobbyScreen";
import type { TableConnection } from "../net/connection";
import { useTable } from "../net/useTable";
import { Page, useTitle } from "../ui/Page";
import { useDirector } from "./director";
import type { Extension } from "./extensions";
import { Table } from "./Table";
import "./table.css";

interface Props {
  id: string;
  /** An extension for this screen alone. The player cannot then run ahead of the animations. */
  guide?: Extension;
}

function Waiting({ table }: { table: TableConnection }) {
  const warming = table.warming.value;
  useTitle("Getting ready");
  return (
    <main class="table-waiting">
      <h1>{warming ? "Getting the players ready" : "Finding your seat"}</h1>
      <progress
        aria-label="Getting ready"
        {...(warming && { value: warming.done, max: warming.total })}
      />
      <p class="muted" role="status">
        {table.state.value === "reconnecting"
          ? `${table.trouble.value?.message ?? "The server cannot be reached"}. Still trying…`
          : warming && "Only the first start is slow."}
      </p>
    </main>
  );
}

function OneTable({ id, guide }: Props) {
  const table = useTable(id);
  const director = useDirector(table);
  const frame = director.shown.value;
  const closed = table.closed.value;
  if (closed) {
    return (
      <Page title="This table is not open">
        <p role="alert">{closed.message}</p>
      </Page>
    );
  }
  if (table.lobby.value) return <LobbyScreen table={table} lobby={table.lobby.value} />;
  if (!frame) return <Waiting table={table} />;
  return <Table table={table} director={director} frame={frame} guide={guide} />;
}

/** The screen at /table/:id. Keyed, so that nothing of one game is left over in the next. */
export function TableScreen(props: Props) {
  return <OneTable key={props.id} {...props} />;
}
