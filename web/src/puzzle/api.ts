import { request } from "../net/api";
import type { PuzzleGrid, PuzzleShelf, PuzzleSolution } from "../net/wire";

export const getShelf = () => request<PuzzleShelf>("GET", "/puzzles");
export const readPuzzle = (text: string) => request<PuzzleGrid>("POST", "/puzzles/read", { text });
export const solvePuzzle = (text: string) =>
  request<PuzzleSolution>("POST", "/puzzles/solve", { text });
export const checkGuess = (text: string, guess: string) =>
  request<boolean>("POST", "/puzzles/check", { text, guess });
export const getSheets = (text: string, title: string) =>
  request<Record<string, string>>("POST", "/puzzles/sheets", { text, title });
