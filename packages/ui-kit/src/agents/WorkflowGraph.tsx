import { type MouseEvent, type ReactElement, useMemo, useState } from "react";
import type { Status } from "../foundation/StatusMark.tsx";
import { GRAPH_WIDTH, type GraphLayout, type GraphNode, layOut } from "./graph-layout.ts";

export interface WorkflowGraphProps {
  label: string;
  nodes: GraphNode[];
  /** A shortcut for the pointer. Offer the same nodes in a list too. */
  onOpen(index: number): void;
}

/** With more, only those of the node under the pointer are drawn: the rest would be a blur. */
const MAX_EDGES = 200;
const STATUSES: Status[] = ["unfinished", "running", "waiting", "failed", "done"];

function edgesInto(nodes: GraphNode[], { places }: GraphLayout, only?: number): string[] {
  return nodes.flatMap(({ index, inputs }) =>
    inputs.flatMap((input) => {
      if (only !== undefined && only !== index && only !== input) return [];
      const [from, to] = [places.get(input), places.get(index)];
      const middle = ((from?.y ?? 0) + (to?.y ?? 0)) / 2;
      return from && to ? `M${from.x} ${from.y}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}` : [];
    }),
  );
}

/** Each status has a shape as well as a colour. */
function shape(status: Status, { x, y }: { x: number; y: number }, r: number): string {
  if (status === "failed") return `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`;
  if (status === "running" || status === "waiting")
    return `M${x} ${y - r - 1}l${r + 1} ${r + 1}l${-r - 1} ${r + 1}l${-r - 1} ${-r - 1}z`;
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/** Which call was given which result. It is a handful of paths, however many calls there are. */
export function WorkflowGraph({ label, nodes, onOpen }: WorkflowGraphProps): ReactElement {
  const [pointed, setPointed] = useState<GraphNode>();
  const layout = useMemo(() => layOut(nodes), [nodes]);
  const drawing = useMemo(() => {
    const isSparse = nodes.reduce((sum, { inputs }) => sum + inputs.length, 0) <= MAX_EDGES;
    const marks = (status: Status): string =>
      nodes
        .map((node) =>
          node.status === status ? shape(status, layout.places.get(node.index) ?? { x: 0, y: 0 }, layout.radius) : "",
        )
        .join("");
    return { edges: isSparse ? edgesInto(nodes, layout).join("") : "", marks: STATUSES.map(marks) };
  }, [nodes, layout]);

  function nodeAt({ clientX, clientY, currentTarget }: MouseEvent<SVGSVGElement>): GraphNode | undefined {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    return nodes.find(({ index }) => {
      const place = layout.places.get(index);
      return place && Math.hypot(place.x - x, place.y - y) <= layout.radius * 1.5;
    });
  }
  const open = (node: GraphNode | undefined): void => node && onOpen(node.index);

  return (
    <div className="pw-graph" tabIndex={0} title={pointed?.label} data-pointed={pointed && true}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list beside it is the keyboard's way to each node */}
      <svg
        role="img"
        aria-label={label}
        viewBox={`0 0 ${GRAPH_WIDTH} ${layout.height}`}
        onMouseMove={(event) => setPointed(nodeAt(event))}
        onMouseLeave={() => setPointed(undefined)}
        onClick={(event) => open(nodeAt(event))}
      >
        <path data-part="edges" d={drawing.edges} />
        {pointed && <path data-part="lineage" d={edgesInto(nodes, layout, pointed.index).join("")} />}
        {layout.titles.map(({ text, y }) => (
          <text key={text} y={y}>
            {text}
          </text>
        ))}
        {STATUSES.map((status, i) => (
          <path key={status} data-mark={status} d={drawing.marks[i]} />
        ))}
      </svg>
    </div>
  );
}
