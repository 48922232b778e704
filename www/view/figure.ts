/** A picture that Rust has written, as an element that screen readers skip. */
export function figureOf(svg: string): Element {
  const figure = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  figure.setAttribute("aria-hidden", "true");
  figure.removeAttribute("role");
  return figure;
}
