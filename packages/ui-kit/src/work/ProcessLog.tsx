import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { Button } from "../foundation/Button.tsx";
import { CopyButton } from "../foundation/CopyButton.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { Segmented } from "../foundation/Segmented.tsx";
import { useAction } from "../foundation/use-action.ts";

export interface LogTail {
  text: string;
  /** There was more before it. */
  cut: boolean;
}

export interface ProcessLogProps {
  title: string;
  command: string;
  stdout: LogTail;
  stderr: LogTail;
  /** Gives all that is kept of a log. */
  loadWhole?(stream: "stdout" | "stderr"): Promise<LogTail>;
}

const FOLLOW_WITHIN_PX = 40;

/** The ends of a process's two logs. It follows new output until the reader scrolls up. It fills its flex parent. */
export function ProcessLog({ title, command, loadWhole, ...logs }: ProcessLogProps): ReactElement {
  const labels = useLabels();
  const { work } = labels;
  const [chosen, setChosen] = useState<"stdout" | "stderr">();
  const stream = chosen ?? (logs.stderr.text && !logs.stdout.text ? "stderr" : "stdout");
  // While it is being read, the text holds still: its start would otherwise slide away.
  const [held, setHeld] = useState<LogTail>();
  const { text, cut } = held ?? logs[stream];
  const { busy, error, run } = useAction();
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (text && !held) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [text, held]);

  return (
    <div className="pw-process-log">
      <code className="pw-truncate" title={command}>
        $ {command}
      </code>
      <div>
        <Segmented
          label={work.stream}
          value={stream}
          choices={[
            { value: "stdout", name: work.stdout },
            { value: "stderr", name: logs.stderr.text ? `${work.stderr} •` : work.stderr },
          ]}
          onChange={(next) => {
            setChosen(next);
            setHeld(undefined);
          }}
        />
        <span className="pw-hint pw-truncate" role="status">
          {error}
        </span>
        {cut && loadWhole && (
          <Button
            variant="quiet"
            disabled={busy}
            onClick={() => run(async () => setHeld({ ...(await loadWhole(stream)), cut: false }))}
          >
            {work.earlierOutput}
          </Button>
        )}
        <CopyButton text={text} />
      </div>
      <section
        ref={box}
        aria-label={work.logOf(title)}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
          setHeld(scrollHeight - scrollTop - clientHeight > FOLLOW_WITHIN_PX ? { text, cut } : undefined)
        }
      >
        <pre>{text || labels.noOutput}</pre>
      </section>
    </div>
  );
}
