import { Check, Copy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import "./daily.css";

export function ShareDialog({ code, onClose }: { code: string; onClose: () => void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  function copy(): void {
    field.current?.select();
    // Unlike navigator.clipboard, this works on plain http.
    setCopied(document.execCommand("copy"));
  }
  return (
    <Dialog
      title="Send this deal"
      onClose={onClose}
      actions={
        <Button variant="primary" aria-live="polite" onClick={copy}>
          {copied ? <Check size={18} /> : <Copy size={18} />} {copied ? "Copied" : "Copy the code"}
        </Button>
      }
    >
      <div class="fields">
        <p>
          A friend can paste this under Daily deal, in any Cleaving Hearts, to play these cards from
          your seat.
        </p>
        <textarea ref={field} class="deal-code" aria-label="Deal code" readOnly value={code} />
      </div>
    </Dialog>
  );
}
