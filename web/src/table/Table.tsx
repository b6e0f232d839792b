import { BookOpen, Copy, Keyboard, Menu, Settings2, Table2, Volume2, VolumeX } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { HelpDialog } from "../help/HelpDialog";
import type { TableConnection } from "../net/connection";
import { GAME_TITLES } from "../rules/words";
import { SettingsDialog } from "../settings/SettingsDialog";
import { changeSettings, settings } from "../settings/store";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/Page";
import { Heading, Toolbar } from "./Bar";
import { MenuDialog } from "./dialogs/MenuDialog";
import { ScoresDialog } from "./dialogs/ScoresDialog";
import { ShortcutsDialog } from "./dialogs/ShortcutsDialog";
import { SummaryDialog } from "./dialogs/SummaryDialog";
import { TricksDialog } from "./dialogs/TricksDialog";
import { type Director, type NumberedFrame, usePlayback } from "./director";
import { combine, EXTENSIONS, type Extension, type Tool } from "./extensions";
import { isOver, isYourMove } from "./frames";
import { useChoice } from "./hand/useChoice";
import { readHand, readScores, readTrick } from "./narration";
import { useSound } from "./sounds";
import { Stage } from "./stage/Stage";
import { useAnnouncer } from "./useAnnouncer";
import { useRematch, useSettingsSync } from "./useServerSync";
import { type Shortcut, useShortcuts } from "./useShortcuts";
import { progress } from "./words";
import "./dialogs/dialogs.css";

interface Props {
  table: TableConnection;
  director: Director;
  frame: NumberedFrame;
  guide?: Extension;
}

type Opened = "scores" | "tricks" | "menu" | "help" | "settings" | "shortcuts";

/** A game in progress: the frame on screen, the bars around it, and its dialogs. */
export function Table({ table, director, frame, guide }: Props) {
  const extras = combine(
    [...EXTENSIONS, ...(guide ? [guide] : [])].map((use) => use(table, frame)),
  );
  const { say, Log } = useAnnouncer(frame.snapshot);
  const choice = useChoice({ table, director, frame, extras, patient: guide !== undefined, say });
  const { snapshot } = choice;
  const latest = table.snapshot.value ?? snapshot;
  const [opened, setOpened] = useState<Opened | null>(null);
  /** The position whose summary has been put away. */
  const [dismissed, setDismissed] = useState<string | null>(null);

  usePlayback(director, frame, extras.hold ?? false);
  useSettingsSync(table, latest);
  useRematch(latest);
  useTitle(
    isYourMove(snapshot)
      ? "Your turn"
      : `${GAME_TITLES[snapshot.rules.game]}, round ${snapshot.round + 1}`,
  );
  useSound();
  useEffect(() => {
    if (!isOver(snapshot)) setDismissed(null);
    if (opened === "tricks" && !snapshot.tricks.length) setOpened(null);
  }, [snapshot.phase, snapshot.tricks.length]);

  const trouble =
    table.state.value === "reconnecting" ? "Reconnecting…" : table.trouble.value?.message;
  useEffect(() => say(trouble ?? ""), [trouble]);

  const open = (dialog: Opened) => () => setOpened(dialog);
  const onClose = () => setOpened(null);
  const finish = () => table.send({ type: "finish", position: latest.position });
  const tools: Tool[] = [
    { label: "Scores", icon: Table2, key: "s", onClick: open("scores") },
    {
      label: "Last trick",
      icon: Copy,
      key: "l",
      onClick: open("tricks"),
      disabled: !snapshot.tricks.length,
    },
    ...(extras.tools ?? []),
    { label: "Menu", icon: Menu, key: "m", onClick: open("menu") },
  ];
  const { sound } = settings.value;
  const menu: Tool[] = [
    ...(extras.menu ?? []),
    { label: "How to play", icon: BookOpen, onClick: open("help") },
    { label: "Settings", icon: Settings2, onClick: open("settings") },
    {
      label: sound ? "Mute sounds" : "Turn sounds on",
      icon: sound ? VolumeX : Volume2,
      key: "q",
      onClick: () => changeSettings({ sound: !sound }),
    },
    { label: "Keyboard shortcuts", icon: Keyboard, key: "?", onClick: open("shortcuts") },
  ];
  const readers = [
    { label: "Read out your hand", key: "c", onClick: () => say(readHand(snapshot)) },
    { label: "Read out the trick", key: "t", onClick: () => say(readTrick(snapshot)) },
    {
      label: "Read out the scores",
      key: "r",
      onClick: () => say(`${progress(snapshot)}. ${readScores(snapshot)}`),
    },
  ];
  const shortcuts: Shortcut[] = [
    { label: "Pass the lifted cards", key: "p", onClick: choice.pass },
    { label: "Lower the lifted cards", key: "escape", onClick: choice.lower },
    {
      label: "Finish a round whose score is settled",
      key: "f",
      onClick: finish,
      disabled: !snapshot.can_finish,
    },
    ...readers,
    ...[...tools, ...menu].filter((tool): tool is Tool & Shortcut => tool.key !== undefined),
  ];
  useShortcuts(shortcuts);

  const summary =
    isOver(snapshot) && frame.step === "rest" && dismissed !== snapshot.position && !extras.hold;
  return (
    <div class="table">
      <Heading snapshot={snapshot} />
      {extras.aside && <aside class="table-aside">{extras.aside}</aside>}
      <main class="table-main">
        <Stage
          step={frame.step}
          choice={choice}
          seatMark={extras.seatMark}
          notice={extras.notice}
          trouble={trouble}
          onFinish={finish}
          onSummary={() => setDismissed(null)}
        />
        <div class="table-readers">
          {readers.map(({ label, onClick }) => (
            <Button key={label} onClick={onClick}>
              {label}
            </Button>
          ))}
        </div>
        <Log />
      </main>
      <Toolbar tools={tools} />
      {opened === "scores" && <ScoresDialog snapshot={snapshot} onClose={onClose} />}
      {opened === "tricks" && <TricksDialog snapshot={snapshot} onClose={onClose} />}
      {opened === "menu" && <MenuDialog snapshot={snapshot} items={menu} onClose={onClose} />}
      {opened === "help" && <HelpDialog rules={snapshot.rules} onClose={onClose} />}
      {opened === "settings" && <SettingsDialog onClose={onClose} />}
      {opened === "shortcuts" && <ShortcutsDialog shortcuts={shortcuts} onClose={onClose} />}
      {summary && !opened && (
        <SummaryDialog
          table={table}
          snapshot={snapshot}
          actions={extras.summaryActions}
          onClose={() => setDismissed(snapshot.position)}
          onRefused={choice.refuse}
        />
      )}
      {extras.overlay}
    </div>
  );
}
