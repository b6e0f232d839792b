/** The player's preferences, remembered by this browser and shared between its tabs. */

import type { RulesInForce } from "../net/wire";
import { remembered } from "./remembered";

export type Speed = "slow" | "normal" | "fast" | "instant";

export interface Settings {
  /** Empty until the player gives one. */
  name: string;
  speed: Speed;
  fourColour: boolean;
  sound: boolean;
  /** Play a card unasked when it is the only legal one. */
  autoPlay: boolean;
  /** Single letters act as shortcuts at the table. */
  shortcuts: boolean;
  /** The computer players' level in the next game. */
  level: string;
  /** The seats that "Play Cleaving Hearts" deals for. */
  cleavingSeats: number;
  /** The last custom game. */
  customRules?: RulesInForce;
}

const DEFAULTS: Settings = {
  name: "",
  speed: "normal",
  fourColour: false,
  sound: true,
  autoPlay: false,
  shortcuts: true,
  level: "sensible",
  cleavingSeats: 8,
};

const [current, save] = remembered("hearts.settings", DEFAULTS);

/** Read `settings.value` in a component and it renders again on every change. */
export const settings = current;

export function changeSettings(change: Partial<Settings>): void {
  save({ ...settings.value, ...change });
}

export const NAME_LENGTH = 20;

/** A name as the server takes it: pasting can bring control and direction marks along. */
export function tidyName(typed: string): string {
  return typed.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").trim();
}
