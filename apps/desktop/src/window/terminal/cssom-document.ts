// xterm writes <style> elements and style attributes, which the page's content security policy forbids. The same
// rules are allowed through the CSS object model, so xterm is given a document that sends them there.

const createReal: (tag: string) => HTMLElement = document.createElement.bind(document);

function sheetElement(sheets: CSSStyleSheet[]): HTMLElement {
  const sheet = new CSSStyleSheet();
  sheets.push(sheet);
  document.adoptedStyleSheets.push(sheet);
  return Object.defineProperty(createReal("template"), "textContent", {
    set: (css: string) => sheet.replaceSync(css),
  });
}

// Its cells, which carry the colours outside the palette, always come from the real document.
HTMLSpanElement.prototype.setAttribute = function (this: HTMLElement, name: string, value: string): void {
  if (name === "style") this.style.cssText = value;
  else HTMLElement.prototype.setAttribute.call(this, name, value);
};

export function cssomDocument(): { document: Document; during(work: () => void): void; dispose(): void } {
  const sheets: CSSStyleSheet[] = [];
  const createElement = (tag: string): HTMLElement => (tag === "style" ? sheetElement(sheets) : createReal(tag));
  return {
    document: new Proxy(document, {
      get(target, name) {
        const value: unknown = name === "createElement" ? createElement : Reflect.get(target, name);
        return typeof value === "function" ? value.bind(target) : value;
      },
    }),
    // As it opens, xterm 6 makes its scroll bar's styles with the real document, whichever it was given.
    during(work) {
      Object.assign(document, { createElement });
      try {
        work();
      } finally {
        Reflect.deleteProperty(document, "createElement");
      }
    },
    dispose() {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => !sheets.includes(sheet));
    },
  };
}
