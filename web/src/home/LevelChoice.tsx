import type { Catalogue } from "../net/wire";
import { capitalised, LEVEL_BLURBS } from "../rules/words";
import { changeSettings, settings } from "../settings/store";
import { Choice } from "../ui/Choice";

/** The remembered level, unless this server does not offer it. */
export function chosenLevel(catalogue?: Catalogue): string {
  const { level } = settings.value;
  return !catalogue || catalogue.levels.includes(level) ? level : catalogue.default_level;
}

export function LevelChoice({ catalogue }: { catalogue: Catalogue }) {
  const level = chosenLevel(catalogue);
  return (
    <Choice
      label="Computer players"
      options={catalogue.levels.map((offered) => [offered, capitalised(offered)] as const)}
      value={level}
      hint={LEVEL_BLURBS[level]}
      onChange={(level) => changeSettings({ level })}
    />
  );
}
