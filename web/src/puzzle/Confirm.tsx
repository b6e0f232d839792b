import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

interface Props {
  title: string;
  words: string;
  verb: string;
  onYes: () => void;
  onClose: () => void;
}

/** Asks before a spoiler, or before notes are thrown away. */
export function Confirm({ title, words, verb, onYes, onClose }: Props) {
  function agree(): void {
    onYes();
    onClose();
  }
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" onClick={agree}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <p>{words}</p>
    </Dialog>
  );
}
