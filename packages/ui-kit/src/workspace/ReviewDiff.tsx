import { MessageSquare, X } from "lucide-react";
import { Fragment, type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { languageOf } from "../code/highlighter.ts";
import { useHighlight } from "../code/use-highlight.ts";
import { paint } from "../diff/DiffView.tsx";
import { type DiffLine, withChangedWords } from "../diff/diff-lines.ts";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { Blocks, clipLine } from "./Blocks.tsx";
import { type DiffBlock, diffBlocks, type PairedLine } from "./diff-blocks.ts";

export interface LineComment {
  /** `old` is for a removed line. */
  side: "old" | "new";
  line: number;
  /** The line's text when the comment was made. */
  code: string;
  text: string;
}

export interface ReviewDiffProps {
  /** One file's unified diff. */
  patch: string;
  path: string;
  split?: boolean;
  comments?: LineComment[];
  /** Called at each keystroke. A comment without text is to be dropped. */
  onComment?(comment: LineComment): void;
  hunkActions?(hunk: number): ReactNode;
}

type Place = Omit<LineComment, "text">;

const placeOf = ({ kind, number = 0, text }: DiffLine): Place => ({
  side: kind === "removed" ? "old" : "new",
  line: number,
  code: text,
});
const isAt = (a: Place | undefined, b: Place): boolean => a?.side === b.side && a.line === b.line && a.code === b.code;

function changedWords(line: PairedLine): DiffLine["changed"] {
  if (!line.partner) return undefined;
  return line.kind === "removed"
    ? withChangedWords([line, line.partner])[0]?.changed
    : withChangedWords([line.partner, line])[1]?.changed;
}

interface CommentProps {
  comment: LineComment;
  /** A new object each time that the user asks for this field. */
  asked: Place | undefined;
  onChange(text: string): void;
  onRemove(): void;
}

function Comment({ comment, asked, onChange, onRemove }: CommentProps): ReactElement {
  const labels = useLabels();
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => asked && field.current?.focus({ preventScroll: true }), [asked]);
  return (
    <div className="pw-line-comment">
      <MessageSquare />
      <textarea
        ref={field}
        rows={1}
        aria-label={labels.commentOnLine(comment.line)}
        placeholder={labels.commentHint}
        value={comment.text}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={({ key }) => key === "Escape" && !comment.text && onRemove()}
      />
      <IconButton label={labels.remove} onClick={onRemove}>
        <X />
      </IconButton>
    </div>
  );
}

interface BlockProps extends Omit<ReviewDiffProps, "patch"> {
  block: DiffBlock;
  writing: Place | undefined;
  onWrite(place: Place | undefined): void;
}

function Block({
  block: { heading, rows },
  path,
  split,
  comments,
  onComment,
  hunkActions,
  writing,
  onWrite,
}: BlockProps): ReactElement {
  const labels = useLabels();
  const lines = useMemo(() => [...new Set([0, 1].flatMap((side) => rows.flatMap((row) => row[side] ?? [])))], [rows]);
  const changed = useMemo(() => lines.map(changedWords), [lines]);
  const tokens = useHighlight(lines.map(({ text }) => clipLine(text)).join("\n"), languageOf(path));

  function cell(line: PairedLine | undefined, side: number): ReactElement {
    if (!line) return <div key={side} className="pw-diff-line" data-kind="absent" />;
    const { kind, text } = line;
    const number = (split && side === 0 ? line.oldNumber : line.number) ?? 0;
    const index = lines.indexOf(line);
    return (
      <div key={side} className="pw-diff-line" data-kind={kind}>
        <button
          type="button"
          className="pw-diff-number"
          disabled={!onComment}
          aria-label={labels.commentOnLine(number)}
          onClick={() => onWrite(placeOf(line))}
        >
          {number}
        </button>
        {(kind === "added" || kind === "removed") && <span className="pw-visually-hidden">{labels[kind]}: </span>}
        <code>{paint(tokens[index] ?? [[clipLine(text)]], changed[index])}</code>
      </div>
    );
  }

  function commentOn(line: PairedLine | undefined): ReactNode {
    if (!line) return null;
    const place = placeOf(line);
    const asked = isAt(writing, place) ? writing : undefined;
    const comment = comments?.find((other) => isAt(other, place)) ?? (asked && { ...place, text: "" });
    const change = (text: string): void => {
      if (!asked) onWrite(place);
      onComment?.({ ...place, text });
    };
    const remove = (): void => {
      onComment?.({ ...place, text: "" });
      onWrite(undefined);
    };
    return comment && <Comment key={place.side} comment={comment} asked={asked} onChange={change} onRemove={remove} />;
  }

  return (
    <>
      {heading && (
        <div className="pw-hunk">
          <span>{heading.skipped > 0 && labels.unchangedLines(heading.skipped)}</span>
          {hunkActions?.(heading.hunk)}
        </div>
      )}
      {rows.map((row, i) => (
        <Fragment key={i}>
          {split ? <div className="pw-diff-pair">{row.map(cell)}</div> : cell(row[0], 0)}
          {[...new Set(row)].map(commentOn)}
        </Fragment>
      ))}
    </>
  );
}

/** A diff of any length, unified or side by side, whose line numbers start comments. It fills its flex parent. */
export function ReviewDiff({ patch, ...props }: ReviewDiffProps): ReactElement {
  const blocks = useMemo(() => diffBlocks(patch, props.split ?? false), [patch, props.split]);
  const [writing, setWriting] = useState<Place>();
  return (
    <Blocks label={props.path} count={blocks.length} linesIn={(index) => blocks[index]?.rows.length ?? 0}>
      {(index) => <Block {...props} block={blocks[index] as DiffBlock} writing={writing} onWrite={setWriting} />}
    </Blocks>
  );
}
