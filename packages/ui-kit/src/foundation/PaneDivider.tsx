import type { ReactElement } from "react";

export interface PaneDividerProps {
  label: string;
  /** The width of the pane that it belongs to. */
  size: number;
  min: number;
  max: number;
  /** Which side of the divider that pane is on. */
  pane: "left" | "right";
  onChange(size: number): void;
}

const KEY_STEP = 16;

export function PaneDivider({ label, size, min, max, pane, onChange }: PaneDividerProps): ReactElement {
  const move = (pixels: number): void =>
    onChange(Math.round(Math.max(min, Math.min(max, size + (pane === "left" ? pixels : -pixels)))));
  return (
    <hr
      className="pw-divider"
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={size}
      aria-valuemin={min}
      aria-valuemax={max}
      onKeyDown={({ key }) => move(key === "ArrowLeft" ? -KEY_STEP : key === "ArrowRight" ? KEY_STEP : 0)}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        const { left, width } = currentTarget.getBoundingClientRect();
        if (currentTarget.hasPointerCapture(pointerId)) move(clientX - left - width / 2);
      }}
    />
  );
}
