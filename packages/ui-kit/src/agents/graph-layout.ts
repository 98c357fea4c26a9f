import type { Status } from "../foundation/StatusMark.tsx";

export interface GraphNode {
  /** Its place in the list. */
  index: number;
  label: string;
  phase: string;
  status: Status;
  /** The earlier nodes whose results it was given. */
  inputs: number[];
}

export const GRAPH_WIDTH = 360;
const TITLE_HEIGHT = 20;
const LAYER_GAP = 22;

export interface GraphLayout {
  height: number;
  radius: number;
  titles: { text: string; y: number }[];
  places: Map<number, { x: number; y: number }>;
}

/** Phases from top to bottom, in the order they began. Within one, a node lies below its inputs. Long rows wrap. */
export function layOut(nodes: GraphNode[]): GraphLayout {
  const pitch = nodes.length > 200 ? 9 : 18;
  const perRow = GRAPH_WIDTH / pitch;
  const layout: GraphLayout = { height: 0, radius: pitch / 3, titles: [], places: new Map() };
  const phases = new Map<string, GraphNode[][]>();
  const depths = new Map<number, { phase: string; depth: number }>();
  for (const node of nodes) {
    const { phase } = node;
    const depth =
      Math.max(
        -1,
        ...node.inputs.map((input) => depths.get(input)).map((from) => (from?.phase === phase ? from.depth : -1)),
      ) + 1;
    const layers = phases.get(phase) ?? [];
    depths.set(node.index, { phase, depth });
    phases.set(phase, layers);
    layers[depth] ??= [];
    layers[depth].push(node);
  }
  // Below its first input, as far as the order of a row allows, so that edges seldom cross.
  const rank = ({ index, inputs }: GraphNode): number => {
    const above = layout.places.get(inputs[0] ?? -1);
    return above ? above.y * GRAPH_WIDTH + above.x : index;
  };
  for (const [text, layers] of phases) {
    if (text) layout.titles.push({ text, y: layout.height + 12 });
    if (text) layout.height += TITLE_HEIGHT;
    for (const layer of layers) {
      const step = GRAPH_WIDTH / Math.min(layer.length, perRow);
      for (const [place, { index }] of layer.toSorted((a, b) => rank(a) - rank(b)).entries())
        layout.places.set(index, {
          x: ((place % perRow) + 0.5) * step,
          y: layout.height + (Math.floor(place / perRow) + 0.5) * pitch,
        });
      layout.height += Math.ceil(layer.length / perRow) * pitch + LAYER_GAP;
    }
    layout.height -= LAYER_GAP - 8;
  }
  return layout;
}
