// xterm writes <style> elements and style attributes, which the page's content security policy forbids. The same
// rules are allowed through the CSS object model, so xterm is given a document that sends them there.

function sheetElement(sheets: CSSStyleSheet[]): HTMLElement {
  const sheet = new CSSStyleSheet();
  sheets.push(sheet);
  document.adoptedStyleSheets.push(sheet);
  return Object.defineProperty(document.createElement("template"), "textContent", {
    set: (css: string) => sheet.replaceSync(css),
  });
}

function setAttribute(this: HTMLElement, name: string, value: string): void {
  if (name === "style") this.style.cssText = value;
  else HTMLElement.prototype.setAttribute.call(this, name, value);
}

export function cssomDocument(): { document: Document; dispose(): void } {
  const sheets: CSSStyleSheet[] = [];
  const createElement = (tag: string): HTMLElement =>
    tag === "style" ? sheetElement(sheets) : Object.assign(document.createElement(tag), { setAttribute });
  return {
    document: new Proxy(document, {
      get(target, name) {
        const value: unknown = name === "createElement" ? createElement : Reflect.get(target, name);
        return typeof value === "function" ? value.bind(target) : value;
      },
    }),
    dispose() {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => !sheets.includes(sheet));
    },
  };
}
