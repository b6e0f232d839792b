import { useEffect, useMemo } from "preact/hooks";
import { TableConnection } from "./connection";

/** A connection to the table for as long as the component is shown. */
export function useTable(id: string): TableConnection {
  const connection = useMemo(() => new TableConnection(id), [id]);
  useEffect(() => () => connection.close(), [connection]);
  return connection;
}
