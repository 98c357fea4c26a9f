import { type KeyboardEvent, memo, type PointerEvent, type ReactElement, useState } from "react";
import { useLabels } from "../foundation/KitProvider.tsx";

export interface MinimapProps {
  turns: { prompt: string }[];
  /** The index of the turn on screen. */
  current: number;
  onJump(turn: number): void;
}

const MAX_TICKS = 48;

/** A rail that spans every turn. Past 48, a tick stands for several, and the pointer's place on the rail picks one. */
export const Minimap = memo(function Minimap({ turns, current, onJump }: MinimapProps): ReactElement {
  const labels = useLabels();
  const [pointed, setPointed] = useState<number>();
  const last = turns.length - 1;
  const ticks = Math.min(turns.length, MAX_TICKS);
  const tickOf = (turn: number): number => Math.round((turn / last) * (ticks - 1));
  const clamp = (turn: number): number => Math.max(0, Math.min(last, turn));

  function turnUnder({ currentTarget, clientY }: PointerEvent): number {
    const { top, height } = currentTarget.getBoundingClientRect();
    const tick = ((clientY - top) / height) * ticks - 0.5;
    return clamp(Math.round((tick / (ticks - 1)) * last));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const page = Math.ceil(turns.length / 10);
    const target = {
      ArrowUp: current - 1,
      ArrowDown: current + 1,
      PageUp: current - page,
      PageDown: current + page,
      Home: 0,
      End: last,
    }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    onJump(clamp(target));
  }

  return (
    <div
      className="pw-minimap"
      role="slider"
      tabIndex={0}
      aria-label={labels.turns}
      aria-orientation="vertical"
      aria-valuemin={1}
      aria-valuemax={turns.length}
      aria-valuenow={current + 1}
      aria-valuetext={`${labels.turn(current + 1)}: ${turns[current]?.prompt}`}
      style={{ height: ticks * 10 }}
      onKeyDown={onKeyDown}
      onPointerLeave={() => setPointed(undefined)}
      onPointerDown={(event) => onJump(turnUnder(event))}
      onPointerMove={(event) => {
        setPointed(turnUnder(event));
        if (event.buttons === 1) onJump(turnUnder(event));
      }}
    >
      {Array.from({ length: ticks }, (_, tick) => (
        <i key={tick} data-current={tick === tickOf(current) || undefined} />
      ))}
      {pointed !== undefined && (
        <span className="pw-popup" style={{ top: `${((tickOf(pointed) + 0.5) / ticks) * 100}%` }}>
          <span className="pw-hint">{pointed + 1}</span>
          <span className="pw-truncate">{turns[pointed]?.prompt}</span>
        </span>
      )}
    </div>
  );
});
