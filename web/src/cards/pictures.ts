/** The courts' pictures. Only their addresses are bundled; each loads when shown. */

const URLS = import.meta.glob<string>(
  [
    "/node_modules/@heruka_urgyen/react-playing-cards/src/images/2color-bf/[JQK][CDHS].svg",
    "/node_modules/@heruka_urgyen/react-playing-cards/src/images/4color-bf/[JQK][CD].svg",
  ],
  { eager: true, exhaustive: true, import: "default", query: "?url" },
);

const BY_FILE = new Map(
  Object.entries(URLS).map(([path, url]) => [path.split("/").slice(-2).join("/"), url]),
);

/** The address of a card's picture, or undefined if it is not a court. */
export function pictureOf(card: string, fourColour: boolean): string | undefined {
  const file = `${card}.svg`;
  const usual = BY_FILE.get(`2color-bf/${file}`);
  return fourColour ? (BY_FILE.get(`4color-bf/${file}`) ?? usual) : usual;
}
