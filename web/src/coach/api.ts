import { preferences } from "../home/useStart";
import { request } from "../net/api";
import type {
  Advice,
  Exercise,
  Exercises,
  Judgement,
  Readiness,
  Review,
  TableAddress,
  Unreviewed,
} from "../net/wire";

const place = (table: string, ...numbers: number[]) =>
  [encodeURIComponent(table), ...numbers].join("/");

export const getCoachReadiness = () => request<Readiness>("GET", "/coach");
export const getHint = (table: string, position: string) =>
  request<Advice>("POST", `/tables/${table}/hint`, { position });
export const undoChoice = (table: string) => request<null>("POST", `/tables/${table}/undo`);

export const getReview = (table: string, round: number) =>
  request<Review>("GET", `/reviews/${place(table, round)}`);
export const getJudgement = (table: string, round: number, step: number) =>
  request<Judgement>("GET", `/reviews/${place(table, round, step)}`);
export const retryFrom = (table: string, round: number, step: number) =>
  request<TableAddress>("POST", `/reviews/${place(table, round, step)}/retry`, preferences());
export const getUnreviewed = () => request<Unreviewed>("GET", "/reviews");

export const getExercises = () => request<Exercises>("GET", "/practice");
export const attempt = ({ scene, step }: Exercise, cards: string[]) =>
  request<Judgement>("POST", `/practice/${place(scene.table, scene.round, step)}`, { cards });

/** The page of a round's review. Its address counts rounds from 1. */
export const reviewPage = (table: string, round: number, step?: number) =>
  `/review/${table}/${round + 1}${step === undefined ? "" : `?step=${step}`}`;
