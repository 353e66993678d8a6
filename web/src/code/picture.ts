// What a picture's tab shows in place of text.

import { type Child, element } from "../ui/dom";
import type { Document } from "./documents";

export function pictureOf({ label, text }: Document): Child[] {
  const type = /\.png$/i.test(label) ? "png" : "jpeg";
  const declaration = `sprite { name = "hero", file = ${JSON.stringify(label)} }`;
  return [
    element("img", { src: `data:image/${type};base64,${text}`, alt: label }),
    element("figcaption", {}, "To make it a shape, write ", element("code", {}, declaration)),
  ];
}
