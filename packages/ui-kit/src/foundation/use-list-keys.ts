import { type KeyboardEvent, useEffect, useId, useState } from "react";
import { isComposing } from "./keys.ts";

export interface ListKeys {
  active: number;
  /** For the text field that drives the list. */
  fieldProps: { "aria-controls": string | undefined; "aria-activedescendant": string | undefined };
  listProps: { id: string };
  optionProps(index: number): {
    id: string;
    role: "option";
    "aria-selected": boolean;
    onClick(): void;
    onPointerDown(event: { preventDefault(): void }): void;
    onPointerMove(): void;
  };
  /** Returns whether the key was the list's. */
  onKeyDown(event: KeyboardEvent): boolean;
}

/** Arrow keys and Enter for a list whose focus stays in a text field. The first option is active whenever `query` changes. */
export function useListKeys(count: number, query: string, onChoose: (index: number) => void): ListKeys {
  const id = useId();
  const [chosen, setChosen] = useState({ query, index: 0 });
  const active = chosen.query === query ? Math.min(chosen.index, count - 1) : 0;
  const activate = (index: number): void => setChosen({ query, index });
  const activeId = count > 0 ? `${id}-${active}` : undefined;
  useEffect(() => {
    if (active > 0 || chosen.query === query)
      document.getElementById(activeId ?? "")?.scrollIntoView({ block: "nearest" });
  }, [activeId, active, chosen.query, query]);
  return {
    active,
    fieldProps: { "aria-controls": count > 0 ? id : undefined, "aria-activedescendant": activeId },
    listProps: { id },
    optionProps: (index) => ({
      id: `${id}-${index}`,
      role: "option",
      "aria-selected": index === active,
      onClick: () => onChoose(index),
      onPointerDown: (event) => event.preventDefault(),
      onPointerMove: () => index !== active && activate(index),
    }),
    onKeyDown(event) {
      const step = { ArrowDown: 1, ArrowUp: count - 1, Enter: 0 }[event.key];
      if (count === 0 || step === undefined || isComposing(event) || event.shiftKey || event.altKey) return false;
      event.preventDefault();
      if (event.key === "Enter") onChoose(active);
      else activate((active + step) % count);
      return true;
    },
  };
}
