import type { ReactElement } from "react";
import tokens from "../../../packages/ui-kit/src/foundation/tokens.css?raw";

const colours = tokens.match(/--pw-[\w-]+(?=: light-dark)/g) ?? [];

export function Swatches(): ReactElement {
  return (
    <div className="gallery-swatches sb-unstyled">
      {colours.map((name) => (
        <div key={name}>
          {["light", "dark"].map((theme) => (
            <span key={theme} data-theme={theme} style={{ backgroundImage: `linear-gradient(var(${name}) 0 0)` }} />
          ))}
          <code>{name}</code>
        </div>
      ))}
    </div>
  );
}
