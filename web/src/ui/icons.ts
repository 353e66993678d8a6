// Line drawings on a grid of 24.

const PATHS = {
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  share: "M12 15V3M7.5 7.5L12 3l4.5 4.5M5 12v7a2 2 0 002 2h10a2 2 0 002-2v-7",
  menu: "M4 6h16M4 12h16M4 18h16",
  play: "M7 4.5v15l12-7.5z",
  plus: "M12 5v14M5 12h14",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM13.5 7l3.5 3.5",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  book: "M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zv14",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6 6l12 12M18 6L6 18",
  back: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  bulb: "M9.5 20h5M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0112 0c0 4-3 5-3 7.5z",
  download: "M12 3v12M7.5 10.5L12 15l4.5-4.5M4 20h16",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
