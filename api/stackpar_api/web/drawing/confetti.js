import { make } from "./dom.js";

/** @param {HTMLElement} panel */
export function throwConfetti(panel) {
  for (let index = 0; index < 70; index++) {
    const piece = make("i", { class: "confetti", "data-colour": index % 5 });
    const [x, rise] = [(Math.random() - 0.5) * panel.clientWidth, 40 + Math.random() * 220];
    const flight = [
      { translate: "0 0", easing: "ease-out" },
      { translate: `${x * 0.7}px ${-rise}px`, opacity: 1, offset: 0.35, easing: "ease-in" },
      { translate: `${x}px 260px`, rotate: `${x * 3}deg`, opacity: 0 },
    ];
    panel.append(piece);
    piece.animate(flight, 1400 + Math.random() * 900).onfinish = () => piece.remove();
  }
}
