import type { Catalogue, RulesInForce } from "../net/wire";
import { Choice } from "../ui/Choice";
import { Field, Switch } from "../ui/Field";
import { GAME_BLURBS, GAME_CHOICES, type GameName, isOn, type Options, TOGGLES } from "./words";

/** A game's usual seats and house rules. */
export function standardRules(catalogue: Catalogue, game: GameName): RulesInForce {
  const info = catalogue.games.find((offered) => offered.game === game);
  return { game, players: info?.default_players ?? 0, options: info?.options ?? {} };
}

interface Props {
  catalogue: Catalogue;
  rules: RulesInForce;
  onChange: (rules: RulesInForce) => void;
}

/** The game, its seats and its house rules. Put it in a form, which checks the numbers. */
export function RulesFields({ catalogue, rules, onChange }: Props) {
  const { game, players, options } = rules;
  const seatCounts = catalogue.games.find((info) => info.game === game)?.seat_counts ?? [];

  const set = (option: string, value: Options[string]) =>
    onChange({ ...rules, options: { ...options, [option]: value } });

  const whole = (option: string) =>
    ({
      type: "number",
      inputMode: "numeric",
      min: 1,
      max: 1000,
      value: String(options[option] ?? ""),
      onInput: ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) =>
        set(option, value ? Number(value) : null),
    }) as const;

  return (
    <>
      <Choice
        label="Game"
        hint={GAME_BLURBS[game]}
        options={GAME_CHOICES}
        value={game}
        onChange={(game) => onChange(standardRules(catalogue, game))}
      />
      <Choice
        label="Players"
        options={seatCounts.map((count) => [count, String(count)] as const)}
        value={players}
        onChange={(players) => onChange({ ...rules, players })}
      />
      <Field label="Target" hint="A total this high ends the game." required {...whole("target")} />
      <Field
        label="Round limit"
        hint="Or end after this many rounds."
        placeholder="None"
        {...whole("round_limit")}
      />
      {Object.entries(TOGGLES)
        .filter(([option]) => option in options)
        .map(([option, { label, values, on, off }]) => (
          <Switch
            key={option}
            label={label}
            hint={isOn(option, options) ? on : off}
            checked={isOn(option, options)}
            onChange={(checked) => set(option, values?.[Number(checked)] ?? checked)}
          />
        ))}
    </>
  );
}
