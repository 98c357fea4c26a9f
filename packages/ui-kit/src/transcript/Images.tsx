import { type Content, contentImages } from "@pi-workbench/session-store/entries";
import type { ReactNode } from "react";
import { useLabels } from "../foundation/KitProvider.tsx";

/** Each has its full height before its data arrives, so nothing moves when it does. */
export function Images({ content }: { content: Content | undefined }): ReactNode {
  const labels = useLabels();
  const images = contentImages(content);
  if (images.length === 0) return null;
  return (
    <div className="pw-images">
      {images.map(({ data, mimeType }, index) => (
        <div key={index}>{data && <img alt={labels.image} src={`data:${mimeType};base64,${data}`} />}</div>
      ))}
    </div>
  );
}
