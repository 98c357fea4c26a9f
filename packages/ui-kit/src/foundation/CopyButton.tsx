import { Check, Copy } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "./Button.tsx";
import { useLabels } from "./KitProvider.tsx";

export function CopyButton({ text }: { text: string }): ReactElement {
  const labels = useLabels();
  const [copied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), 1500);
  }
  return (
    <IconButton label={copied ? labels.copied : labels.copy} onClick={copy}>
      {copied ? <Check /> : <Copy />}
    </IconButton>
  );
}
