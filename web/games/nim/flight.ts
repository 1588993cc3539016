export const FLIGHT_MS = 520;

/** Of the flight, the part over which the balls set off one after another. */
const STAGGER_MS = 120;

/** Lobs each ball that is marked as leaving into the dish of whoever took it. */
export function fly(board: HTMLElement, seat: number): void {
  const dish = board.querySelector(`.nim-dish[data-seat="${seat}"] .nim-bowl`)?.getBoundingClientRect();
  if (!dish) return;
  const leaving = [...board.querySelectorAll(".nim-slot[data-leaving='true']")].reverse();
  leaving.forEach((slot, order) => {
    const start = slot.getBoundingClientRect();
    const across = dish.x + dish.width / 2 - (start.x + start.width / 2);
    const down = dish.y + dish.height / 3 - (start.y + start.height / 2);
    const aloft = { visibility: "visible", zIndex: 3 };
    slot.querySelector(".nim-ball")?.animate(
      [
        { ...aloft, translate: "0 -8%", easing: "ease-out" },
        { ...aloft, translate: `${across * 0.25}px -45%`, scale: 1.05, offset: 0.3, easing: "ease-in" },
        { ...aloft, translate: `${across}px ${down}px`, scale: 0.4 },
      ],
      { duration: FLIGHT_MS - STAGGER_MS, delay: (order * STAGGER_MS) / leaving.length, fill: "backwards" },
    );
  });
}
